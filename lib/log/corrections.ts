import type { Rules } from '../games/house-rules';
import { gameOf } from '../games/rules';
import { isCardCall } from './calls';
import { foldLog } from './fold';
import { nextId, type Correction, type CorrectionEntry, type Log } from './log';
import type { Scoresheet } from './scoresheet';

/** Why the correction can't be made to this log, or null when it can. */
export function correctionProblem(rules: Rules, log: Log, correction: Correction): string | null {
  const sheet = foldLog(rules, log);
  const facts = correction.type === 'result' ? (correction.outcome ?? {}) : correction;
  if ('seat' in facts && typeof facts.seat === 'number' && !(facts.seat in sheet.cardsLeft)) {
    return `There is no seat ${facts.seat}.`;
  }
  if ('card' in correction && !gameOf(rules).deck.cards.includes(correction.card)) {
    return `"${correction.card}" is not a card.`;
  }
  if (correction.type === 'result' || correction.type === 'mark') return null;
  if (correction.type === 'hexal') return shoutProblem(sheet, correction.seat);
  if (correction.type === 'confirm') return sheet.result ? null : 'There is no result to confirm.';
  if (correction.type === 'insert' && !(correction.pile in sheet.piles)) {
    return `There is no pile ${correction.pile}.`;
  }

  const id = correction.type === 'insert' ? correction.before : correction.call;
  if (id === null) return null;
  const undoes = log.some((entry) => entry.id === id && entry.kind === 'correction');
  if (correction.type === 'strike' && undoes) return null;
  const line = sheet.lines.find(({ call }) => call.id === id);
  if (!line) return `There is no call ${id} in this game.`;
  if (correction.type === 'insert') return null;
  if (line.status !== 'stands') return `Call ${id} has been ${line.status}.`;
  if (correction.type === 'strike' || correction.type === 'overrule') return null;
  if (!isCardCall(line.call)) return `Call ${id} is not about a card that was laid.`;
  if (correction.type === 'card' || correction.type === 'as-flip') return null;
  const first = line.call.reason === 'opening' || sheet.piles[line.call.pile]?.[0]?.id === id;
  if (first) return "A pile's first card is always a flip.";
  return line.call.type === 'flip' && correction.type !== 'as-play'
    ? 'A flip belongs to nobody. Make it a play first.'
    : null;
}

/** Why "Hexal" can't be called now, or null when it can. */
export function shoutProblem(
  { rules, pause, result, piles }: Scoresheet,
  seat: number | null,
): string | null {
  if (!gameOf(rules).pauses) return 'Only Hexal Speed has a pause.';
  if (result) return 'The round is over.';
  if (pause) return seat === null || seat === pause.seat ? 'Play is already paused.' : null;
  return piles[0].length === 1 ? 'No card has been played on this target.' : null;
}

/** The log's next entry, made at `t` or the time of its last one. Throws a `correctionProblem`. */
export function correctionEntry(
  rules: Rules,
  log: Log,
  correction: Correction,
  t = log.at(-1)?.t ?? 0,
): CorrectionEntry {
  const problem = correctionProblem(rules, log, correction);
  if (problem) throw new RangeError(problem);
  const entry: CorrectionEntry = { ...correction, kind: 'correction', id: nextId(log), t };
  if (entry.type !== 'overrule') return entry;
  const line = foldLog(rules, log).lines.find(({ call }) => call.id === entry.call);
  return { ...entry, as: entry.as ?? (line?.call.type === 'play' ? 'foul' : 'play') };
}
