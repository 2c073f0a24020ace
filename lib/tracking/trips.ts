import { sigmoid, softmax } from '../vision/chances';
import { bearingOf, minus, type Point } from '../vision/image/geometry';
import { BEARINGS, RINGS, type PileEvidence } from './evidence';
import { ARM, FLIP, ORIGIN } from './fitted';
import type { Sighting } from './sighting';

export type Moment = PileEvidence & { t: number };

/** For each bearing, the chance that the arm which brought a card lay there, and that its hand set off from there. */
export type Trip = Record<'arm' | 'origin', number[]>;

export type TripSigns = Record<keyof typeof ARM, Float32Array>;

/** Spans of time, in milliseconds from when a card touched. */
const BEFORE = [-800, -350];
const COMING = [-350, -100];
const LANDING = [-100, 110];
/** A turned card is lifted from its side pile in this span. */
const LIFTING = [-1000, -150];

const LONGEST_DWELL_MS = 1500;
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

function meanCover(moments: readonly Moment[]): Float32Array {
  const cover = new Float32Array(RINGS * BEARINGS);
  for (const { arms } of moments)
    for (let i = 0; i < cover.length; i++) cover[i] += arms[i] / moments.length;
  return cover;
}

const towards = (step: Point, most: number): Float32Array => {
  const [bearing, length] = [bearingOf(step), Math.min(most, Math.hypot(step.x, step.y))];
  return byBearing((i) => (length / most) * Math.cos((2 * Math.PI * i) / BEARINGS - bearing));
};

/** A flat hand shows its card only as it goes, so the card touched soon after that hand hid the pile. */
export function touchBefore(moments: readonly Moment[], seenAt: number): number {
  const shown = within(moments, seenAt, [-LONGEST_DWELL_MS, -1]).findLast(
    ({ stir, look }) => stir < HIDDEN || (look?.shows === 'face' && look.cover < HIDDEN),
  );
  return Math.min(seenAt, (shown?.t ?? seenAt) - 2 * COMING[1]);
}

/** What speaks for each bearing, for a card that touched at `t`. */
export function tripSigns(moments: readonly Moment[], t: number, sighting?: Sighting): TripSigns {
  const [before, coming, landing] = [BEFORE, COMING, LANDING].map((span) =>
    meanCover(within(moments, t, span)),
  );
  const over = (rings: number[], value: (cell: number) => number): Float32Array =>
    smoothed(
      byBearing(
        (i) => rings.reduce((sum, ring) => sum + value(ring * BEARINGS + i), 0) / rings.length,
      ),
    );
  const [hand, forearm] = [
    [0, 1],
    [2, 3, 4],
  ];
  const [near, far] = [hand, forearm].map((rings) => over(rings, (cell) => landing[cell]));

  // The front of a hand that is on its way: newly covered, with nothing nearer to the pile.
  const fronts = new Float32Array(RINGS * BEARINGS);
  const way = within(moments, t, [BEFORE[1] - 200, 0]);
  way.forEach(({ arms }, i) => {
    for (let cell = BEARINGS; i > 0 && cell < fronts.length; cell++) {
      const nearer = Math.max(
        arms[cell - BEARINGS],
        cell < 2 * BEARINGS ? 0 : arms[cell - 2 * BEARINGS],
      );
      fronts[cell] = Math.max(fronts[cell], (arms[cell] - way[i - 1].arms[cell]) * (1 - nearer));
    }
  });

  const holds = sighting?.holds ?? [];
  // A hand that is first seen on its way back says less of where it came from.
  const fresh = Math.exp((t - (sighting?.from ?? t)) / -COMING[0]);
  const gripped = holds.filter(({ grip }) => grip).slice(0, 2);
  const grips = gripped.map(({ grip }) => towards(grip!, 0.3));
  const grip = (firmness: (cover: number) => number): Float32Array =>
    byBearing((i) =>
      gripped.reduce(
        (sum, { cover }, k) => sum + (firmness(cover) * grips[k][i]) / gripped.length,
        0,
      ),
    );
  const flight =
    holds.length > 1 ? minus(holds[0].pose, holds[holds.length - 1].pose) : { x: 0, y: 0 };
  return {
    hand: near,
    forearm: far,
    joined: byBearing((i) => Math.sqrt(near[i] * far[i])),
    handCame: over(hand, (cell) => Math.max(0, landing[cell] - before[cell])),
    forearmCame: over(forearm, (cell) => Math.max(0, landing[cell] - before[cell])),
    closing: over([0, 1, 2], (cell) => landing[cell] - coming[cell]),
    front: over([1, 2, 3, 4], (cell) => fronts[cell]),
    beside: grip(() => fresh),
    grip: grip((cover) => fresh * Math.min(1, cover / 0.2)),
    flight: towards(flight, 0.2).map((sign) => fresh * sign),
  };
}

export function tripOf(signs: TripSigns): Trip {
  const chances = <Name extends keyof TripSigns>(weights: Record<Name, number>): number[] =>
    softmax(byBearing((i) => weighted(weights, (name) => signs[name][i])));
  return { arm: chances(ARM), origin: chances(ORIGIN) };
}

/** For how long before `t` the arm at this bearing had been on the pile. */
export const stayAt = (moments: readonly Moment[], t: number, bearing: number): number =>
  t -
  (within(moments, t, [BEFORE[0], 0]).findLast(({ arms }) => smoothed(arms)[bearing] < HIDDEN)?.t ??
    -Infinity);

/** What says that a card came from the side pile. Null if that is out of view. */
export function flipSigns(
  moments: readonly Moment[],
  t: number,
  pile: number,
  trip: TripSigns,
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
      ...within(moments, t, [BEFORE[1] - 200, 0]).map((moment) => Math.sqrt(moment.side ?? 0)),
    ),
    between: Math.max(
      0,
      ...within(moments, t, [COMING[0], 0]).map(({ arms }) => smoothed(arms)[side]),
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
