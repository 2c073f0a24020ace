import type { GameReport, Gap, Report, ReportedCall } from '../log/report';
import { LOSS_WORDS, MARK_WORDS } from '../log/words';
import { print } from './standard-output';

export function clock(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function callLine({ t, type, pile, words, withdrawn }: ReportedCall) {
  const where = pile === undefined ? '' : `pile ${pile + 1}`;
  return { t, type, where, words: withdrawn ? `${words} (withdrawn)` : words };
}

function gapLine({ t, until, cause }: Gap) {
  const end = until === undefined ? '' : ` Watching again at ${clock(until)}.`;
  return { t, type: 'gap', where: '', words: LOSS_WORDS[cause] + end };
}

/** A note can't move the terminal's cursor. */
const quoted = (note: string): string => note && ` "${note.replace(/\p{Cc}/gu, ' ')}"`;

function printGame({ calls, notices, gaps, result, mark, overturned }: GameReport): void {
  const lines = [...[...calls, ...notices].map(callLine), ...gaps.map(gapLine)];
  for (const { t, type, where, words } of lines.sort((a, b) => a.t - b.t))
    print(`${clock(t).padStart(7)}  ${type.padEnd(10)} ${where.padEnd(7)} ${words}`);
  if (result.type === 'unfinished') print('The game was not finished.');
  if (overturned) print(`The result was overturned.${quoted(overturned.note)}`);
  if (mark) print(MARK_WORDS[mark.as] + quoted(mark.note));
}

export function printReport(report: Report, json: boolean): void {
  if (json) return print(JSON.stringify(report));
  if (!report.games) return printGame(report);
  report.games.forEach((game, i) => {
    print(`${i > 0 ? '\n' : ''}Game ${i + 1}`);
    printGame(game);
  });
}
