import type { Odds } from '../games/odds';

/** How likely each card is to be the one that lands, after so many legal ones that went unseen. */
export class Fitting {
  private readonly rows = new Map<number, Float64Array[]>();

  constructor(private readonly odds: Odds) {}

  /** Nought for a card that can't follow. */
  chance(card: number, top: number, unseen = 0): number {
    return this.row(top, unseen)[card];
  }

  private row(top: number, unseen: number): Float64Array {
    const { deck, fits } = this.odds;
    const rows = this.rows.get(top) ?? [];
    this.rows.set(top, rows);
    if (rows[unseen]) return rows[unseen];
    const row = new Float64Array(deck.length);
    if (unseen === 0) {
      const legal = [...deck.keys()].filter((card) => fits(card, top));
      for (const card of legal) row[card] = 1 / legal.length;
    } else {
      this.row(top, unseen - 1).forEach((chance, between) => {
        if (chance > 0) this.row(between, 0).forEach((next, card) => (row[card] += chance * next));
      });
    }
    return (rows[unseen] = row);
  }
}
