import type { Odds } from '../games/odds';

/** How likely each card is to be the one that lands, after so many legal ones that went unseen. */
export class Fitting {
  private readonly rows = new Map<number, Float64Array[]>();

  /** The chance of one particular card, when it may be any. */
  readonly anyCard: number;

  constructor(private readonly odds: Odds) {
    this.anyCard = 1 / this.count([...odds.deck.keys()]);
  }

  copies(card: number): number {
    return this.odds.copies?.(card) ?? 1;
  }

  /** Nought for a card that can't follow. */
  chance(card: number, top: number, unseen = 0): number {
    return this.row(top, unseen)[card];
  }

  private count(cards: readonly number[]): number {
    return cards.reduce((sum, card) => sum + this.copies(card), 0);
  }

  private row(top: number, unseen: number): Float64Array {
    const { deck, fits } = this.odds;
    const rows = this.rows.get(top) ?? [];
    this.rows.set(top, rows);
    if (rows[unseen]) return rows[unseen];
    const row = new Float64Array(deck.length);
    if (unseen === 0) {
      const legal = [...deck.keys()].filter((card) => fits(card, top));
      const count = this.count(legal);
      for (const card of legal) row[card] = this.copies(card) / count;
    } else {
      this.row(top, unseen - 1).forEach((chance, between) => {
        if (chance > 0) this.row(between, 0).forEach((next, card) => (row[card] += chance * next));
      });
    }
    return (rows[unseen] = row);
  }
}
