import { NEARBY, type LyingCard } from './lying-card';
import type { Sight } from './passing-cards';

/** A hand over more of a card than this has hold of it. */
export const HOLD = 0.15;
/** A hand that brings a card hides the top one sooner than this. */
const TAKING_MS = 120;
/** What lay beneath shows this soon after the hand was last seen on the card. */
const LIFTING_MS = 300;
const MEMORY_MS = 1000;

/** A hand on a pile's top card, after that card has lain free. */
export class Handling<C> {
  private sights: (Sight<C> & { top: C })[] = [];

  note(sight: Sight<C>, top: LyingCard<C> | undefined): void {
    const { t, reading } = sight;
    this.sights = this.sights.filter((earlier) => earlier.t > t - MEMORY_MS);
    const onTop =
      top?.freeViews && reading.likely.includes(top.card) && top.liesAt(reading, NEARBY);
    if (onTop && reading.hand.cover > HOLD) this.sights.push({ ...sight, top: top.card });
  }

  /** Whether a hand took hold of `top` just before the card that `shows` at `t`, and not of that one. */
  lifted(top: C, shows: C, t: number): boolean {
    const times = this.sights
      .filter((sight) => sight.top === top && !sight.reading.likely.includes(shows))
      .map((sight) => sight.t);
    const last = Math.max(...times);
    return t - last < LIFTING_MS && last - Math.min(...times) >= TAKING_MS;
  }
}

/** Whether a card was plainly in a hand in any of its sights. */
export const wasCarried = <C>(sights: readonly Sight<C>[], card: C): boolean =>
  sights.some(({ reading }) => reading.likely[0] === card && reading.hand.cover > 1.5 * HOLD);
