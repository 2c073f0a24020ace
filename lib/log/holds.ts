import { customsOf } from '../games/rules';
import { happenedAt, isCardCall, type CardCall } from './calls';
import type { Scoresheet } from './scoresheet';

/** The reasons for which a card that came too soon goes back. None is a foul. */
const HOLD_REASONS = ['penalty', 'out-of-turn', 'too-soon'] as const;

export const cameTooSoon = ({ reason }: CardCall): boolean =>
  HOLD_REASONS.some((held) => held === reason);

/** A time in which a seat may lay no card. */
export interface Hold {
  reason: (typeof HOLD_REASONS)[number];
  from: number;
  until: number;
}

/** The seat's hold that ends last, which may be over already. Only the cards that touched `before` count. */
export function holdOn({ rules, lines }: Scoresheet, seat: number, before = Infinity): Hold | null {
  const { penaltyMs, turnMs, waitMs } = customsOf(rules);
  if (!penaltyMs && !turnMs && !waitMs[seat]) return null;
  const standing = lines.filter(
    ({ status, call }) => status === 'stands' && happenedAt(call) < before,
  );
  const calls = standing.map(({ call }) => call);
  const laid = standing
    .flatMap(({ call, takenBack }) => (isCardCall(call) && !takenBack ? call : []))
    .filter(({ type }) => type !== 'beaten' && type !== 'foul');
  const isOwn = (call?: CardCall) => call?.seat === seat;

  const foul = calls.filter(isCardCall).findLast((call) => call.type === 'foul' && isOwn(call));
  // The wait is for one who has heard of it, and it starts afresh when the card is back in hand.
  const back = calls.findLast((call) => call.type === 'take-back' && call.of === foul?.id);
  const last = laid.at(-1);
  // Whoever must take a card back gets their whole turn afterwards.
  const lostMs = Math.max(
    0,
    ...calls.map((call) =>
      last && call.type === 'take-back' && call.seat !== seat ? call.t - last.touchedAt : 0,
    ),
  );
  const holds: [Hold['reason'], number | undefined, number][] = [
    ['penalty', (back ?? foul)?.t, penaltyMs],
    ['out-of-turn', isOwn(last) ? last?.touchedAt : undefined, turnMs && turnMs + lostMs],
    ['too-soon', laid.findLast(isOwn)?.touchedAt, waitMs[seat]],
  ];
  return holds
    .flatMap(([reason, from, ms]) =>
      from !== undefined && ms ? { reason, from, until: from + ms } : [],
    )
    .filter(({ from }) => from < before)
    .reduce<Hold | null>(
      (longest, hold) => (longest && longest.until > hold.until ? longest : hold),
      null,
    );
}
