import { approachTo } from '../tracking/arms';
import type { Place } from '../tracking/layout';
import { FAIR, NO_HAND, qualityOf, type FaceReading, type Identify } from '../tracking/lying-card';
import type { Observation } from '../tracking/observations';
import type { Runs } from '../tracking/passing-cards';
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
import { Slant } from '../vision/slant';
import type { FaceDownStack } from './face-down-stack';
import { QUIET, ReadingPace } from './reading-pace';
import { UnreadFrames } from './unread-frames';

/** The radius of a stack's middle, in card lengths. */
export const CORE = 0.5;
/** In card lengths: a copy this far round a pile holds its zone at any slant. */
const EXCERPT_REACH = 1.5;
/** Less of a pile than this covered is no new card. */
const LEAST_COVERED = 0.1;
const PLAIN_SEAT = 0.9;
const BLANK = 0.05;
const STILL = 0.04;
/** A patterned table can pass for this much of a hand. */
const HAND_LIKE_TABLE = 0.3;

/** A reader of either game's cards. */
export interface PileReader<C> {
  read(
    picture: Picture,
    zone: Quad,
    tries?: number,
    earlier?: Excerpt,
    level?: boolean,
  ): Promise<Reading<C>>;
}

export interface Surroundings<C> {
  /** For each seat, a unit step towards it. */
  towardsSeats: Point[];
  /** For each seat, how plainly an arm joins it to the pile now. */
  reach(pile: Place): number[];
  /** The face-down stack from which cards are turned onto the pile. */
  side?: FaceDownStack;
  /** Whether a card may go on another. It only steers where to look, never what is read. */
  fits(card: C, top: C): boolean;
  other?: WatchedPile<C>;
}

/** One centre pile: decides when reading it can matter, and hands the readings to its tracker. */
export class WatchedPile<C> {
  readonly tracker: PileTracker<C>;
  /** Since when its place has shown bare table or a back, and since when nothing that can be read. */
  bareSince: number | null = null;
  hiddenSince: number | null = null;
  /** Since when it has lain still with no card made out. A speckled table can pass for a doubtful one. */
  blankSince: number | null = null;
  /** ...and since when none has been, whatever moved there or looked like a hand. */
  facelessSince: number | null = null;
  moving = 0;
  /** Whether a card of the other game lay on top when the pile was last seen clear. */
  otherDeck = false;
  /** Its cards were not there at the last reading, but too much moved to be sure of it. */
  private vanishing = false;
  private readonly visits = new Visits();
  protected readonly slant = new Slant();
  private readonly unread = new UnreadFrames();
  private readonly pace: ReadingPace;
  /** The pile when its top card was last seen with no hand on it. */
  private lastFree: { colours: Float32Array; excerpt: Excerpt } | null = null;

  /** With `runs` to make sense of them, all the frames in which a card may be landing are read. */
  constructor(
    index: number,
    public place: Place,
    private readonly field: MotionField,
    nextId: () => number,
    identify: Identify<C>,
    private readonly runs?: Runs<C>,
  ) {
    this.tracker = new PileTracker(index, this.visits, nextId, identify, runs);
    this.pace = new ReadingPace(field);
  }

  /** Since when no card has shown at its place, be it bare or hidden. */
  get unseenSince(): number | null {
    return this.hiddenSince ?? this.bareSince;
  }

  /** Its cards have gone. A sleeve can pass for bare table, but is joined to a seat. */
  get isSwept(): boolean {
    return this.tracker.top !== undefined && this.bareSince !== null && !this.visits.handIsThere;
  }

  /** The camera moved. */
  shift(by: Point): void {
    this.place = { ...this.place, centre: plus(this.place.centre, by) };
    for (const card of this.tracker.cards)
      card.outline = mapQuad(card.outline, (corner) => plus(corner, by));
    this.lastFree = this.bareSince = this.blankSince = this.facelessSince = null;
    this.pace.restart();
    this.unread.clear();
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
    const beside = round.side?.place;
    const side = beside ? field.cellsWithin(beside.centre, CORE * beside.size) : [];
    this.visits.record({
      t,
      moving: this.moving,
      covered,
      reach: covered > 0.03 ? round.reach(place) : round.towardsSeats.map(() => 0),
      approach: this.moving > QUIET ? approachTo(field, place, round.towardsSeats) : undefined,
      side: shareOf(side, (cell) => field.covered[cell]),
      sideMoving: shareOf(side, (cell) => field.moving[cell]),
      sideLook: round.side?.lookAtRest(frame, t),
    });
    const due = this.pace.isDue(t, core, this.moving, this.tracker.curious || this.vanishing);
    const kept = !due && this.moving > QUIET && covered > LEAST_COVERED;
    if (!this.runs) this.unread.note(t, this.moving, kept ? this.excerptOf(frame) : null);
    else if (kept) this.glance(t, await this.read(reader, frame), round);
    if (!due) return [];
    const reading = await this.read(reader, frame, this.pace.retries * 0.7);
    await this.lookBack(reader, t, reading, round);
    return this.interpret(t, reading, frame, core, round);
  }

  private excerptOf(frame: Picture): Excerpt {
    return excerptOf(frame, this.place.centre, EXCERPT_REACH * this.place.size);
  }

  private keepAsFree(frame: Picture): void {
    this.lastFree = { colours: this.field.colours.slice(), excerpt: this.excerptOf(frame) };
  }

  protected async read(
    reader: PileReader<C>,
    picture: Picture,
    turn = 0,
    origin: Point = { x: 0, y: 0 },
  ): Promise<Reading<C>> {
    const { place, slant, lastFree } = this;
    const centre = minus(place.centre, origin);
    const zone = slant.known
      ? slant.square(centre, ZONE_IN_CARDS, turn)
      : square(centre, place.size * ZONE_IN_CARDS, turn);
    const earlier = lastFree && {
      ...lastFree.excerpt,
      origin: minus(lastFree.excerpt.origin, origin),
    };
    const reading = await reader.read(picture, zone, 2, earlier ?? undefined, slant.known);
    const { outline, hand } = reading;
    const inFrame = (point: Point | null): Point | null => point && plus(point, origin);
    return {
      ...reading,
      outline: outline && mapQuad(outline, (corner) => plus(corner, origin)),
      hand: { ...hand, centre: inFrame(hand.centre), fingers: inFrame(hand.fingers) },
    };
  }

  /** Reads the frames that were passed over, if a new card doesn't fit or more than one hand came. */
  private async lookBack(
    reader: PileReader<C>,
    t: number,
    reading: Reading<C>,
    round: Surroundings<C>,
  ): Promise<void> {
    const { tracker, visits } = this;
    const { top } = tracker;
    const [card] = reading.likely;
    if (!top || qualityOf(reading) < FAIR || tracker.cards.some((lying) => lying.card === card))
      return;
    const oneArm = Math.max(...visits.seatChances(t, top.lastSeen)) > PLAIN_SEAT;
    if (round.fits(card, top.card) && visits.count(top.lastSeen, t) < 2 && oneArm) return;
    for (const frame of this.unread.take(top.lastSeen, tracker.firstRead(card) ?? t)) {
      this.glance(frame.t, await this.read(reader, frame.excerpt, 0, frame.excerpt.origin), round);
    }
  }

  /** Takes a reading of a frame in which too much moved to say what lies on top. */
  private glance(t: number, reading: Reading<C>, round: Surroundings<C>): void {
    if (this.isOwnFace(reading, round))
      this.tracker.recall(t, reading, this.gripOf(reading, round));
  }

  private gripOf({ hand, outline }: FaceReading<C>, round: Surroundings<C>): number[] | null {
    const offset = hand.fingers && minus(hand.fingers, centreOf(outline));
    return offset && round.towardsSeats.map((step) => dot(offset, step) / this.place.size);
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
    const clear = free && this.moving < STILL;
    const bare = reading.state === 'empty' || reading.state === 'back';
    const face = !bare && this.isOwnFace(reading, round) ? reading : null;
    this.bareSince = bare && clear ? (this.bareSince ?? t) : null;
    this.hiddenSince = bare || (face && face.framing >= FRAMED) ? null : (this.hiddenSince ?? t);
    const blank = bare || (qualityOf(reading) < BLANK && !reading.otherDeck);
    const open = this.moving < STILL && reading.hand.cover < HAND_LIKE_TABLE;
    this.blankSince = blank && open ? (this.blankSince ?? t) : null;
    this.facelessSince = blank ? (this.facelessSince ?? t) : null;
    this.vanishing = ((blank && !clear) || this.isSlidingOff(face)) && tracker.top !== undefined;
    if (clear) this.otherDeck = reading.otherDeck === true;
    if (bare && clear) tracker.seeNoFace();
    // The first cards can come so fast that only the bare table shows what is new.
    if (bare && clear && this.runs && !tracker.top) this.keepAsFree(frame);
    // With one pile swept away, whatever turns up on the other is gathering.
    if (!face || round.other?.isSwept) return [];

    const grip = this.gripOf(face, round);
    const changed = this.lastFree ? field.changedSince(this.lastFree.colours, core) : 1;
    const observations = tracker.see({ t, reading: face, clear, changed, grip });
    if (tracker.confirmedAt === t && tracker.top) {
      const { outline } = tracker.top;
      if (free) {
        if (qualityOf(face) > FAIR) this.slant.note(face.outline);
        field.settle(
          field
            .cellsWithin(centreOf(outline), 0.6 * place.size)
            .filter((cell) => !field.moving[cell]),
        );
        this.keepAsFree(frame);
      }
      if (observations.some(({ type }) => type === 'landed') || clear) {
        const size = 0.9 * place.size + 0.1 * sizeOf(outline);
        this.place = { centre: between(place.centre, centreOf(outline), 0.2), size };
      }
    }
    return observations;
  }

  /** Its place may be bare already, and then nothing more would change there to prompt a reading. */
  private isSlidingOff(face: FaceReading<C> | null): boolean {
    if (!this.runs || !face || face.card !== this.tracker.top?.card) return false;
    return distance(centreOf(face.outline), this.place.centre) > CORE * this.place.size;
  }

  protected isOwnSize(outline: Quad): boolean {
    const scale = sizeOf(outline) / this.place.size;
    return scale > 0.7 && scale < 1.4;
  }

  private isOwnFace(reading: Reading<C>, { other }: Surroundings<C>): reading is FaceReading<C> {
    if (!reading.outline) return false;
    const centre = centreOf(reading.outline);
    if (!this.isOwnSize(reading.outline)) return false;
    if (!other) return true;
    const nearerHere = distance(centre, this.place.centre) < distance(centre, other.place.centre);
    const slidOver =
      reading.card === other.tracker.top?.card &&
      reading.card !== this.tracker.top?.card &&
      other.unseenSince !== null;
    return nearerHere && !slidOver;
  }
}
