import { checkedRules, isHexal, type AnyCard, type AnyRules, type CardOf } from '../games/any-game';
import type { Card } from '../games/cards';
import type { HexalCard } from '../games/hexal/cards';
import { houseRules, type HouseRules } from '../games/speed/house-rules';
import type { Observation } from '../tracking/observations';
import { Book } from './book';
import { correctionEntry } from '../log/corrections';
import type { Scoresheet } from '../log/fold';
import type { GameReferee } from './game-referee';
import { HexalRound } from './hexal/round';
import { dealEvent, type Correction, type Log, type LogEntry } from '../log/log';
import { SpeedGame } from './speed-game';
import { PROMPT } from './tuning';

export interface RefereeOptions<C = Card> {
  /** The stored log of a game to go on with. */
  log?: Log<C>;
  /** The quiet before "Both stuck?". */
  stallMs?: number;
}

/**
 * Turns the tracker's observations into log entries, game after game. An entry of type `deal`
 * begins a new game's log, and the entries after it belong to that game.
 */
export class Referee<Rules extends AnyRules = HouseRules, C extends AnyCard = CardOf<Rules>> {
  stallMs: number;
  private readonly earlier: Log<C>[] = [];
  private game: GameReferee<C, Rules>;
  private now: number;
  /** Added to the tracker's times when its clock has started again, so that a log runs forward. */
  private shiftMs = 0;
  /** Face-up cards were found after a result: the finished game's, or a new one's. */
  private maybeNewGame = false;

  constructor(
    readonly rules: Rules = houseRules() as Rules,
    { log = [], stallMs = PROMPT.stallMs }: RefereeOptions<NoInfer<C>> = {},
  ) {
    this.game = gameOf(checkedRules(rules), log);
    this.stallMs = stallMs;
    this.now = log.at(-1)?.t ?? 0;
  }

  /** The current game's log. It is a new array whenever it has changed. */
  get log(): Log<C> {
    return this.game.book.log;
  }

  /** Every game so far, the current one last. */
  get logs(): Log<C>[] {
    return this.log.length > 0 ? [...this.earlier, this.log] : [];
  }

  /** The current game as it stands. It is a new object whenever the log has changed. */
  get sheet(): Scoresheet<C> {
    return this.game.book.sheet;
  }

  /** Returns the new entries, which are already in the log. */
  observe(observation: Observation<C>): LogEntry<C>[] {
    const { book } = this.game;
    const written = book.log.length;
    if (observation.type === 'dealt')
      this.shiftMs = Math.max(this.shiftMs, this.now - observation.t);
    const seen = shifted(observation, this.shiftMs);
    this.now = Math.max(this.now, seen.t);

    if (seen.type === 'dealt') this.dealt(seen.t, seen.faceUp);
    else if (this.log.length > 0 && !this.sheet.gathered) {
      if (seen.type === 'landed') {
        if (this.game.startsNextGame(seen, this.maybeNewGame)) this.nextGame(seen.t);
        this.maybeNewGame = false;
      }
      this.game.observe(seen, this.stallMs);
    }
    return [...book.log.slice(written), ...(this.game.book === book ? [] : this.log)];
  }

  /** Corrects the current game. Throws, and changes nothing, when the correction makes no sense. */
  correct(correction: Correction<C>): LogEntry<C>[] {
    if (this.log.length === 0) throw new RangeError('No game has been dealt yet.');
    const entry = correctionEntry(this.rules, this.log, correction, this.now);
    this.game.book.append(entry);
    return [entry];
  }

  private dealt(t: number, faceUp: boolean): void {
    // Face-down centre cards mean that the piles were swept up, seen or not.
    if (!faceUp && !this.sheet.gathered) this.game.observe({ type: 'gathered', t }, this.stallMs);
    if (this.log.length === 0 || this.sheet.gathered) return this.nextGame(t);
    this.maybeNewGame = this.sheet.result !== null;
    this.game.resume(t);
  }

  private nextGame(t: number): void {
    if (this.log.length > 0) this.earlier.push(this.log);
    this.maybeNewGame = false;
    this.game = gameOf(this.rules, []);
    this.game.book.write(t, dealEvent(this.rules));
    this.game.resume(t);
  }
}

/** The rules settle the deck, which the compiler can't follow. */
function gameOf<C extends AnyCard, Rules extends AnyRules>(
  rules: AnyRules,
  log: Log<AnyCard>,
): GameReferee<C, Rules> {
  const game: GameReferee<AnyCard, AnyRules> = isHexal(rules)
    ? new HexalRound(new Book(rules, log as Log<HexalCard>))
    : new SpeedGame(new Book(rules, log as Log));
  return game as GameReferee<C, Rules>;
}

function shifted<C>(observation: Observation<C>, ms: number): Observation<C> {
  if (ms === 0) return observation;
  const moved = { ...observation, t: observation.t + ms };
  return moved.type === 'landed' ? { ...moved, touchedAt: moved.touchedAt + ms } : moved;
}
