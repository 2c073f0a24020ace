import pLimit from 'p-limit';
import type { Match } from '../../matches/match';
import type { Piece, Still } from '../../matches/media';
import { isFull } from '../storage/match-database';
import type { Marks, MatchStore } from '../storage/match-store';
import { Store } from '../store';

/** What is still being stored, from best to worst. */
const LEVELS = ['everything', 'stills', 'log', 'nothing'] as const;
export type Keeping = (typeof LEVELS)[number];

export interface WriterState {
  keeping: Keeping;
  cause: 'full' | 'unavailable' | null;
}

/** A store that takes longer than this over one write is said to be unavailable. */
const PATIENCE_MS = 8000;
const MOST_WAITING_PIECES = 20;

/**
 * Writes one match as it is played. It never throws and is never waited for. Short of room, it
 * gives up this match's video, then its stills, and the log last.
 */
export class MatchWriter {
  readonly state = new Store<WriterState>({ keeping: 'everything', cause: null });
  private readonly inTurn = pLimit(1);
  private level: Keeping = 'everything';
  private unsaved: { match: Match; fromGame: number; open: boolean } | null = null;
  private waitingPieces = 0;

  constructor(
    private readonly store: MatchStore,
    private readonly id: string,
    private readonly marks: Marks = {},
  ) {}

  /** Each write holds whole games, so one that succeeds makes up for any that failed. */
  keepLog(match: Match, fromGame: number, open: boolean): void {
    this.unsaved = {
      match,
      open,
      fromGame: Math.min(fromGame, this.unsaved?.fromGame ?? fromGame),
    };
    this.enqueue(async () => {
      const { unsaved } = this;
      if (!unsaved) return;
      const marks = { ...this.marks, openAt: unsaved.open ? Date.now() : undefined };
      const save = () => this.store.save(unsaved.match, unsaved.fromGame, marks);
      const sacrifices = [() => this.dropVideo(), () => this.dropStills()];
      if (!(await this.attempt(save, sacrifices, 'nothing'))) return;
      if (this.unsaved === unsaved) this.unsaved = null;
      this.state.update({ keeping: this.level });
    });
  }

  keepStill(still: Still): void {
    this.enqueue(async () => {
      if (!this.keeps('stills')) return;
      await this.attempt(
        () => this.store.addStills(this.id, [still]),
        [() => this.dropVideo()],
        'log',
      );
    });
  }

  keepPiece(piece: Piece): void {
    if (this.waitingPieces >= MOST_WAITING_PIECES) return;
    this.waitingPieces += 1;
    this.enqueue(async () => {
      this.waitingPieces -= 1;
      if (!this.keeps('everything')) return;
      await this.attempt(() => this.store.addPieces(this.id, [piece]), [], 'stills');
    });
  }

  /** Resolves when all that was asked for so far has been tried. */
  settled(): Promise<void> {
    return this.inTurn(() => {});
  }

  private keeps(level: Keeping): boolean {
    return LEVELS.indexOf(this.state.get().keeping) <= LEVELS.indexOf(level);
  }

  private enqueue(job: () => Promise<void>): void {
    void this.inTurn(async () => {
      const overdue = setTimeout(() => this.fallTo('nothing', 'unavailable'), PATIENCE_MS);
      await job();
      clearTimeout(overdue);
      if (!this.unsaved) this.state.update({ keeping: this.level });
    });
  }

  private async attempt(
    write: () => Promise<void>,
    [makeRoom, ...others]: (() => Promise<void>)[],
    otherwise: Keeping,
  ): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      if (isFull(error) && makeRoom) {
        await makeRoom().catch(() => {});
        return this.attempt(write, others, otherwise);
      }
      this.fallTo(otherwise, isFull(error) ? 'full' : 'unavailable');
      return false;
    }
  }

  private dropVideo(): Promise<void> {
    this.fallTo('stills', 'full');
    return this.store.dropVideo(this.id);
  }

  private dropStills(): Promise<void> {
    this.fallTo('log', 'full');
    return this.store.dropStills(this.id);
  }

  /** Video and stills stay given up. The log is tried again with every call. */
  private fallTo(level: Keeping, cause: WriterState['cause']): void {
    if (level !== 'nothing' && LEVELS.indexOf(level) > LEVELS.indexOf(this.level))
      this.level = level;
    if (this.keeps(level)) this.state.set({ keeping: level, cause });
  }
}
