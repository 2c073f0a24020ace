import Dexie, { type Table } from 'dexie';

export interface DeckRow {
  /** The game whose cards these are. */
  game: string;
  /** The deck's own JSON, which carries its version. */
  deck: unknown;
}

export type BinnedDeck = DeckRow & { id: number; deletedAt: number };

/** Players hold databases of every version. Add a version with an upgrade; never edit one. */
export class DeckDatabase extends Dexie {
  declare decks: Table<DeckRow, string>;
  declare bin: Table<BinnedDeck, number, Omit<BinnedDeck, 'id'>>;

  constructor(name = 'speed-referee-deck') {
    super(name);
    this.version(1).stores({ decks: 'game' });
    this.version(2).stores({ bin: '++id, game, deletedAt' });
  }

  /** All of `work` happens, or none of it. */
  write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work);
  }

  /** Erases the decks that were forgotten by then. */
  async purge(deletedBy: number): Promise<void> {
    const due = await this.bin.where('deletedAt').belowOrEqual(deletedBy).primaryKeys();
    if (due.length > 0) await this.bin.bulkDelete(due);
  }
}

export const deckDatabase = new DeckDatabase();
