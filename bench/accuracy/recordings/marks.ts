import type { Rules } from '../../../lib/games/house-rules';
import { foldLog, isCardCall, type CardCall, type Log } from '../../../lib/log';
import type { Span } from '../../../lib/matches/timeline';

/** A referee that starts mid-game needs this long to find the table, and a call takes a moment. */
const [FINDING_MS, CALLING_MS] = [1500, 500];
/** A card that the players inserted has only a rough time. */
const NEAR_MS = 3000;

type Laid = CardCall;

export interface ReelMarks {
  misses: string[];
  counts: Record<'cards' | 'right' | 'rightPlayer' | 'falseFouls', number>;
}

/** The cards of a game as they stand after its corrections. `from` is added to their times. */
export const cardsIn = (rules: Rules, log: Log, from = 0): Laid[] =>
  foldLog(rules, log).lines.flatMap(({ call, status }) =>
    status === 'stands' && isCardCall(call) ? { ...call, touchedAt: call.touchedAt + from } : [],
  );

const isSameCard = (a: Laid, b: Laid): boolean =>
  a.pile === b.pile && a.card === b.card && Math.abs(a.touchedAt - b.touchedAt) < NEAR_MS;

const words = ({ touchedAt, type, card }: Laid): string =>
  `${(touchedAt / 1000).toFixed(1)} s, ${type} ${card}`;

/** Marks what was called on a stretch of video against the cards that really lay in it. */
export function markReel(truth: Laid[], called: Laid[], { from, to }: Span): ReelMarks {
  const due = truth.filter(
    ({ card, touchedAt }) => card && touchedAt > from + FINDING_MS && touchedAt < to - CALLING_MS,
  );
  // The players left a query unanswered, so only its card is known.
  const callOf = (laid: Laid): Laid | undefined =>
    called.find((call) => isSameCard(call, laid) && [call.type, 'query'].includes(laid.type));
  const missed = due.filter((laid) => !callOf(laid));
  const miscredited = due.filter(
    (laid) =>
      callOf(laid) &&
      laid.type !== 'flip' &&
      laid.seat !== null &&
      callOf(laid)?.seat !== laid.seat,
  );
  const falseFouls = called.filter(
    (call) => call.type === 'foul' && !truth.some((laid) => callOf(laid) === call),
  );
  const right = due.length - missed.length;
  return {
    misses: [
      ...missed.map((laid) => `missed at ${words(laid)}`),
      ...miscredited.map((laid) => `wrong player at ${words(laid)}`),
      ...falseFouls.map((call) => `false at ${words(call)}`),
    ],
    counts: {
      cards: due.length,
      right,
      rightPlayer: right - miscredited.length,
      falseFouls: falseFouls.length,
    },
  };
}
