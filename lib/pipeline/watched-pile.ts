import { armReach } from '../tracking/arms';
import type { Place, Row } from '../tracking/layout';
import type { FaceReading } from '../tracking/lying-card';
import type { Observation } from '../tracking/observations';
import { PileTracker } from '../tracking/pile-tracker';
import { Visits } from '../tracking/visits';
import { ZONE_IN_CARDS, type CardReader } from '../vision/card-reader';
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
import type { Point } from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import { FRAMED, type Reading } from '../vision/reading';

/** The radius of a stack's middle, in card lengths. */
export const CORE = 0.5;
const READ_GAP_MS = 60;
/** Looks at a picture that hasn't changed, each from another angle. */
const RETRIES = 5;
const QUIET = 0.015;

export interface Surroundings {
  row: Row;
  side: Place;
  other: WatchedPile;
}

/** One centre pile: decides when reading it can matter, and hands the readings to its tracker. */
export class WatchedPile {
  readonly tracker: PileTracker;
  /** Since when its place has shown bare table or a back, and since when nothing that can be read. */
  bareSince: number | null = null;
  hiddenSince: number | null = null;
  moving = 0;
  private readonly visits = new Visits();
  private lastRead: { t: number; colours: Float32Array } | null = null;
  private lastClear: Float32Array | null = null;
  private stirred = true;
  private retries = 0;
  private unreadable = 0;

  constructor(
    index: number,
    public place: Place,
    private readonly field: MotionField,
    nextId: () => number,
  ) {
    this.tracker = new PileTracker(index, this.visits, nextId);
  }

  /** The camera moved. */
  shift(by: Point): void {
    this.place = { ...this.place, centre: plus(this.place.centre, by) };
    for (const card of this.tracker.cards)
      card.outline = mapQuad(card.outline, (corner) => plus(corner, by));
    this.lastRead = this.bareSince = null;
  }

  async watch(
    reader: CardReader,
    frame: Picture,
    t: number,
    round: Surroundings,
  ): Promise<Observation[]> {
    const { field, place } = this;
    const core = field.cellsWithin(place.centre, CORE * place.size);
    const covered = shareOf(core, (cell) => field.covered[cell]);
    this.moving = shareOf(core, (cell) => field.moving[cell]);
    const side = field.cellsWithin(round.side.centre, CORE * round.side.size);
    this.visits.record({
      t,
      moving: this.moving,
      covered,
      reach: covered > 0.03 ? armReach(field, round.row, place) : [0, 0],
      side: shareOf(side, (cell) => field.covered[cell]),
      sideMoving: shareOf(side, (cell) => field.moving[cell]),
    });
    if (!this.isDue(t, core)) return [];
    const zone = square(place.centre, place.size * ZONE_IN_CARDS, this.retries * 0.7);
    return this.interpret(t, await reader.read(frame, zone), core, round);
  }

  private isDue(t: number, core: number[]): boolean {
    const { field, lastRead, moving } = this;
    if (moving > QUIET) this.stirred = true;
    if (lastRead && t - lastRead.t < READ_GAP_MS) return false;
    const changed = lastRead ? field.changedSince(lastRead.colours, core) : 1;
    const curious = this.tracker.curious || this.unreadable > 0;
    const arrived = shareOf(core, (cell) => field.covered[cell] && !field.moving[cell]) > 0.1;
    const cameToRest = moving <= QUIET && changed > (this.stirred ? 0 : 0.06);
    const partlyAtRest = changed > 0.05 && moving < 0.33 && (arrived || curious);
    if (cameToRest || partlyAtRest) this.retries = 0;
    else if (curious && moving <= QUIET && this.retries < RETRIES) this.retries++;
    else return false;
    this.stirred = moving > QUIET;
    this.lastRead = { t, colours: field.colours.slice() };
    return true;
  }

  private interpret(
    t: number,
    reading: Reading,
    core: number[],
    round: Surroundings,
  ): Observation[] {
    const { field, place, tracker } = this;
    const clear = reading.hand.cover < 0.02 && this.moving < 0.04;
    const changed = !this.lastClear || field.changedSince(this.lastClear, core) > 0.015;
    const bare = reading.state === 'empty' || reading.state === 'back';
    const face = !bare && this.isOwnFace(reading, round) ? reading : null;
    this.bareSince = bare && clear ? (this.bareSince ?? t) : null;
    this.hiddenSince = face || bare ? null : (this.hiddenSince ?? t);
    const lostInPlainView = !face && !bare && reading.framing < FRAMED && clear && changed;
    this.unreadable = lostInPlainView && tracker.top ? this.unreadable + 1 : 0;
    // With one pile swept away, whatever turns up on the other is gathering.
    if (round.other.tracker.top && round.other.bareSince !== null) return [];

    if (this.unreadable > RETRIES && reading.outline && !this.visits.handIsThere) {
      this.unreadable = 0;
      this.lastClear = field.colours.slice();
      return tracker.seeUnreadable(t, { ...reading, outline: reading.outline });
    }
    if (!face) return [];

    const hand = reading.hand.centre;
    const centre = centreOf(face.outline);
    const grip = hand && dot(minus(hand, centre), round.row.towardsFirstSeat) / place.size;
    const near = field.cellsWithin(centre, place.size);
    const stirring = shareOf(near, (cell) => field.moving[cell]) > 0.02;
    const observations = tracker.see({ t, reading: face, clear, stirring, changed, grip });
    if (tracker.top?.lastSeen === t && reading.hand.cover < 0.02) {
      field.settle(
        field.cellsWithin(centre, 0.62 * place.size).filter((cell) => !field.moving[cell]),
      );
      if (clear && !tracker.curious) this.lastClear = field.colours.slice();
    }
    if (observations.some(({ type }) => type === 'settled') || (clear && !tracker.curious)) {
      const size = 0.8 * place.size + 0.2 * sizeOf(face.outline);
      this.place = { centre: between(place.centre, centre, 0.3), size };
    }
    return observations;
  }

  private isOwnFace(reading: Reading, { other }: Surroundings): reading is FaceReading {
    if (!reading.outline || reading.framing < FRAMED) return false;
    const centre = centreOf(reading.outline);
    const scale = sizeOf(reading.outline) / this.place.size;
    const nearerHere = distance(centre, this.place.centre) < distance(centre, other.place.centre);
    const slidOver =
      reading.card === other.tracker.top?.card &&
      reading.card !== this.tracker.top?.card &&
      other.hiddenSince !== null;
    return nearerHere && scale > 0.7 && scale < 1.4 && !slidOver;
  }
}
