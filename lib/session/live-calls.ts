import type { ValueNames } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import {
  foldLog,
  gapsIn,
  isResultCall,
  LOSS_WORDS,
  outcomeWords,
  reportedCall,
  termsOf,
} from '../log';
import type { Gap, Log, Names, ReportedCall, Scoresheet } from '../log';
import type { Written } from './session';

type Said = { id: number } & (
  (ReportedCall & { provisional?: true }) | (Gap & { type: 'gap'; words: string })
);

/** A call, a notice or a gap, as it happens. `match`, `game` and `id` together say which. */
export type LiveCall = Said & {
  /** Each counts from 0: the match at this sitting, and the game in that match. */
  match: number;
  game: number;
  /** It replaces the earlier line about the same call, which was withdrawn or has changed. */
  revised?: true;
  withdrawn?: true;
};

/** A result that the players brought about has no call, so its line takes the id of the deal. */
function correctedResult({ result, lines }: Scoresheet, log: Log, names: Names): Said[] {
  const called = lines.some(
    ({ call, status }) => status === 'stands' && isResultCall(call) && !call.provisional,
  );
  if (!result || result.call !== null || called) return [];
  return [
    {
      id: log[0].id,
      type: result.type,
      t: Math.round(result.t) / 1000,
      ...(result.type === 'win' && { player: result.seat }),
      reason: result.reason,
      basis: 'deduced',
      words: outcomeWords(result, names),
      corrected: true,
      ...(result.provisional && { provisional: true }),
    },
  ];
}

function saidIn(rules: Rules, log: Log, names: Names, values?: ValueNames) {
  const losses = log.filter((entry) => entry.kind === 'table' && entry.type === 'lost');
  const terms = termsOf(rules, values);
  const sheet = foldLog(rules, log);
  const said: Said[] = [
    ...correctedResult(sheet, log, names),
    ...sheet.lines.map((line) => ({
      id: line.call.id,
      ...reportedCall(line, names, terms),
    })),
    ...gapsIn(log).map((gap, i) => ({
      id: losses[i].id,
      type: 'gap' as const,
      ...gap,
      words: LOSS_WORDS[gap.cause],
    })),
  ];
  return new Map(said.map((call) => [call.id, call]));
}

/**
 * What these entries have changed in the report. It keeps nothing, so a listener who joins late is
 * brought up to date by giving every entry of the standing.
 */
export function liveCalls(
  { entries, standing: { match, rules, logs } }: Written,
  names: Names,
  values?: ValueNames,
): LiveCall[] {
  const fresh = new Set(entries);
  return logs.flatMap((log, game) => {
    const earlier = log.filter((entry) => !fresh.has(entry));
    if (earlier.length === log.length) return [];
    const [before, after] = [earlier, log].map((part) => saidIn(rules, part, names, values));
    // A card that the players added leaves no line behind when they undo that.
    const undone = [...before.values()].flatMap((call) =>
      after.has(call.id) ? [] : { ...call, withdrawn: true as const },
    );
    const place = ({ id }: Said): number => (id === log[0].id ? Infinity : id);
    return [...undone, ...after.values()]
      .filter((call) => JSON.stringify(call) !== JSON.stringify(before.get(call.id)))
      .sort((a, b) => place(a) - place(b))
      .map((call) => ({ match, game, ...call, ...(before.has(call.id) && { revised: true }) }));
  });
}
