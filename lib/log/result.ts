import type { Outcome } from '../games/outcome';
import { gameOf } from '../games/rules';
import { isCardCall, isResultCall, outcomeOf, type CardCall } from './calls';
import { standingCorrections, type Line } from './lines';
import type { Log } from './log';
import type { Result, Scoresheet } from './scoresheet';

/** The result as the log has it. Marks the line of a result that corrections have overturned. */
export function standingResult(sheet: Scoresheet, log: Log): Result | null {
  const corrections = standingCorrections(log);
  const verdict = corrections.findLast((entry) => entry.type === 'result');
  const confirmedAt = corrections.findLast((entry) => entry.type === 'confirm')?.id ?? -1;
  const voidUntil = verdict?.id ?? -1;

  let called: Line | undefined;
  for (const line of sheet.lines) {
    if (line.status !== 'stands' || !isResultCall(line.call)) continue;
    if (line.call.id > voidUntil) called = line;
    else if (!verdict?.outcome || !sameOutcome(line.call, verdict.outcome)) line.status = 'struck';
  }
  if (verdict?.outcome) {
    return { ...verdict.outcome, t: verdict.t, provisional: false, by: 'players', call: null };
  }

  // The count alone decides only when the players have put it right since the last card or call.
  const cards = sheet.lines.filter((line) => isCardCall(line.call));
  const lastCard = Math.max(-1, ...cards.map(({ original }) => original?.id ?? -1));
  const isAboutCards = (id: number): boolean => cards.some(({ call }) => call.id === id);
  const recount = corrections.findLast(
    (entry) => entry.type === 'insert' || ('call' in entry && isAboutCards(entry.call)),
  );
  const refused = sheet.lines.findLast((line) => isResultCall(line.call) && line.corrected);
  const since = Math.max(lastCard, voidUntil, called?.call.id ?? -1, refused?.call.id ?? -1);
  const recounted = recount && recount.id > since && sheet.counted ? recount : null;

  let outcome = recounted && wentOut(sheet);
  if (called && isResultCall(called.call)) {
    const { call } = called;
    if (recounted && call.reason !== 'dead-heat') {
      const { rules, cardsLeft } = sheet;
      const stalled = gameOf(rules).afterStall({ hands: cardsLeft, sides: [] }, rules);
      if (call.reason !== 'out' && typeof stalled !== 'string') outcome ??= stalled;
      const undone = call.type === 'win' && gotCardBack(sheet, call.seat);
      if (outcome ? !sameOutcome(call, outcome) : undone) called.status = 'overturned';
    }
    if (called.status === 'stands') {
      const confirmed = confirmedAt > call.id;
      const provisional = call.provisional && !confirmed && !sheet.gathered;
      const by = confirmed ? 'players' : 'referee';
      return { ...outcomeOf(call), t: call.t, provisional, by, call: call.id };
    }
  }
  if (!recounted || !outcome) return null;
  const provisional = confirmedAt < recounted.id;
  return {
    ...outcome,
    t: recounted.t,
    provisional,
    by: provisional ? 'count' : 'players',
    call: null,
  };
}

export const sameOutcome = (a: Outcome, b: Outcome): boolean =>
  a.type === 'win' ? b.type === 'win' && a.seat === b.seat : b.type === 'draw';

const laidCards = ({ lines }: Scoresheet): CardCall[] =>
  lines.flatMap(({ call, status, takenBack }) =>
    status === 'stands' && !takenBack && isCardCall(call) && call.type !== 'flip' ? call : [],
  );

/** Whoever first ran out of cards on a legal play. */
function wentOut(sheet: Scoresheet): Outcome | null {
  const laid = laidCards(sheet);
  const last = laid.find(
    (call) =>
      call.type === 'play' &&
      (sheet.cardsLeft[call.seat ?? -1] ?? 1) <= 0 &&
      laid.findLast(({ seat }) => seat === call.seat) === call,
  );
  return last && last.seat !== null ? { type: 'win', seat: last.seat, reason: 'out' } : null;
}

/** Corrections took a card off the winner's tally, or made the last one illegal. */
function gotCardBack(sheet: Scoresheet, seat: number): boolean {
  const own = laidCards(sheet).filter((call) => call.seat === seat);
  const lostOne = sheet.lines.some(
    ({ call, original, corrected, takenBack }) =>
      (corrected || takenBack) &&
      original &&
      isCardCall(original) &&
      original.seat === seat &&
      (takenBack ? tookBackByHand(sheet, call.id) : !own.some(({ id }) => id === call.id)),
  );
  const last = sheet.lines.find(({ call }) => call === own.at(-1));
  const misfits = last?.call.type === 'foul' || (last?.call.type === 'query' && last.corrected);
  return misfits || (lostOne && (sheet.cardsLeft[seat] ?? 0) > 0);
}

const tookBackByHand = ({ lines }: Scoresheet, id: number): boolean =>
  lines.some(({ call, original }) => !original && call.type === 'take-back' && call.of === id);
