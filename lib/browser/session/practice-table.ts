import { freeAt, learnerMoves, rivalName, startPractice, tick } from '../../coach/practice';
import type { Bot, Practice } from '../../coach/practice';
import type { Rules } from '../../games/house-rules';
import { LEARNER, type Move } from '../../games/replies';
import { newMatch, type Match } from '../../matches/match';
import type { Seat } from '../../players/players';
import { playTone } from '../audio/tones';
import { DoubleTaps } from '../page/double-tap';
import { holdMatch, type Release } from '../storage/match-lock';
import { keepMatch } from '../storage/match-store';
import { progress } from '../storage/progress-store';
import { settings } from '../storage/settings';
import { Store } from '../store';

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export interface PracticeState {
  practice: Practice;
  paused: boolean;
  /** The whole seconds before the learner may lay a card again. */
  wait: number;
  /** Null until there has been something to save. */
  kept: boolean | null;
}

/** Runs a practice game's clock, and saves the game card by card. */
export class PracticeTable {
  readonly state: Store<PracticeState>;
  readonly match: Match;
  /** The moment at which the game's clock read zero. A pause moves it on. */
  private origin = performance.now();
  private pausedAt = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly taps = new DoubleTaps();
  /** Each save holds the whole game, so no other tab may change it until it is over. */
  private readonly release: Release;

  constructor(bot: Bot, rules: Rules, learner: Seat) {
    const practice = startPractice(bot, rules, newSeed());
    this.state = new Store<PracticeState>({ practice, paused: false, wait: 0, kept: null });
    const names = practice.position.hands.map((_, seat, { length }) =>
      seat ? `${rivalName(bot, seat, length)} (bot)` : '',
    );
    const match = newMatch({ names, rules: { ...rules, winsNeeded: 1 }, practice: true });
    this.match = { ...match, seats: match.seats.with(0, learner) };
    this.release = holdMatch(this.match.id);
    this.schedule();
  }

  move(move: Move): void {
    const { practice, paused } = this.state.get();
    if (paused) return;
    const next = learnerMoves(practice, move, this.now());
    const mistake = next.said !== practice.said && next.said.mistake;
    // Two quick draws are two cards, but the second half of a double tap is never a mistake.
    if (this.taps.repeats(move) && mistake) return;
    if (mistake) progress.slip(mistake);
    this.advance(next);
  }

  setPaused(paused: boolean): void {
    const state = this.state.get();
    if (paused === state.paused || state.practice.position.outcome) return;
    if (paused) this.pausedAt = performance.now();
    else this.origin += performance.now() - this.pausedAt;
    this.state.update({ paused });
    this.schedule();
  }

  close(): void {
    this.setPaused(true);
    this.release();
  }

  private now(): number {
    return Math.round(performance.now() - this.origin);
  }

  private advance(practice: Practice): void {
    const { log } = this.state.get().practice;
    this.state.update({ practice });
    this.schedule();
    if (practice.log.length === log.length) return;
    if (settings.get().ticks) playTone('tick');
    // A deal that nobody played on is not worth a place in the library.
    if (!practice.log.some((entry) => 'seat' in entry && entry.seat !== null)) return;
    const games = [{ log: practice.log, observations: [] }];
    void keepMatch({ ...this.match, games }).then((kept) => {
      this.state.update({ kept });
      if (practice.position.outcome) this.release();
    });
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const { practice, paused } = this.state.get();
    if (paused || practice.position.outcome) return;
    const [now, free] = [this.now(), freeAt(practice, LEARNER)];
    const wait = Math.max(0, Math.ceil((free - now) / 1000));
    this.state.update({ wait });
    const beatAt = wait > 0 ? free - 1000 * (wait - 1) : Infinity;
    const due = () => this.advance(tick(practice, this.now()));
    this.timer =
      beatAt < practice.dueAt
        ? setTimeout(() => this.schedule(), beatAt - now)
        : setTimeout(due, practice.dueAt - now);
  }
}
