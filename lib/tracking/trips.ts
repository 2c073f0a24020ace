import { sigmoid, softmax } from '../vision/chances';
import { bearingOf, minus, type Point } from '../vision/image/geometry';
import { BEARINGS, type PileEvidence } from './evidence';
import { FLIP, type ARM, type ORIGIN } from './fitted';
import { SIGHTING, TIMING } from './tuning';

export type Moment = PileEvidence & { t: number };

/** The frames in which a card came to a pile. It touched somewhere between the two times. */
export interface Arrival {
  /** The first frame in which the card before it could not be read. */
  hiddenAt: number;
  /** The first in which it could be, even in the air. Whoever had it then has it still. */
  shownAt: number;
  /** The frames that show it. */
  shown: Moment[];
}

/** What speaks for each bearing as that of the arm which brought a card, or of where its hand set off. */
export type Trip = Record<keyof typeof ARM | keyof typeof ORIGIN, Float32Array>;

/** The quickest hand crosses the rings in this time, and a slow one the inner three. */
const COMING_MS = 300;
/** From a hand first hiding a pile to its card touching. */
const LANDING_MS = 100;
/** A turned card is lifted from its side pile in this span before it touches. */
const LIFTING = [-1000, -150];

/** With this share of it covered, a pile may have a new card on it. */
const HIDDEN = 0.4;

export const weighted = <Name extends string>(
  weights: Record<Name, number>,
  sign: (name: Name) => number,
): number => {
  let sum = 0;
  for (const name in weights) sum += weights[name] * sign(name);
  return sum;
};

const within = (moments: readonly Moment[], t: number, [from, until]: number[]): Moment[] =>
  moments.filter((moment) => moment.t >= t + from && moment.t <= t + until);

const byBearing = (value: (bearing: number) => number): Float32Array =>
  new Float32Array(BEARINGS).map((_, bearing) => value(bearing));

/** An arm is wider than one bearing, and its middle is what counts. */
const smoothed = (values: Float32Array): Float32Array =>
  byBearing((i) =>
    [-2, -1, 0, 1, 2].reduce(
      (sum, off) => sum + (values[(i + off + BEARINGS) % BEARINGS] * (3 - Math.abs(off))) / 9,
      0,
    ),
  );

/** The mean, over some frames and over the rings of a hand, of each bearing's cover. */
const handIn = (moments: readonly Moment[]): Float32Array =>
  smoothed(
    byBearing((i) =>
      moments.reduce(
        (sum, { arms }) => sum + (arms[i] + arms[BEARINGS + i]) / 2 / moments.length,
        0,
      ),
    ),
  );

/** The front of a hand that is on its way: newly covered, with nothing nearer to the pile. */
function frontIn(moments: readonly Moment[], rings: number): Float32Array {
  const fronts = new Float32Array(rings * BEARINGS);
  moments.slice(1).forEach(({ arms }, i) => {
    for (let cell = 0; cell < fronts.length; cell++) {
      const nearer = Math.max(arms[cell - BEARINGS] ?? 0, arms[cell - 2 * BEARINGS] ?? 0);
      fronts[cell] = Math.max(fronts[cell], (arms[cell] - moments[i].arms[cell]) * (1 - nearer));
    }
  });
  const sums = new Float32Array(BEARINGS);
  fronts.forEach((front, cell) => (sums[cell % BEARINGS] += front / rings));
  return smoothed(sums);
}

const towards = (step: Point, most: number): Float32Array => {
  const [bearing, length] = [bearingOf(step), Math.min(most, Math.hypot(step.x, step.y))];
  return byBearing((i) => (length / most) * Math.cos((2 * Math.PI * i) / BEARINGS - bearing));
};

/** A flat hand shows its card only as it goes, so the card touched soon after that hand hid the pile. */
export const touchOf = ({ hiddenAt, shownAt }: Arrival): number =>
  Math.min(shownAt, hiddenAt + LANDING_MS);

export function tripOf(moments: readonly Moment[], arrival: Arrival): Trip {
  const { hiddenAt, shownAt, shown } = arrival;
  const touch = touchOf(arrival);
  const at = (t: number): Moment[] => moments.filter((moment) => moment.t <= t).slice(-1);
  const holds = within(shown, shownAt, [0, SIGHTING.firstMs - 1]).map(({ look }) => look!);
  // A hand that is first seen on its way back says less of where it came from.
  const fresh = Math.exp((touch - shownAt) / COMING_MS);
  const grips = holds
    .flatMap(({ grip, cover }) => (grip ? { grip, firm: Math.min(1, cover / 0.2) } : []))
    .slice(0, 2)
    .map(({ grip, firm }) => towards(grip, 0.3).map((sign) => firm * sign));
  const poses = holds.map(({ top }) => top!.pose);
  const flight = poses.length > 1 ? minus(poses[0], poses[poses.length - 1]) : { x: 0, y: 0 };
  const { slackMs } = TIMING;
  return {
    grip: byBearing((i) => grips.reduce((sum, grip) => sum + (fresh * grip[i]) / grips.length, 0)),
    showing: handIn(at(shownAt)),
    coming: frontIn(within(moments, hiddenAt, [-COMING_MS, 0]), 3),
    closing: frontIn(within(moments, hiddenAt, [0, 2 * LANDING_MS]), 4),
    hiding: handIn(within(moments, hiddenAt, [-slackMs, shownAt - hiddenAt + slackMs])),
    touching: handIn(at(touch)),
    flight: towards(flight, 0.2).map((sign) => fresh * sign),
  };
}

/** For each bearing, its chance by these of a trip's signs. */
export const bearingsBy = (weights: Partial<Record<keyof Trip, number>>, trip: Trip): number[] =>
  softmax(
    byBearing((i) => weighted(weights as Record<keyof Trip, number>, (name) => trip[name][i])),
  );

/** For how long before `t` the arm at this bearing had been on the pile. */
export const stayAt = (moments: readonly Moment[], t: number, bearing: number): number =>
  t -
  (within(moments, t, [LIFTING[0], 0]).findLast(({ arms }) => smoothed(arms)[bearing] < HIDDEN)
    ?.t ?? -Infinity);

/** What says that a card came from the side pile. Null if that is out of view. */
export function flipSigns(
  moments: readonly Moment[],
  t: number,
  pile: number,
  trip: Trip,
): Record<keyof typeof FLIP, number> | null {
  const side = pile === 0 ? BEARINGS / 2 : 0;
  const stirs = within(moments, t, LIFTING).flatMap(({ side }) => side ?? []);
  if (stirs.length === 0) return null;
  return {
    always: 1,
    dwell: stirs.filter((stir) => stir > 0.15).length / stirs.length,
    // The root, since a dim or distant side pile shows little of its stir.
    lately: Math.max(
      0,
      ...within(moments, t, [-2 * COMING_MS, 0]).map((moment) => Math.sqrt(moment.side ?? 0)),
    ),
    between: Math.max(
      0,
      ...within(moments, t, [-COMING_MS, 0]).map(({ arms }) => smoothed(arms)[side]),
    ),
    flight: trip.flight[side],
  };
}

/** No sign is believed beyond this, since the rendered hands are tidier than real ones. */
const DOUBT = 0.025;

export function flipOdds(signs: ReturnType<typeof flipSigns>): number {
  const chance = signs ? sigmoid(weighted(FLIP, (name) => signs[name])) : 0.5;
  return (chance + DOUBT) / (1 - chance + DOUBT);
}
