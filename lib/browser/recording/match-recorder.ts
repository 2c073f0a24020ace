import type { Log } from '../../log/log';
import type { Match, MatchGame, MatchHeader, Observed } from '../../matches/match';
import type { Piece, Still } from '../../matches/media';
import { gameSummary, scoreOf, summaryOf } from '../../matches/summary';
import { holdMatch } from '../storage/match-lock';
import type { MatchStore } from '../storage/match-store';
import { Footage } from './footage';
import { MatchWriter } from './match-writer';

/** Enough for a challenge, whether or not the store works. */
const RECENT_PIECES = 20;
/** The video that is kept from before a game's first call. */
const LEAD_IN_PIECES = 5;

const hasCall = (log: Log): boolean => log.some(({ kind }) => kind === 'call');
const isGathered = (log: Log): boolean =>
  log.some((entry) => entry.kind === 'table' && entry.type === 'gathered');

/** One match as it is played. It is whole in memory, but for its video, and copied to the store. */
export class MatchRecorder {
  readonly writer: MatchWriter;
  readonly stills: Still[] = [];
  private games: MatchGame[];
  private observed: Observed[] = [];
  private recent: Piece[] = [];
  private leadIn: Piece[] = [];
  private starts: number[] = [];

  /** `start` has no games, unless it is being resumed, and then its lock is already held. */
  constructor(
    private readonly store: MatchStore,
    private start: Match,
    private readonly resumable = true,
    private readonly release = holdMatch(start.id),
  ) {
    this.games = start.games;
    this.writer = new MatchWriter(store, start.id, { atTable: resumable });
    if (start.games.length > 0) this.recall().catch(() => {});
  }

  /** A deal that has had no call yet is left out, so that setting up stores nothing. */
  get match(): Match {
    return { ...this.start, games: this.playing ? this.games : this.games.slice(0, -1) };
  }

  /** It is stored with the next log entry. */
  observe(observations: readonly Observed[]): void {
    if (this.games.length > 0) this.observed.push(...observations);
    else this.observed = [...observations];
  }

  /** Takes every game's log as it now stands. */
  write(logs: readonly Log[], header: Partial<MatchHeader> = {}): void {
    const before = this.games;
    this.start = { ...this.start, ...header };
    this.games = logs.map((log, i) => {
      const fresh = i === logs.length - 1 ? this.observed.splice(0) : [];
      if (log === before[i]?.log && fresh.length === 0) return before[i];
      return { log, observations: [...(before[i]?.observations ?? []), ...fresh] };
    });
    const changed = this.games.findIndex((game, i) => game !== before[i]);
    this.save(changed < 0 ? logs.length : changed, this.resumable && this.canGoOn());
    if (this.playing) this.leadIn.splice(0).forEach((piece) => this.addPiece(piece));
  }

  addStill(still: Still): void {
    this.stills.push(still);
    this.writer.keepStill(still);
  }

  addPiece(piece: Piece): void {
    if (!this.playing) return void (this.leadIn = [...this.leadIn, piece].slice(-LEAD_IN_PIECES));
    this.starts.push(piece.times[0]);
    this.recent = [...this.recent, piece].slice(-RECENT_PIECES);
    this.writer.keepPiece(piece);
  }

  /** The video so far. */
  footage(): Footage {
    const { recent, store, start } = this;
    return new Footage(
      this.starts.toSorted((a, b) => a - b),
      async (from) =>
        recent.find(({ times }) => times[0] === from) ??
        store.piece(start.id, from).catch(() => undefined),
    );
  }

  /** `forGood`: it is not to be offered for resuming, even if it is unfinished. */
  async close(forGood: boolean): Promise<void> {
    this.write(this.games.map(({ log }) => log));
    if (forGood) this.save(this.games.length, false);
    await this.writer.settled();
    this.release();
  }

  private get playing(): boolean {
    return hasCall(this.games.at(-1)?.log ?? []);
  }

  private save(fromGame: number, open: boolean): void {
    const { match } = this;
    if (match.games.length > 0) this.writer.keepLog(match, fromGame, open);
  }

  /** A game is in the middle, or a match of several is not yet won. */
  private canGoOn(): boolean {
    const { match } = this;
    const last = match.games.at(-1)?.log ?? [];
    if (!gameSummary(match.rules, last).outcome && !isGathered(last)) return true;
    if (match.rules.winsNeeded === 1) return false;
    return scoreOf(summaryOf(match)).winner === null;
  }

  private async recall(): Promise<void> {
    const { id } = this.start;
    const [starts, stills] = await Promise.all([this.store.pieceStarts(id), this.store.stills(id)]);
    this.starts = [...new Set([...starts, ...this.starts])];
    this.stills.unshift(...stills);
  }
}
