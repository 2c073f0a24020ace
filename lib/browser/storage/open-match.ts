import { foldLog, type Correction } from '../../log';
import { corrected, type Match } from '../../matches/match';
import { keepingSame } from '../../matches/same';
import type { Seat } from '../../players/players';
import { Store } from '../store';
import { MatchInPlay, withMatch } from './match-lock';
import { MatchDeleted, matchStore } from './match-store';
import { onWrite } from './store-changes';
import { taughtStandard } from './taught-standard';

export interface OpenMatchState {
  match: Match;
  /** `erased`: it was in the library, and is now only on this page. */
  place: 'library' | 'bin' | 'erased' | 'link';
  /** A correction could not be kept, so the page's copy is the one to go on from. */
  unsaved: boolean;
}

/** A match in a replay, in step with the one place where it is kept. */
export abstract class OpenMatch {
  readonly state: Store<OpenMatchState>;

  constructor(match: Match, place: OpenMatchState['place']) {
    this.state = new Store<OpenMatchState>({ match, place, unsaved: false });
  }

  /** Follows the changes made anywhere. Returns the way to stop. */
  follow(): (() => void) | void {}

  /**
   * Rejects with a `RangeError`, `MatchInPlay` or `MatchDeleted`, each worded for the players, and
   * then changes nothing.
   */
  async correct(game: number, correction: Correction): Promise<void> {
    const change = (match: Match) => corrected(match, game, correction);
    const { match, unsaved } = this.state.get();
    if (unsaved) return this.state.update({ match: change(match) });
    try {
      await this.keep(change, game);
    } catch (error) {
      // Dexie passes a `RangeError` on in a wrapper of the same name.
      const refused = error instanceof MatchInPlay || error instanceof MatchDeleted;
      if (refused || (error as Error).name === 'RangeError') throw error;
      this.state.update({ match: change(match), unsaved: true });
    }
  }

  protected abstract keep(change: (match: Match) => Match, game: number): Promise<void>;
}

export class LibraryMatch extends OpenMatch {
  constructor(
    match: Match,
    binned: boolean,
    private readonly store = matchStore,
    private readonly deck = taughtStandard,
  ) {
    super(match, binned ? 'bin' : 'library');
  }

  override follow(): () => void {
    // If the store stops answering, the page still has the match.
    const refresh = () => void this.refresh().catch(() => {});
    refresh();
    const stops = [onWrite(this.store.database, refresh), this.store.players.subscribe(refresh)];
    return () => stops.forEach((stop) => stop());
  }

  /** Puts right who played. Rejects as `correct` does, or when the browser refuses. */
  async reseat(change: (seats: Seat[]) => Seat[]): Promise<void> {
    const { id } = this.state.get().match;
    const reseated = (match: Match) => ({ ...match, seats: change(match.seats) });
    await withMatch(id, () => this.store.change(id, reseated));
    await this.refresh();
  }

  protected async keep(change: (match: Match) => Match, game: number): Promise<void> {
    const { id } = this.state.get().match;
    const { rules, games } = await withMatch(id, () => this.store.change(id, change));
    void this.deck.reconsider(foldLog(rules, games[game].log));
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    const found = await this.store.find(this.state.get().match.id);
    const { match, unsaved } = this.state.get();
    this.state.update({
      place: found ? (found.binned ? 'bin' : 'library') : 'erased',
      ...(found && !unsaved && { match: keepingSame(match, found.match) }),
    });
  }
}

/** A shared link changes nothing in the library, so its corrections are kept in its address. */
export class LinkedMatch extends OpenMatch {
  constructor(
    match: Match,
    private readonly readdress: (match: Match) => void,
  ) {
    super(match, 'link');
  }

  protected async keep(change: (match: Match) => Match): Promise<void> {
    const match = change(this.state.get().match);
    this.readdress(match);
    this.state.update({ match });
  }
}
