import { sigmoid, softmax } from '../vision/chances';
import type { Patch } from '../vision/sampling';
import { SidePile } from './side-pile';

/** What the motion of one frame says about one centre pile. Shares are of a stack's middle. */
export interface Activity {
  t: number;
  moving: number;
  covered: number;
  /** For each seat, how plainly an arm joins it to the pile. */
  reach: readonly number[];
  /** For each seat, how far its way the motion round the pile lies, in card lengths. */
  approach?: readonly number[];
  /** The share of the side pile next to it that is covered. */
  side: number;
  sideMoving: number;
  /** The side pile, in frames in which it lies still. */
  sideLook?: Patch;
}

const MEMORY_MS = 6000;
const ARRIVED = 0.7;
const LEFT = 0.5;
/** A flip's hand is on the side pile within this long before its card lands. */
const FLIP_MS = 900;
/** Log odds for a flip when the side pile has changed, and when it plainly has not. */
const SIDE_CHANGED = 3.5;
const SIDE_UNCHANGED = -2;
/** Log odds for a seat: by its arm's plainness, and by each card length that a sign lies its way. */
const REACH_WEIGHT = 5;
const GRIP_WEIGHT = 6.8;
const APPROACH_WEIGHT = 3.7;
/** The chance that the signs mislead altogether. */
const MISLED = 0.004;
/** How fast the signs fade, either way from a card's first sighting. */
const ARRIVAL_MS = 300;
const MOTION_MS = 120;
const GRIP_MS = 120;
/** A hand over more of a card than this says no more about whose it is. */
const FIRM_GRIP = 0.2;
const FAINT = 0.02;
const [FRAME_MS, LONGEST_STEP_MS] = [33, 120];

/** With weights that are small beside `FAINT`, the mean shrinks to nothing. */
function weightedMean<T extends { weight: number }>(
  items: readonly T[],
  valueOf: (item: T) => number,
): number {
  const total = items.reduce((sum, { weight }) => sum + weight, FAINT);
  return items.reduce((sum, item) => sum + (item.weight * valueOf(item)) / total, 0);
}

/** The recent comings and goings of hands at one pile. */
export class Visits {
  private readonly sidePile = new SidePile();
  private frames: Activity[] = [];
  private trips: { seat: number; from: number; until: number }[] = [];
  private grips: { t: number; place: readonly number[]; cover: number }[] = [];

  record({ sideLook, ...activity }: Activity): void {
    const { t, reach, covered } = activity;
    if (sideLook) this.sidePile.see(t, sideLook);
    this.frames.push(activity);
    while (this.frames[0].t < t - MEMORY_MS) this.frames.shift();
    this.trips = this.trips.filter(({ until }) => until > t - MEMORY_MS);
    reach.forEach((plainness, seat) => {
      const open = this.trips.find((trip) => trip.seat === seat && trip.until === Infinity);
      if (open && plainness < LEFT) open.until = t;
      if (!open && plainness > ARRIVED && covered > 0.1)
        this.trips.push({ seat, from: t, until: Infinity });
    });
  }

  get handIsThere(): boolean {
    return this.trips.some(({ until }) => until === Infinity);
  }

  /** Whether a hand that was there by `t` still is. */
  staysSince(t: number): boolean {
    return this.trips.some(({ from, until }) => from <= t && until === Infinity);
  }

  /** The trips that began after `from` and no later than `until`. */
  count(from: number, until: number): number {
    return this.seatsOfTrips(from, until).length;
  }

  /** Whose they were, in order. */
  seatsOfTrips(from: number, until: number): number[] {
    return this.trips
      .filter((trip) => trip.from > from && trip.from <= until)
      .map(({ seat }) => seat);
  }

  /** Whether anything moved over the pile just before `t`. */
  stirred(t: number): boolean {
    return this.timeWhen(t - 600, t, ({ moving }) => moving > 0.05) > 0;
  }

  /** Whether this seat's hand stayed at the pile for all of this time. */
  stayed(seat: number, from: number, until: number): boolean {
    return this.trips.some(
      (trip) => trip.seat === seat && trip.from <= from && trip.until >= until,
    );
  }

  /** How long the pile was mostly covered between two times. */
  hiddenMs(from: number, until: number): number {
    return this.timeWhen(from, until, ({ covered }) => covered > 0.3);
  }

  /** Notes where a hand lies on the pile's top card, and how much of the card it covers. */
  noteGrip(t: number, place: readonly number[], cover: number): void {
    this.grips = [...this.grips.filter((grip) => grip.t > t - MEMORY_MS), { t, place, cover }];
  }

  /**
   * The chance that each seat laid a card that was first seen at rest at `t`, on one that was last
   * seen at `since`. The loser of a race reaches the pile too, so what counts is whose arm was there
   * as the pile was being covered, and whose hand was the first on this card.
   */
  seatChances(t: number, since = -Infinity): number[] {
    const arrival = this.frames.flatMap((frame, i) => {
      if (frame.t <= since || frame.t > t) return [];
      const before = this.frames[i - 1] ?? frame;
      const rise = Math.max(0, frame.covered - before.covered);
      const motion = (frame.moving ** 2 * Math.min(LONGEST_STEP_MS, frame.t - before.t)) / FRAME_MS;
      return { ...frame, rise, motion };
    });
    const fading = (at: number, ms: number): number => Math.exp(-Math.abs(at - t) / ms);
    const rising = arrival.map((it) => ({ ...it, weight: it.rise * fading(it.t, ARRIVAL_MS) }));
    const moving = arrival.map((it) => ({ ...it, weight: it.motion * fading(it.t, MOTION_MS) }));
    const grips = this.grips
      .filter((grip) => grip.t >= t)
      .map((grip) => ({
        ...grip,
        weight: Math.min(grip.cover, FIRM_GRIP) * fading(grip.t, GRIP_MS),
      }));
    const odds = this.frames[0].reach.map(
      (_, seat) =>
        REACH_WEIGHT * weightedMean(rising, ({ reach }) => reach[seat]) +
        APPROACH_WEIGHT * weightedMean(moving, ({ approach }) => approach?.[seat] ?? 0) +
        GRIP_WEIGHT * weightedMean(grips, ({ place }) => place[seat]),
    );
    return softmax(odds).map((chance) => MISLED / odds.length + (1 - MISLED) * chance);
  }

  /**
   * A flip's hand dwells on the side pile before it goes to the centre. A play's arm may cross the
   * side pile too, but only on its way, or with its hand already on the centre pile. Surer still
   * is whether the side pile looks as it did, when it can be seen in time.
   */
  fromSidePile(t: number, previousLanding: number): number {
    const from = Math.max(t - FLIP_MS, previousLanding + 100);
    const frames = this.frames.filter((frame) => frame.t > from && frame.t <= t);
    if (frames.length === 0) return 0.5;
    const dwell = this.timeWhen(
      from,
      t - 60,
      ({ side, sideMoving, moving }) => side > 0.03 && sideMoving > 0.1 && moving < 0.15,
    );
    const armLiesAcross = frames[frames.length - 1].side > 0.5;
    const byPath = Math.min(3.2, (dwell - 70) / 18) - (armLiesAcross ? 3 : 0);
    const longAgo = Math.max(t - 1.5 * FLIP_MS, previousLanding);
    const touched = this.timeWhen(longAgo, t, ({ sideMoving }) => sideMoving > 0.2) > 0;
    if (touched && this.sidePile.changed(previousLanding, from))
      return sigmoid(Math.max(0, byPath) + SIDE_CHANGED);
    return sigmoid(byPath + (this.sidePile.isAsItWas(longAgo, t) ? SIDE_UNCHANGED : 0));
  }

  private timeWhen(from: number, until: number, test: (frame: Activity) => boolean): number {
    return this.frames.reduce((total, frame, i) => {
      const counts = i > 0 && frame.t > from && frame.t <= until && test(frame);
      return counts ? total + Math.min(LONGEST_STEP_MS, frame.t - this.frames[i - 1].t) : total;
    }, 0);
  }
}
