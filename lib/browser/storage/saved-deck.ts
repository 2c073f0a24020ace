import pLimit from 'p-limit';
import { isSame, keepingSame } from '../../matches/same';
import { Store } from '../store';
import type { DeckDatabase } from './deck-database';
import { askToPersist } from './persistence';
import { onWrite } from './store-changes';

export interface DeckKind<Deck> {
  game: string;
  /** Throws for a deck that this version can't open. */
  parse(stored: unknown): Deck;
  /** Both decks as one, or null when they can't be one. */
  merged(ours: Deck, theirs: Deck): Deck | null;
}

export interface SavedDeckState<Deck> {
  loaded: boolean;
  /** Null when nothing has been taught. */
  deck: Deck | null;
  /** False when the browser refused to keep it, so that it lasts only until the page closes. */
  kept: boolean;
}

type Change<Deck> = (deck: Deck | null) => Deck | null;

/** What was learned of one game's deck, as it is stored on this device, in every tab. */
export class SavedDeck<Deck extends object> {
  readonly state = new Store<SavedDeckState<Deck>>({ loaded: false, deck: null, kept: true });
  private stored: Deck | null = null;
  /** Changes that the store does not have yet. They show at once, and are tried until it does. */
  private unsaved: Change<Deck>[] = [];
  private readonly inTurn = pLimit(1);
  private loading?: Promise<void>;

  constructor(
    readonly kind: DeckKind<Deck>,
    private readonly database: DeckDatabase,
  ) {}

  /** Where there is no storage, or a deck that this version can't open, there is no deck. */
  load(): Promise<void> {
    if (!this.loading) onWrite(this.database, () => void this.sync());
    return (this.loading ??= this.sync());
  }

  /** Changes the deck as it is stored now, so that another tab's change is not overwritten. */
  async change(change: Change<Deck>): Promise<void> {
    await this.load();
    this.unsaved.push(change);
    this.show(change(this.state.get().deck));
    await this.sync();
  }

  /** Moves the deck to the bin. */
  async forget(): Promise<void> {
    await this.load();
    this.unsaved = [];
    this.stored = null;
    // With no storage there is nothing to move.
    await this.database.write(() => this.moveToBin()).catch(() => {});
    await this.sync();
  }

  /** Takes a deck out of the bin. One that it can't be merged with goes there in its place. */
  async putBack(id: number): Promise<void> {
    const { bin } = this.database;
    await this.database.write(async () => {
      const binned = await bin.get(id);
      if (!binned) return;
      const theirs = this.kind.parse(binned.deck);
      await bin.delete(id);
      if (await this.absorb(theirs)) return;
      await this.moveToBin();
      await this.put(theirs);
    });
    await this.sync();
  }

  /** Adds a backup's deck. One that can't be merged with the deck in use goes to the bin. */
  async restore(theirs: Deck): Promise<'added' | 'known' | 'binned'> {
    const { bin } = this.database;
    const { game } = this.kind;
    const outcome = await this.database.write(async () => {
      const absorbed = await this.absorb(theirs);
      if (absorbed) return absorbed;
      const binned = await bin.where({ game }).toArray();
      if (!binned.some(({ deck }) => isSame(deck, theirs)))
        await bin.add({ game, deck: theirs, deletedAt: Date.now() });
      return 'binned';
    });
    await this.sync();
    return outcome;
  }

  private async absorb(theirs: Deck): Promise<'added' | 'known' | null> {
    const ours = await this.read();
    const both = ours ? this.kind.merged(ours, theirs) : theirs;
    if (!both) return null;
    if (isSame(both, ours)) return 'known';
    await this.put(both);
    return 'added';
  }

  private async read(): Promise<Deck | null> {
    const row = await this.database.decks.get(this.kind.game);
    return row ? this.kind.parse(row.deck) : null;
  }

  private put(deck: Deck): Promise<unknown> {
    void askToPersist();
    return this.database.decks.put({ game: this.kind.game, deck });
  }

  private async moveToBin(): Promise<void> {
    const { decks, bin } = this.database;
    const row = await decks.get(this.kind.game);
    if (!row) return;
    await bin.add({ ...row, deletedAt: Date.now() });
    await decks.delete(row.game);
  }

  /** Reads the store, and gives it the unsaved changes. A deck that can't be read is left alone. */
  private sync(): Promise<void> {
    const applied = (changes: Change<Deck>[], deck: Deck | null) =>
      changes.reduce((changed, change) => change(changed), deck);
    return this.inTurn(async () => {
      const changes = [...this.unsaved];
      const save = async () => {
        const before = await this.read();
        const after = applied(changes, before);
        if (after && !isSame(after, before)) await this.put(after);
        return after;
      };
      let kept = true;
      try {
        this.stored = await this.database.write(save);
        this.unsaved = this.unsaved.filter((change) => !changes.includes(change));
      } catch {
        kept = this.unsaved.length === 0;
      }
      this.show(applied(this.unsaved, this.stored), { loaded: true, kept });
    });
  }

  /** The reader studies a deck afresh whenever it is a new object, so an equal one is not shown. */
  private show(deck: Deck | null, more: Partial<SavedDeckState<Deck>> = {}): void {
    const shown = this.state.get().deck;
    this.state.update({ ...more, deck: shown && deck ? keepingSame(shown, deck) : deck });
  }
}
