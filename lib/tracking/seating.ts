import { likeliest, softmax } from '../vision/chances';
import { BEARINGS } from './evidence';
import { ARM, ORIGIN } from './fitted';
import { bearingsBy, weighted, type Trip } from './trips';
import { SEAT } from './tuning';

const TAU = 2 * Math.PI;
const CUES = ['arm', 'origin'] as const;
const WEIGHTS = { arm: ARM, origin: ORIGIN };
const EVERY_WEIGHT = { ...ARM, ...ORIGIN };
const TRIPS_KEPT = 120;
const ROUNDS = 4;

type Bearings = Record<(typeof CUES)[number], number>;

/** The shortest turn from one bearing to another. */
const turnBetween = (from: number, to: number): number =>
  to - from - TAU * Math.round((to - from) / TAU);

/** The middle of the likeliest bearings. */
function peakOf(chances: readonly number[]): number {
  const top = likeliest(chances);
  let [sum, total] = [0, 0];
  for (let off = -4; off <= 4; off++) {
    const chance = chances[(top + off + BEARINGS) % BEARINGS];
    [sum, total] = [sum + off * chance, total + chance];
  }
  return ((top + sum / total) * TAU) / BEARINGS;
}

/**
 * Where each player's arm lies and hand sets off from, learned as they play. A left-hander's arm can
 * lie just where the neighbour's right arm does, but their hands come from apart.
 */
export class Seating {
  private places: number[];
  private seats!: Bearings[];
  /** Two seats lie across the row of piles or the picture. More may be turned by any angle, unless placed. */
  private isFixed: boolean;
  private turn = 0;
  private trips: Bearings[] = [];

  /** Seat 0 is at the bottom, and the rest follow clockwise. */
  constructor(private readonly players: number) {
    this.places = Array.from({ length: players }, (_, seat) => TAU / 4 + (seat * TAU) / players);
    this.isFixed = false;
    this.fit();
  }

  /** The players have said where they sit, or a card has shown it. */
  get isKnown(): boolean {
    return this.isFixed || this.trips.length > 0;
  }

  place(bearings: number[]): void {
    [this.places, this.isFixed, this.turn] = [bearings, true, 0];
    this.fit();
  }

  /** Two players have each taken the other's place. */
  changeEnds(): void {
    this.places = this.places.toReversed();
    this.fit();
  }

  /** For each seat, the strongest of each sign near the seat's own bearings. */
  signsOf(trip: Trip): Record<keyof Trip, number>[] {
    const signs = this.seats.map(() => ({}) as Record<keyof Trip, number>);
    for (const cue of CUES) {
      const names = Object.keys(WEIGHTS[cue]) as (keyof Trip)[];
      for (let i = 0; i < BEARINGS; i++) {
        // A sign is spread more widely than the bearing at which it peaks.
        const near = this.seats.map((seat) =>
          Math.sqrt(this.nearness(seat[cue], (i * TAU) / BEARINGS)),
        );
        const total = near.reduce((sum, value) => sum + value);
        signs.forEach((own, seat) => {
          for (const name of names)
            own[name] = Math.max(own[name] ?? 0, (trip[name][i] * near[seat]) / total);
        });
      }
    }
    return signs;
  }

  /** The chance that each seat made this trip. */
  chances(trip: Trip): number[] {
    const logits = this.signsOf(trip).map((signs) => weighted(EVERY_WEIGHT, (name) => signs[name]));
    return softmax(logits).map((own) => (1 - SEAT.misled) * own + SEAT.misled / this.players);
  }

  learn(trip: Trip): void {
    const [arm, origin] = CUES.map((cue) => peakOf(bearingsBy(WEIGHTS[cue], trip)));
    this.trips = [...this.trips.slice(1 - TRIPS_KEPT), { arm, origin }];
    this.fit();
  }

  /** A Student's t, since an elbow or a shadow now and then throws a bearing far out. */
  private nearness(expected: number, seen: number): number {
    const spreads = turnBetween(expected, seen) / (SEAT.spread * (TAU / this.players));
    return 1 / (1 + (spreads * spreads) / 5) ** 3;
  }

  /** All the trips are shared out afresh, so that an early mistake is not kept. */
  private fit(): void {
    const { players, trips } = this;
    if (!this.isFixed && trips.length > 0) {
      const sumOf = (part: (angle: number) => number): number =>
        trips.reduce((sum, { origin }) => sum + part(players * (origin - this.places[0])), 0);
      const phase = Math.atan2(sumOf(Math.sin), sumOf(Math.cos) + 0.5);
      this.turn += turnBetween(players * this.turn, phase) / players;
    }
    const expected = this.places.map((place) => ({
      origin: place + this.turn,
      arm: place + this.turn + SEAT.rightArm,
    }));
    let seats = expected;
    for (let round = 0; round < ROUNDS; round++) {
      const sums = seats.map(() => ({ arm: 0, origin: 0, weight: 0 }));
      for (const trip of trips) {
        // Hands tell the neighbours apart before it is known which arm each uses.
        const fits = seats.map(
          (seat) =>
            this.nearness(seat.origin, trip.origin) *
            (round > 0 ? this.nearness(seat.arm, trip.arm) : 1),
        );
        const total = fits.reduce((sum, fit) => sum + fit, SEAT.misled);
        fits.forEach((fit, seat) => {
          sums[seat].weight += fit / total;
          for (const cue of CUES)
            sums[seat][cue] += (fit / total) * turnBetween(expected[seat][cue], trip[cue]);
        });
      }
      seats = expected.map(({ arm, origin }, seat) => ({
        arm: arm + sums[seat].arm / (sums[seat].weight + 0.5),
        origin: origin + sums[seat].origin / (sums[seat].weight + 1),
      }));
    }
    this.seats = seats;
  }
}
