import type { Reading } from '../vision/read/reading';

/** More than a deck, so that any card of the game in hand can still be corrected. */
const KEPT = 120;

/** How each card lay before the reader, so that one that the players correct can be taught. */
export class Uprights {
  private readonly kept = new Map<number, Float32Array>();
  private readonly latest = new WeakMap<object, { card: string; landing: number }>();
  private landings = 0;

  /** Returns the number under which the card on this pile is kept. */
  note(pile: object, { likely: [card], look, hand }: Reading): number {
    const last = this.latest.get(pile);
    const landing = last?.card === card ? last.landing : ++this.landings;
    this.latest.set(pile, { card, landing });
    if (look && (!hand.centre || !this.kept.has(landing))) this.kept.set(landing, look);
    this.kept.delete(landing - KEPT);
    return landing;
  }

  of(landing: number): Float32Array | null {
    return this.kept.get(landing) ?? null;
  }
}
