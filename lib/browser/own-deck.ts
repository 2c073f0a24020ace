import Dexie, { type Table } from 'dexie';
import type { Card } from '../games/cards';
import { LearnedDeck } from '../vision/learned-deck';
import { Store } from './store';

export const DECK_DATABASE = 'speed-referee-deck';
const KEY = 'speed';

interface SavedDeck {
  /** The game whose cards these are. */
  game: string;
  /** `LearnedDeck`'s own JSON, which carries its version. */
  deck: unknown;
}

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
  private readonly decks: Table<SavedDeck, string>;
  private deck = new LearnedDeck();
  private loading?: Promise<void>;
  /** The stored deck is one that this version can't open, and so must not write over. */
  private foreign = false;

  constructor(name = DECK_DATABASE) {
    const database = new Dexie(name);
    database.version(1).stores({ decks: 'game' });
    this.decks = database.table('decks');
  }

  /** Where there is no storage, the reader goes without. */
  load(): Promise<void> {
    return (this.loading ??= this.decks
      .get(KEY)
      .then((row) => {
        if (!row) return;
        this.foreign = true;
        this.deck = LearnedDeck.fromJSON(row.deck);
        this.foreign = false;
        this.state.update({ cards: this.deck.cards(), saved: row.deck });
      })
      .catch(() => {}));
  }

  async teach(lessons: readonly { card: Card; look: Float32Array }[]): Promise<void> {
    await this.load();
    for (const { card, look } of lessons) this.deck.teach(card, look);
    const saved = this.deck.toJSON();
    const kept =
      !this.foreign &&
      (await this.decks.put({ game: KEY, deck: saved }).then(
        () => true,
        () => false,
      ));
    this.state.set({ cards: this.deck.cards(), saved, kept });
  }

  async forget(): Promise<void> {
    await this.load();
    this.deck = new LearnedDeck();
    this.foreign = false;
    await this.decks.delete(KEY).catch(() => {});
    this.state.set(NOTHING);
  }
}

export const ownDeck = new OwnDeck();
