import Dexie, { type Table } from 'dexie';

interface Row {
  /** The game whose cards these are. */
  game: string;
  /** The deck's own JSON, which carries its version. */
  deck: unknown;
}

/** The place on this device for what was learned of one game's deck. */
export class SavedDeck {
  private readonly decks: Table<Row, string>;
  /** The stored deck is one that this version can't open, and so must not write over. */
  private foreign = false;

  constructor(
    private readonly game: string,
    name = 'speed-referee-deck',
  ) {
    const database = new Dexie(name);
    database.version(1).stores({ decks: 'game' });
    this.decks = database.table('decks');
  }

  /** Null when there is no deck, no storage, or a deck that `parse` refuses. */
  async load<Deck>(parse: (stored: unknown) => Deck): Promise<Deck | null> {
    const row = await this.decks.get(this.game).catch(() => undefined);
    try {
      return row ? parse(row.deck) : null;
    } catch {
      this.foreign = true;
      return null;
    }
  }

  /** Resolves to whether the browser kept it. */
  async keep(deck: unknown): Promise<boolean> {
    if (this.foreign) return false;
    return this.decks.put({ game: this.game, deck }).then(
      () => true,
      () => false,
    );
  }

  async forget(): Promise<void> {
    this.foreign = false;
    await this.decks.delete(this.game).catch(() => {});
  }
}
