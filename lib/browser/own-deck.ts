import type { Card } from '../games/cards';
import { LearnedDeck } from '../vision/learned-deck';
import { SavedDeck } from './saved-deck';
import { Store } from './store';

export interface DeckState {
  /** The cards that have been taught. */
  cards: Card[];
  /** What the reader is sent; null when nothing was taught. */
  saved: unknown;
  /** False when the browser refused to keep it, so that it lasts only until the page closes. */
  kept: boolean;
}

const NOTHING: DeckState = { cards: [], saved: null, kept: true };

/** The players' own deck as the reader has learned it, kept on this device. */
export class OwnDeck {
  readonly state = new Store(NOTHING);
  private readonly stored: SavedDeck;
  private deck = new LearnedDeck();
  private loading?: Promise<void>;

  constructor(database?: string) {
    this.stored = new SavedDeck('speed', database);
  }

  /** Where there is no storage, the reader goes without. */
  load(): Promise<void> {
    return (this.loading ??= this.stored.load(LearnedDeck.fromJSON).then((deck) => {
      if (!deck) return;
      this.deck = deck;
      this.state.update({ cards: deck.cards(), saved: deck.toJSON() });
    }));
  }

  async teach(lessons: readonly { card: Card; look: Float32Array }[]): Promise<void> {
    await this.load();
    for (const { card, look } of lessons) this.deck.teach(card, look);
    const saved = this.deck.toJSON();
    const kept = await this.stored.keep(saved);
    this.state.set({ cards: this.deck.cards(), saved, kept });
  }

  async forget(): Promise<void> {
    await this.load();
    this.deck = new LearnedDeck();
    await this.stored.forget();
    this.state.set(NOTHING);
  }
}

export const ownDeck = new OwnDeck();
