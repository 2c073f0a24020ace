import { playable, type Rules } from '../games/house-rules';
import type { Opening } from '../games/layout';
import { gameOf, seatCount } from '../games/rules';
import { correctionEntry } from '../log/corrections';
import { dealEvent } from '../log/fold';
import type { Correction, Log, LogEntry } from '../log/log';
import type { Scoresheet } from '../log/scoresheet';
import type { Observation, Seen } from '../tracking/evidence';
import { Seating } from '../tracking/seating';
import { Book } from './book';
import { GameReferee } from './game-referee';
import { WAIT } from './tuning';

/** Fewer calls than this before the piles are found elsewhere were made on the wrong stacks. */
const FALSE_START = 4;

export interface RefereeOptions {
  /** The stored log of a game to go on with. */
  log?: Log;
  /** The least quiet before "Both stuck?". */
  stallMs?: number;
}

/**
 * Turns the watcher's evidence into log entries, game after game. An entry of type `deal` begins a
 * new game's log, and the entries after it belong to that game.
 */
export class Referee {
  stallMs: number;
  /** The players are told how to answer with the cards. In a video they never were. */
  isHeard = false;
  private readonly earlier: Log[] = [];
  private readonly seating: Seating;
  private game: GameReferee;
  private now: number;
  private watchedAt: number;
  /** Added to the watcher's times when its clock has started again, so that a log runs forward. */
  private shiftMs = 0;

  constructor(
    readonly rules: Rules,
    { log = [], stallMs = WAIT.stallMs }: RefereeOptions = {},
  ) {
    this.stallMs = stallMs;
    this.now = this.watchedAt = log.at(-1)?.t ?? 0;
    this.seating = new Seating(seatCount(playable(rules, gameOf(rules).rules.problem)));
    this.game = new GameReferee(new Book(rules, log), this.seating, this.now);
  }

  /** The current game's log. It is a new array whenever it has changed. */
  get log(): Log {
    return this.game.book.log;
  }

  /** Every game so far, the current one last. */
  get logs(): Log[] {
    return this.log.length > 0 ? [...this.earlier, this.log] : [];
  }

  /** The current game as it stands. It is a new object whenever the log has changed. */
  get sheet(): Scoresheet {
    return this.game.book.sheet;
  }

  /** Returns the new entries, which are already in the log. */
  observe(observation: Observation): LogEntry[] {
    const { book } = this.game;
    const written = book.log.length;
    if (observation.type === 'dealt')
      this.shiftMs = Math.max(this.shiftMs, this.now - observation.t);
    const seen = shifted(observation, this.shiftMs);
    this.now = Math.max(this.now, seen.t);
    if (this.isHeard) this.game.takeAnswers();

    if (seen.type === 'dealt') this.dealt(seen);
    else if (seen.type === 'seated') this.seating.place(seen.bearings);
    else if (this.log.length > 0 && !this.sheet.gathered) this.game.observe(seen, this.stallMs);
    if (this.game.isOver) this.nextGame(seen.t, 'bare');
    if (seen.type === 'watching') this.watchedAt = seen.t;
    return [...book.log.slice(written), ...(this.game.book === book ? [] : this.log)];
  }

  /** Between games: each of two seats is now at the other's end. */
  changeEnds(): void {
    this.seating.changeEnds();
  }

  /** Corrects the current game. Throws, and changes nothing, when the correction makes no sense. */
  correct(correction: Correction): LogEntry[] {
    if (this.log.length === 0) throw new RangeError('No game has been dealt yet.');
    const entry = correctionEntry(this.rules, this.log, correction, this.now);
    this.game.book.append(entry);
    this.game.rebind();
    return [entry];
  }

  private dealt({ t, opening }: Seen<'dealt'>): void {
    const { book } = this.game;
    const { result, lost, mark } = book.sheet;
    const isOver = !!result || mark?.as === 'void';
    const laid = book.sheet.piles.flat();
    const isFresh = opening === 'dealt' || (opening === 'bare' && isOver);
    if (
      !isOver &&
      opening !== 'midway' &&
      book.cards.length < FALSE_START &&
      !book.sheet.gathered &&
      !lost
    ) {
      for (const { id } of laid) book.write(t, { kind: 'withdrawal', call: id });
      this.game.rebind();
    } else if (isFresh && !book.sheet.gathered)
      this.game.observe({ type: 'gathered', t }, this.stallMs);
    if (this.log.length === 0 || book.sheet.gathered) return this.nextGame(t, opening);
    this.game.resume(this.watchedAt, t);
    if (opening === 'midway' && book.cards.length === 0) this.joinMidway(book, t);
  }

  private nextGame(t: number, opening: Opening): void {
    const { rules } = this;
    if (this.log.length > 0) this.earlier.push(this.log);
    const book = new Book(rules);
    book.write(t, dealEvent(rules, opening));
    this.game = new GameReferee(book, this.seating, t);
    if (opening === 'midway') this.joinMidway(book, t);
  }

  private joinMidway(book: Book, t: number): void {
    if (!book.sheet.counted) return;
    book.write(t, { kind: 'table', type: 'joined' });
    this.game.rebind();
  }
}

function shifted(observation: Observation, ms: number): Observation {
  if (ms === 0) return observation;
  const moved = { ...observation, t: observation.t + ms };
  return 'touchedAt' in moved ? { ...moved, touchedAt: moved.touchedAt + ms } : moved;
}
