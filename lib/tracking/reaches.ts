import { likeliest } from '../vision/chances';
import type { Point } from '../vision/geometry';
import { Slant } from '../vision/slant';
import { bearingOf, stepTowards, turnBetween, type Arm } from './bearings';
import type { Grip } from './grips';
import { Seating, type Reach } from './seating';

const MEMORY_MS = 6000;
/** The arm that laid a card is looked for from this long before it was seen at rest, to just after. */
const BEFORE_MS = 450;
const AFTER_MS = 40;
const FADE_MS = 200;
/** Bearings this close, in radians, are one arm's. */
const SAME_ARM = 0.3;
/** A hand comes from no further round than this from its arm. */
const OWN_HAND = 0.72;
/** It is on its way for this long before its card is seen at rest. */
const WAY_MS = 520;
/** An arm as plain as this is as likely as not to be one. */
const DOUBTFUL = 0.42;
/** The chance that the bearing misleads altogether. */
const MISLED = 0.001;
/** Beside a grip, the tracker's rough chances count only to this power. */
const ROUGH = 0.3;
/** The chance that the arm of a hand on a card went unseen, however plain another was. */
const UNSEEN = 0.1;
/** An arm that has laid its card and not yet gone seldom holds another, so it counts for this much. */
const SPENT = 0.02;
/** An arm that is not seen for this long has gone. */
const GONE_MS = 150;
/** A sighting this soon before a card's may be of that same card in the air. */
const IN_FLIGHT_MS = 140;

type ArmView = Arm & { t: number; seat: number };

const isSameArm = (a: { bearing: number }, b: { bearing: number }): boolean =>
  Math.abs(turnBetween(a.bearing, b.bearing)) < SAME_ARM;

/** The arms that came to a pile lately, among seats on every side of it. */
export class Reaches {
  /** Seats lie evenly round the table, not round a slanted picture, so bearings are the table's. */
  slant = new Slant();
  private seating: Seating;
  private arms: ArmView[] = [];
  private approaches: { t: number; bearing: number }[] = [];
  /** The arm that most likely laid the last card. */
  private lastLaid: { t: number; bearing: number } | null = null;

  constructor(players: number) {
    this.seating = new Seating(players);
  }

  /** For each seat, a unit step in the picture towards its arm. */
  get towardsArms(): Point[] {
    return this.seating.arms.map((bearing) => this.inPicture(bearing));
  }

  /** ...and towards its place. */
  get towardsPlaces(): Point[] {
    return this.seating.places.map((bearing) => this.inPicture(bearing));
  }

  /** Starts afresh, with each player at this offset from the pile in the picture. */
  seat(offsets: Point[]): void {
    const bearings = offsets.map((offset) => bearingOf(this.slant.onTable(offset)));
    this.seating = new Seating(offsets.length, bearings);
  }

  noteApproaches(t: number, bearings: readonly number[]): void {
    this.approaches = [
      ...this.approaches.filter((approach) => approach.t > t - MEMORY_MS),
      ...bearings.map((bearing) => ({ t, bearing: this.onTable(bearing) })),
    ];
  }

  /** Returns how plainly an arm joins each seat to the pile. An arm keeps the seat that it came with. */
  record(t: number, seen: readonly Arm[]): number[] {
    const recent = this.arms.filter((arm) => arm.t > t - FADE_MS);
    const now = seen.map(({ bearing, plainness }) => {
      const arm = { bearing: this.onTable(bearing), plainness };
      const before = recent.findLast((other) => isSameArm(arm, other));
      return { ...arm, t, seat: before?.seat ?? this.seating.nearest(arm.bearing) };
    });
    this.arms = [...this.arms.filter((arm) => arm.t > t - MEMORY_MS), ...now];
    return this.seating.arms.map((_, seat) =>
      Math.max(0, ...now.filter((arm) => arm.seat === seat).map(({ plainness }) => plainness)),
    );
  }

  /**
   * The chance that each seat laid the card first seen at rest at `t`. The pile's tracker gives
   * `roughly`, which tells one arm from another, and the arm's bearing tells the neighbours apart.
   */
  seatChances(t: number, roughly: readonly number[], grip: Grip | null = null): number[] {
    const spent = this.spentViews(t);
    let left = this.arms
      .filter((arm) => arm.t > t - BEFORE_MS && arm.t <= t + AFTER_MS)
      .map((arm) => ({
        ...arm,
        weight:
          (spent.has(arm) ? SPENT : 1) *
          arm.plainness ** 4 *
          Math.exp(Math.min(0, arm.t - t) / FADE_MS),
      }))
      .sort((a, b) => b.weight - a.weight);
    if (left.length === 0 && !grip) return [...roughly];
    const plainest = Math.max(0, ...left.map(({ plainness }) => plainness));
    const reaches: (Reach & { bearing: number })[] = [];
    while (left.length > 0) {
      const [first] = left;
      const views = left.filter((arm) => isSameArm(arm, first));
      const weight = views.reduce((sum, view) => sum + view.weight, 0);
      const turn = views.reduce(
        (sum, view) => sum + view.weight * turnBetween(first.bearing, view.bearing),
        0,
      );
      const bearing = first.bearing + turn / weight;
      const approaches = this.approaches
        .filter((hand) => hand.t > t - WAY_MS && hand.t <= t)
        .map((hand) => hand.bearing)
        .filter((hand) => Math.abs(turnBetween(bearing, hand)) < OWN_HAND);
      reaches.push({
        bearing,
        approaches,
        chance: weight * roughly[first.seat] ** (grip ? ROUGH : 1),
      });
      left = left.filter((arm) => !views.includes(arm));
    }
    const hold = grip ? { ...grip, bearing: this.onTable(bearingOf(grip.towards)) } : undefined;
    const seen = (1 - MISLED) / (1 + (DOUBTFUL / plainest) ** 12);
    const total = reaches.reduce((sum, { chance }) => sum + chance, 0) || 1;
    const unseen = hold ? [{ bearing: null, chance: total * (1 - seen + UNSEEN) }] : [];
    const seats = this.seating.credit([...reaches, ...unseen], hold);
    this.lastLaid = { t, bearing: this.seating.arms[likeliest(seats)] };
    const trust = hold ? 1 - MISLED : seen;
    return seats.map((chance, seat) => trust * chance + (1 - trust) * roughly[seat]);
  }

  /** The views of the arm that laid the card before the one at `t`, until that arm went. */
  private spentViews(t: number): Set<ArmView> {
    const { lastLaid } = this;
    const views = new Set<ArmView>();
    if (!lastLaid || t - lastLaid.t < IN_FLIGHT_MS) return views;
    let seenAt = lastLaid.t;
    for (const arm of this.arms.filter((arm) => isSameArm(arm, lastLaid))) {
      if (arm.t - seenAt > GONE_MS) break;
      views.add(arm);
      seenAt = Math.max(seenAt, arm.t);
    }
    return views;
  }

  private onTable(bearing: number): number {
    return bearingOf(this.slant.onTable(stepTowards(bearing)));
  }

  private inPicture(bearing: number): Point {
    return stepTowards(bearingOf(this.slant.inPicture(stepTowards(bearing))));
  }
}
