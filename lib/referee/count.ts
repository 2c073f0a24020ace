import { DECK } from '../games/cards';
import type { HouseRules } from '../games/speed/house-rules';
import { bothOutOutcome, type Outcome } from '../games/speed/outcome';
import { mustGoBack, type CardCall } from '../log/calls';
import { seatChances, unseenChances, type Sign } from './card-chances';
import { valueAt } from './curve';
import { COUNT } from './tuning';

/** One way that the game may stand. */
export interface Possibility {
  left: number[];
  /** Set once somebody has gone out. */
  outcome: Outcome | null;
  /** The card that they went out on; null if it landed unseen. */
  lastCard: CardCall | null;
  chance: number;
}

const NEGLIGIBLE = 1e-5;

/** Every likely pair of counts after these cards, each card weighed by whose it may have been. */
export function possibleCounts(
  dealt: readonly number[],
  cards: readonly CardCall[],
  signs: readonly Sign[],
  rules: HouseRules,
): Possibility[] {
  const laid = cards.filter(({ reason }) => reason !== 'opening');
  const seats = seatChances(laid, signs);
  const timeOf = (event: CardCall | Sign): number => ('pile' in event ? event.touchedAt : event.t);
  let counts: Possibility[] = [{ left: [...dealt], outcome: null, lastCard: null, chance: 1 }];
  const spareHands = new Map(
    signs.flatMap((sign) => (sign.type === 'came-before' ? [[sign.t, sign.seats] as const] : [])),
  );
  let previous = -Infinity;
  for (const event of [...laid, ...signs].sort((a, b) => timeOf(a) - timeOf(b))) {
    if ('pile' in event) {
      const playsOn = valueAt(COUNT.playsOn, event.touchedAt - previous);
      counts = weighed(counts, ({ outcome }) => (outcome ? playsOn : 1));
      counts = afterUnseen(counts, unseenChances(event, rules), spareHands.get(event.touchedAt));
      counts = afterCard(counts, seats.get(event) ?? [], event);
      previous = event.touchedAt;
    } else counts = weighed(counts, (count) => likelihood(event, count));
  }
  return afterUnseen(counts, [1 - COUNT.unseen.last, COUNT.unseen.last]);
}

/** Multiplies each chance by its likelihood, and makes the chances sum to 1 again. */
export function weighed(
  counts: readonly Possibility[],
  likelihoodOf: (count: Possibility) => number,
): Possibility[] {
  const weights = counts.map((count) => count.chance * likelihoodOf(count));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return counts
    .map((count, i) => withChance(count, weights[i] / total))
    .filter(({ chance }) => chance > NEGLIGIBLE);
}

const withChance = ({ left, outcome, lastCard }: Possibility, chance: number): Possibility => ({
  left,
  outcome,
  lastCard,
  chance,
});

function joined(counts: readonly Possibility[]): Possibility[] {
  const byKey = new Map<number | string, Possibility>();
  for (const count of counts) {
    const { left, outcome, lastCard, chance } = count;
    const code = left.reduce((digits, cards) => digits * DECK.length + cards, 0);
    const key = outcome
      ? `${code} ${outcome.type === 'win' && outcome.seat} ${lastCard?.id}`
      : code;
    byKey.set(key, withChance(count, chance + (byKey.get(key)?.chance ?? 0)));
  }
  return weighed([...byKey.values()], () => 1);
}

export const chanceOf = (
  counts: readonly Possibility[],
  test: (count: Possibility) => unknown,
): number => counts.reduce((sum, count) => sum + (test(count) ? count.chance : 0), 0);

function likelihood(sign: Sign, { left, outcome }: Possibility): number {
  if (sign.type === 'came-before') return 1;
  if (sign.type === 'still-on') return outcome ? NEGLIGIBLE : 1;
  if (sign.type === 'bare') return COUNT.bare[Math.min(left[sign.seat], COUNT.bare.length - 1)];
  if (left[sign.seat] > 0) return 1;
  return sign.type === 'drew' ? COUNT.drawWhenOut : COUNT.presentWhenOut;
}

function afterCard(counts: Possibility[], seats: number[], card: CardCall | null): Possibility[] {
  const nobody = Math.max(0, 1 - seats.reduce((sum, chance) => sum + chance, 0));
  const next: Possibility[] = [];
  for (const count of counts) {
    next.push(withChance(count, count.chance * nobody));
    seats.forEach((chance, seat) => {
      if (count.left[seat] > 0)
        next.push(withChance(lay(count, seat, card), count.chance * chance));
    });
  }
  return joined(next);
}

function lay(count: Possibility, seat: number, card: CardCall | null): Possibility {
  const left = count.left.map((cards, i) => cards - +(i === seat));
  if (left[seat] > 0 || (card && mustGoBack(card))) return { ...count, left };
  if (!count.outcome) {
    return { ...count, left, outcome: { type: 'win', seat, reason: 'out' }, lastCard: card };
  }
  if (count.outcome.type !== 'win' || !card || !count.lastCard) return { ...count, left };
  const marginMs = card.touchedAt - count.lastCard.touchedAt;
  return { ...count, left, outcome: bothOutOutcome(count.outcome.seat, marginMs) };
}

/** `chances[n]` is the chance of n unseen cards, and `seats` whose each would be. */
function afterUnseen(
  counts: Possibility[],
  chances: number[],
  seats = counts[0].left.map((_, __, all) => 1 / all.length),
): Possibility[] {
  let more = counts;
  return joined(
    chances.flatMap((chance, n) => {
      if (n > 0) more = afterCard(more, seats, null);
      return more.map((count) => withChance(count, count.chance * chance));
    }),
  );
}
