import type { FoundStack } from '../vision/stack-finder';
import { findDeal, nearest, untidiness, type Place } from './layout';

/** A hand on one stack can leave four others in a row, but not for long, and not with two faces up. */
const RIVAL_MS = { faceDown: 2000, turned: 400 };
// In card lengths.
const STILL = 0.12;
const SAME_STACK = 0.4;

/** Backs are lying still as if dealt, yet they make no row. */
export const lacksItsRow = (found: FoundStack[], earlier: FoundStack[]): boolean =>
  found.filter((stack) => stack.faceDown && nearest(earlier, stack, STILL)).length >= 3 &&
  !findDeal(found);

/** Decides which four stacks are the deal, while the dealer may still be at work. */
export class DealChoice {
  private chosen: { deal: Place[]; untidiness: number } | null = null;
  private rivalSince: number | null = null;

  /** Another row of stacks has been seen, so the table should be looked at again. */
  get contested(): boolean {
    return this.rivalSince !== null;
  }

  /** A stack of the chosen row has gone, so any other row is better. */
  discredit(): void {
    if (this.chosen) this.chosen.untidiness = Infinity;
  }

  /** The deal to watch from now on, if one that has lain still since `earlier` beats the chosen one. */
  weigh(found: FoundStack[], earlier: FoundStack[], t: number): FoundStack[] | null {
    const deal = findDeal(found);
    if (!deal) this.rivalSince = null;
    if (!deal?.every((stack) => nearest(earlier, stack, STILL))) return null;
    const { chosen } = this;
    const moved = chosen?.deal.some((stack) => !nearest(deal, stack, SAME_STACK));
    this.rivalSince = moved ? (this.rivalSince ?? t) : null;
    const turned = !deal[1].faceDown && !deal[2].faceDown;
    const lasted = t - (this.rivalSince ?? t) >= RIVAL_MS[turned ? 'turned' : 'faceDown'];
    if (chosen && !(moved && (lasted || untidiness(deal) < chosen.untidiness))) return null;
    this.chosen = { deal, untidiness: untidiness(deal) };
    this.rivalSince = null;
    return deal;
  }
}
