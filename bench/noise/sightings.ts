import { DECK, RANKS, SUITS, rankOf, suitOf, type Card } from '../../lib/games/cards';
import { between, shuffled, type Random } from '../../lib/games/random';
import type { Sighting } from '../../lib/tracking/observations';
import type { Noise } from './levels';

export type Reading<C = Card> = Pick<
  Sighting<C>,
  'card' | 'rankConfidence' | 'suitConfidence' | 'alternatives'
>;

/**
 * A chance of error, which is both stated and suffered, so that confidence is calibrated.
 * Log-uniform: 2% to 50% for a hard case (mean 15%), else 0.001% to 0.1% (mean 0.02%).
 */
export function doubt(hardShare: number, random: Random): number {
  if (hardShare === 0) return 0;
  const [low, high] = random() < hardShare ? [0.02, 0.5] : [1e-5, 1e-3];
  return Math.exp(between(Math.log(low), Math.log(high), random));
}

export const another = <T>(all: readonly T[], own: T, random: Random): T =>
  shuffled(all, random).find((item) => item !== own) ?? own;

export function reading(truth: Card, noise: Noise, random: Random): Reading {
  const [rankDoubt, suitDoubt] = [doubt(noise.hardRank, random), doubt(noise.hardSuit, random)];
  const rank = random() < rankDoubt ? another(RANKS, rankOf(truth), random) : rankOf(truth);
  const suit = random() < suitDoubt ? another(SUITS, suitOf(truth), random) : suitOf(truth);
  const card: Card = `${rank}${suit}`;
  const alternatives = [0, 1, 2].map(() => DECK[Math.floor(random() * DECK.length)]);
  if (card !== truth && random() < 0.8) alternatives[0] = truth;
  return { card, rankConfidence: 1 - rankDoubt, suitConfidence: 1 - suitDoubt, alternatives };
}

export const UNREAD: Reading<never> = {
  card: null,
  rankConfidence: 0,
  suitConfidence: 0,
  alternatives: [],
};

export function seatChances(seat: number | null, noise: Noise, random: Random): number[] {
  if (seat === null) return [0.5, 0.5];
  const seatDoubt = doubt(noise.hardSeat, random);
  const said = random() < seatDoubt ? 1 - seat : seat;
  return [0, 1].map((other) => (other === said ? 1 - seatDoubt : seatDoubt));
}

/** A doubtful path is 0.2 to 0.8, leaning the right way only as often as it claims. */
export function pathChance(flip: boolean, noise: Noise, random: Random): number {
  const sure =
    random() < noise.doubtfulPath ? between(0.5, 0.8, random) : between(0.9, 0.98, random);
  const misled = sure < 0.9 && random() > sure;
  return flip === misled ? 1 - sure : sure;
}
