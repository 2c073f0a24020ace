import { approachTo } from '../tracking/arms';
import type { Place } from '../tracking/layout';
import { NO_HAND, type FaceReading, type Identify } from '../tracking/lying-card';
import type { Observation } from '../tracking/observations';
import { PileTracker } from '../tracking/pile-tracker';
import { Visits } from '../tracking/visits';
import { ZONE_IN_CARDS } from '../vision/card-reader';
import { excerptOf, type Excerpt } from '../vision/change';
import {
  between,
  centreOf,
  distance,
  dot,
  mapQuad,
  minus,
  plus,
  sizeOf,
  square,
} from '../vision/geometry';
import type { Point, Quad } from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import { FRAMED, type Reading } from '../vision/reading';

/** The radius of a stack's middle, in card lengths. */
export const CORE = 0.5;
const READ_GAP_MS = 60;
/** Looks at a picture that hasn't changed, each from another angle. */
const RETRIES = 7;
/** A few slower ones follow, in case an arm seemed to linger. */
const LATE_RETRIES = 5;
const LATE_GAP_MS = 250;
const QUIET = 0.015;
/** The most of a pile that may move while it is read. More moves between the frames of a slow camera. */
const RESTING = { share: 0.33, slowShare: 0.5, slowMs: 80 };

/** A reader of either game's cards. */
export interface PileReader<C> {
  read(picture: Picture, zone: Quad, tries?: number, earlier?: Excerpt): Promise<Reading<C>>;
}

export interface Surroundings<C> {
  /** For each seat, a unit step towards it. */
  towardsSeats: Point[];
  /** For each seat, how plainly an arm joins it to the pile now. */
  reach(pile: Place): number[];
  /** The face-down stack from which cards are turned onto the pile. */
  side?: Place;
  other?: WatchedPile<C>;
}

/** One centre pile: decides when reading it can matter, and hands the readings to its tracker. */
export class WatchedPile<C> {
  readonly tracker: PileTracker<C>;
  /** Since when its place has shown bare table or a back, and since when nothing that can be read. */
  bareSince: number | null = null;
  hiddenSince: number | null = null;
  moving = 0;
  /** Whether a card of the other game lay on top when the pile was last seen clear. */
  otherDeck = false;
  private readonly visits = new Visits();
  private lastRead: { t: number; colours: Float32Array } | null = null;
  /** The pile when its top card was last seen with no hand on it. */
  private lastFree: { colours: Float32Array; excerpt: Excerpt } | null = null;
  private stirred = true;
  private retries = 0;

  constructor(
    index: number,
    public place: Place,
    private readonly field: MotionField,
    nextId: () => number,
    identify: Identify<C>,
  ) {
    this.tracker = new PileTracker(index, this.visits, nextId, identify);
  }

  /** The camera moved. */
  shift(by: Point): void {
    this.place = { ...this.place, centre: plus(this.place.centre, by) };
    for (const card of this.tracker.cards)
      card.outline = mapQuad(card.outline, (corner) => plus(corner, by));
    this.lastRead = this.lastFree = this.bareSince = null;
  }

  async watch(
    reader: PileReader<C>,
    frame: Picture,
    t: number,
    round: Surroundings<C>,
  ): Promise<Observation<C>[]> {
    const { field, place } = this;
    const core = field.cellsWithin(place.centre, CORE * place.size);
    const covered = shareOf(core, (cell) => field.covered[cell]);
    this.moving = shareOf(core, (cell) => field.moving[cell]);
    const side = round.side ? field.cellsWithin(round.side.centre, CORE * round.side.size) : [];
    this.visits.record({
      t,
      moving: this.moving,
      covered,
      reach: covered > 0.03 ? round.reach(place) : round.towardsSeats.map(() => 0),
      approach: this.moving > QUIET ? approachTo(field, place, round.towardsSeats) : undefined,
      side: shareOf(side, (cell) => field.covered[cell]),
      sideMoving: shareOf(side, (cell) => field.moving[cell]),
    });
    if (!this.isDue(t, core)) return [];
    const zone = square(place.centre, place.size * ZONE_IN_CARDS, this.retries * 0.7);
    const reading = await reader.read(frame, zone, 2, this.lastFree?.excerpt);
    return this.interpret(t, reading, frame, core, round);
  }

  private isDue(t: number, core: number[]): boolean {
    const { field, lastRead, moving } = this;
    if (moving > QUIET) this.stirred = true;
    if (lastRead && t - lastRead.t < READ_GAP_MS) return false;
    const changed = lastRead ? field.changedSince(lastRead.colours, core) : 1;
    const { curious } = this.tracker;
    const arrived = shareOf(core, (cell) => field.covered[cell] && !field.moving[cell]) > 0.1;
    const cameToRest = moving <= QUIET && changed > (this.stirred ? 0 : 0.06);
    const resting = field.stepMs < RESTING.slowMs ? RESTING.share : RESTING.slowShare;
    const partlyAtRest = changed > 0.05 && moving < resting && (arrived || curious);
    const late = t - (lastRead?.t ?? t) >= LATE_GAP_MS;
    const retries = RETRIES + (late ? LATE_RETRIES : 0);
    if (cameToRest || partlyAtRest) this.retries = 0;
    else if (curious && moving <= QUIET && this.retries < retries) this.retries++;
    else return false;
    this.stirred = moving > QUIET;
    this.lastRead = { t, colours: field.colours.slice() };
    return true;
  }

  private interpret(
    t: number,
    reading: Reading<C>,
    frame: Picture,
    core: number[],
    round: Surroundings<C>,
  ): Observation<C>[] {
    const { field, place, tracker } = this;
    const free = reading.hand.cover < NO_HAND;
    const clear = free && this.moving < 0.04;
    const bare = reading.state === 'empty' || reading.state === 'back';
    const face = !bare && this.isOwnFace(reading, round) ? reading : null;
    this.bareSince = bare && clear ? (this.bareSince ?? t) : null;
    this.hiddenSince = bare || (face && face.framing >= FRAMED) ? null : (this.hiddenSince ?? t);
    if (clear) this.otherDeck = reading.otherDeck === true;
    if (bare && clear) tracker.seeNoFace();
    // With one pile swept away, whatever turns up on the other is gathering.
    if (!face || (round.other?.tracker.top && round.other.bareSince !== null)) return [];

    const hand = reading.hand.centre;
    const centre = centreOf(face.outline);
    const grip =
      hand && round.towardsSeats.map((step) => dot(minus(hand, centre), step) / place.size);
    const changed = this.lastFree ? field.changedSince(this.lastFree.colours, core) : 1;
    const observations = tracker.see({ t, reading: face, clear, changed, grip });
    if (tracker.confirmedAt === t && tracker.top) {
      const { outline } = tracker.top;
      if (free) {
        field.settle(
          field
            .cellsWithin(centreOf(outline), 0.6 * place.size)
            .filter((cell) => !field.moving[cell]),
        );
        this.lastFree = {
          colours: field.colours.slice(),
          excerpt: excerptOf(frame, place.centre, 1.5 * place.size),
        };
      }
      if (observations.some(({ type }) => type === 'landed') || clear) {
        const size = 0.9 * place.size + 0.1 * sizeOf(outline);
        this.place = { centre: between(place.centre, centreOf(outline), 0.2), size };
      }
    }
    return observations;
  }

  private isOwnFace(reading: Reading<C>, { other }: Surroundings<C>): reading is FaceReading<C> {
    if (!reading.outline) return false;
    const centre = centreOf(reading.outline);
    const scale = sizeOf(reading.outline) / this.place.size;
    if (scale <= 0.7 || scale >= 1.4) return false;
    if (!other) return true;
    const nearerHere = distance(centre, this.place.centre) < distance(centre, other.place.centre);
    const slidOver =
      reading.card === other.tracker.top?.card &&
      reading.card !== this.tracker.top?.card &&
      other.hiddenSince !== null;
    return nearerHere && !slidOver;
  }
}
