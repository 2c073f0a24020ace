import type { HouseRules } from '../games/speed/house-rules';
import { judgePlay } from '../games/speed/legality';
import type { CardCall } from '../log/calls';
import { COUNT } from './tuning';

/** A hint about the count other than a card. `still-on` is the players' word that nobody is out. */
export type Sign =
  | { type: 'drew' | 'bare' | 'present'; t: number; seat: number }
  | { type: 'still-on'; t: number }
  /** Another hand came before the card that touched at `t`: the chance that it was each seat's. */
  | { type: 'came-before'; t: number; seats: number[] };

/** Each legal card moves the rank by one, so the gap tells how many cards can have been missed. */
export function unseenChances({ type, card, on, evidence }: CardCall, rules: HouseRules): number[] {
  const { room, noRoom, oneInHand, eachFurther, underLegal, pair } = COUNT.unseen;
  // A stall gives time to see the pile, and the flipping hand's two stops pass for two trips.
  if (type === 'flip') return [1, evidence.outOfSight ? noRoom : underLegal];
  if (type === 'beaten' || !card || !on) {
    return [1, evidence.unseen > 0 ? noRoom : underLegal];
  }
  const { legal, gap } = judgePlay(card, on, rules);
  if (legal) {
    const one = rules.equalRanks && evidence.unseen > 0 ? noRoom : underLegal;
    return evidence.unseen > 1 ? [1, one, pair] : [1, one];
  }
  const fewest = gap === 0 ? 1 : gap - 1;
  const any = evidence.unseen >= fewest ? room : gap === 2 ? oneInHand : noRoom;
  return [1 - any, ...Array<number>(fewest - 1).fill(0), any * eachFurther ** (fewest - 1)];
}

/** For each card, the chance that each seat laid it. What is missing from 1 is nobody's. */
export function seatChances(cards: CardCall[], signs: readonly Sign[]): Map<CardCall, number[]> {
  const seats = new Map(
    cards.map((card) => {
      const { seats, flipChance } = card.evidence;
      const real = (1 - flipChance) * (1 - COUNT.phantom[card.type === 'play' ? 'play' : 'other']);
      const floored = seats.map((chance) => Math.max(chance, COUNT.seatFloor));
      const total = floored.reduce((sum, chance) => sum + chance, 0);
      return [card, floored.map((chance) => (real * chance) / total)];
    }),
  );
  // Whoever draws has probably played since they last drew.
  const drewAt: number[] = [];
  for (const sign of signs) {
    if (sign.type !== 'drew') continue;
    const since = drewAt[sign.seat] ?? -Infinity;
    drewAt[sign.seat] = sign.t;
    const recent = [...seats].filter(([{ touchedAt }]) => touchedAt > since && touchedAt <= sign.t);
    const none = recent.reduce((product, [, chances]) => product * (1 - chances[sign.seat]), 1);
    for (const [card, chances] of recent) {
      const own = chances[sign.seat];
      const otherwise = 1 - (none / (1 - own)) * (1 - COUNT.idleDraw);
      const total = own + (1 - own) * otherwise;
      seats.set(
        card,
        chances.map((chance, seat) => (seat === sign.seat ? own : chance * otherwise) / total),
      );
    }
  }
  return seats;
}
