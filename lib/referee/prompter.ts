import type { Prompt } from '../log/calls';
import { READING } from '../log/doubts';
import type { Draft } from '../log/log';
import { chanceOf, type Story } from '../tracking/story';
import type { Book } from './book';
import type { EndingCaller } from './ending-caller';
import { NEEDED, WAIT } from './tuning';
import { wentOut } from './went-out';

/** Hands must have been still for a moment, since one that is moving may hold a card. */
const STILL_MS = 200;

export interface Quiet {
  /** Since a card last landed or left, or the table came back into view. */
  ms: number;
  /** Since a hand last moved over a stack. */
  stillMs: number;
  /** The quiet that makes a stall worth prompting, at these players' pace. */
  stallMs: number;
  /** A pile that a hand is resting on. */
  covered: number | null;
}

/** Makes the calls that come from nothing happening. */
export class Prompter {
  constructor(
    private readonly book: Book,
    private readonly endings: EndingCaller,
  ) {}

  /** The stories are weighed by the quiet already. */
  listen(stories: readonly Story[], quiet: Quiet, now: number): void {
    const { book } = this;
    const { pendingFoul, piles, pause } = book.sheet;
    const still = quiet.stillMs >= STILL_MS;
    const { owed } = stories[0].tally;
    if (owed !== null && chanceOf(stories, ({ tally }) => tally.owed === owed) >= NEEDED.most) {
      const asked = book.saidSinceCard.some(({ type }) => type === 'flip-other');
      if (!asked && still && quiet.ms >= WAIT.winMs && book.cards.at(-1)?.type === 'flip')
        this.say(
          { kind: 'call', type: 'flip-other', reason: 'one-sided', basis: 'seen', pile: owed },
          quiet,
          now,
        );
      if (quiet.ms < WAIT.repeatMs) return;
    }
    if (piles.some((pile) => pile.length === 0) || (pause && !pendingFoul)) return;

    const out = chanceOf(stories, wentOut);
    const proved = out < NEEDED.suspect && !pendingFoul && this.isProved;
    // Someone who is probably out is asked first, and not told to flip in the same breath.
    const dueMs = quiet.stallMs * (out > 0.5 ? 2 : 1);
    if (!proved && quiet.ms < dueMs) return;
    const reminder = { kind: 'call', type: 'reminder', basis: 'seen' } as const;
    if (quiet.covered !== null) {
      if (still && quiet.ms >= dueMs)
        this.say({ ...reminder, reason: 'pile-covered', pile: quiet.covered }, quiet, now);
      return;
    }
    if (pendingFoul) {
      const { pile, card, seat } = pendingFoul;
      if (still) this.say({ ...reminder, reason: 'card-waits', pile, card, seat }, quiet, now);
      return;
    }

    const ends = chanceOf(stories, ({ tally }) => typeof book.afterStall(tally) !== 'string');
    if (ends >= 0.5) {
      const certain = proved && ends >= NEEDED.nearlyAll;
      const overdueMs = quiet.ms - quiet.stallMs - WAIT.drawMs;
      if (out < NEEDED.some && (certain || overdueMs >= (still ? 0 : WAIT.drawMs)))
        this.endings.callLastStall(stories, certain, now);
    } else if (still || proved) {
      const next = book.afterStall(stories[0].tally);
      const reason =
        typeof next === 'string' && next !== 'flip' ? next : proved ? 'proved' : 'quiet';
      this.say(
        { kind: 'call', type: 'stall', reason, basis: proved ? 'deduced' : 'unknown' },
        quiet,
        now,
      );
    }
  }

  /** It is repeated while the quiet lasts. */
  private say(prompt: Draft<Prompt>, quiet: Quiet, now: number): void {
    const last = this.book.saidSinceCard.findLast(({ type }) => type === prompt.type);
    const repeatMs = Math.max(WAIT.repeatMs, quiet.stallMs);
    if (!last || Math.min(now - last.t, quiet.ms) >= repeatMs) this.book.write(now, prompt);
  }

  /** Only cards that were read for sure prove anything. */
  private get isProved(): boolean {
    const sure = this.book.sheet.piles.map((pile) =>
      pile.map(({ card, evidence }) => (evidence.confidence >= READING.sure ? card : null)),
    );
    const seen = sure.flat().filter((card) => card !== null);
    const tops = sure.map((pile) => pile.at(-1) ?? null);
    return !!this.book.game.provesStall?.(tops, seen, this.book.rules);
  }
}
