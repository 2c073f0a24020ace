import { coreOf, disc, GOLDEN_TURN, type Mark, type Scene } from '../table/scene';
import { Slant } from '../table/slant';
import { STACKS } from '../table/tuning';
import { BEARINGS, RING_EDGES, RINGS } from '../tracking/evidence';
import type { Face, Look, PileEvidence, Pose } from '../tracking/evidence';
import { excerptOf, type Excerpt } from '../vision/image/change';
import {
  bearingOf,
  between,
  centreOf,
  distance,
  mapQuad,
  minus,
  plus,
} from '../vision/image/geometry';
import { sizeOf, square, stepTowards } from '../vision/image/geometry';
import type { Place, Point, Quad } from '../vision/image/geometry';
import type { Picture } from '../vision/image/picture';
import { FRAMED, type Evidence, type Reading } from '../vision/read/reading';
import { ZONE_IN_CARDS, type TopCardReader } from '../vision/read/top-card';
import { CHOICE, CLOCK, LOOK } from './tuning';
import type { Uprights } from './uprights';

export type PileReader = TopCardReader;

/** A copy this many card lengths round a pile holds its zone at any slant. */
const EXCERPT_REACH = 1.5;
const ORIGIN = { x: 0, y: 0 };
const WHOLE_CARD = disc(0.6);

/** Four places in each of `PileEvidence.arms`, in card lengths. */
const SPOKES = Array.from({ length: RINGS * BEARINGS }, (_, i) => {
  const [from, to] = RING_EDGES.slice(Math.floor(i / BEARINGS));
  return [1, 3, 5, 7].map((eighths) => ({
    bearing: (2 * Math.PI * ((i % BEARINGS) + ((eighths % 4) - 2) / 4)) / BEARINGS,
    reach: from + ((to - from) * eighths) / 8,
  }));
}).flat();

/** Only an arm fills the three inner rings at one bearing. */
const reachIn = (rings: Float32Array): number =>
  Math.max(
    ...rings
      .subarray(0, BEARINGS)
      .map((near, i) => Math.min(near, rings[i + BEARINGS], rings[i + 2 * BEARINGS])),
  );

/** One centre pile: reads it on a clock, oftener while it stirs, and says what was seen. */
export class WatchedPile {
  /** The last card that was plain on it, in the scene's coordinates. */
  top: { card: string; outline: Quad } | null = null;
  /** Each card that has been plain there. */
  readonly cards = new Set<string>();
  look: Omit<Look, 'reach'> | null = null;
  /** When a face last showed there, when a face or a back did, and when anything could be made out. */
  faceAt = -Infinity;
  cardAt: number;
  seenAt: number;
  otherDeck = false;
  moves = false;
  /** For each of the last few times that it came to rest, whether its card was hard to read. */
  doubts: boolean[] = [];
  private readonly slant: Slant;
  private readonly origin: Point;
  private spokes: Point[] | null = null;
  /** The pile when it was last plain. What has changed since outlines a new card. */
  private earlier: { excerpt: Excerpt; centre: Point; inPicture: Place } | null = null;
  private pose: Pose | undefined;
  private plain = false;
  private restedAt = -Infinity;
  private readAt = -Infinity;
  private stirredAt = -Infinity;
  private turn = 0;

  /** `along` is a step along the row of piles. */
  constructor(
    public place: Place,
    private readonly along: Point,
    private readonly scene: Scene,
    private readonly uprights: Uprights,
    t: number,
  ) {
    this.origin = place.centre;
    this.slant = new Slant(place.size);
    this.cardAt = this.seenAt = t;
  }

  private get centre(): Point {
    return this.place.centre;
  }

  get isUnderHand(): boolean {
    return (this.look?.cover ?? 0) > STACKS.hidden;
  }

  /** Goes where the finder sees it, unless its own cards say better where it is. */
  moveTo({ centre }: Place): void {
    if (this.top && this.readAt - this.faceAt < CHOICE.goneMs) return;
    this.place = { ...this.place, centre: between(this.centre, centre, LOOK.creep) };
    this.spokes = null;
  }

  /** The bearing, as `PileEvidence` has them, of a place in the scene. */
  bearingTo(point: Point): number {
    return bearingOf(this.fromAbove(minus(point, this.centre)));
  }

  /** `others` are the stacks beside it, whose cards are not its own. */
  async watch(
    reader: PileReader,
    frame: Picture,
    t: number,
    others: readonly Place[],
  ): Promise<Omit<PileEvidence, 'side'>> {
    const { scene } = this;
    const core = coreOf(this.place);
    const moving = scene.shareOf('moving', core);
    const stir = Math.max(scene.shareOf('covered', core), moving);
    this.moves = moving > CLOCK.stir;
    if (this.moves) this.stirredAt = t;
    const stirred = this.stirredAt > this.readAt;
    const curious = !this.plain && t - this.stirredAt < CLOCK.curiousMs;
    const due = stirred || curious || Math.abs(t - this.readAt) >= CLOCK.idleMs;
    const unchanged = due && !stirred && (await this.stillShows(reader, frame));
    if (unchanged) this.faceAt = this.cardAt = this.seenAt = this.readAt = t;
    else if (due) await this.read(reader, frame, t, others);
    const spokes = (this.spokes ??= this.laySpokes());
    const rings = (mark: Mark): Float32Array => scene.sharesOf(mark, spokes, RINGS * BEARINGS);
    const look = due && this.look ? { ...this.look, reach: reachIn(rings('strange')) } : null;
    return { look, arms: rings('covered'), stir };
  }

  /** A hand that was near may have gone since, which only the locator can tell. */
  private async stillShows(reader: PileReader, frame: Picture): Promise<boolean> {
    const { top, scene } = this;
    if (!top || !this.plain || this.look?.grip) return false;
    return reader.stillShows(
      frame,
      mapQuad(top.outline, (corner) => scene.inPicture(corner)),
      top.card,
    );
  }

  private async read(
    reader: PileReader,
    frame: Picture,
    t: number,
    others: readonly Place[],
  ): Promise<void> {
    const { scene } = this;
    const reading = await this.locate(reader, frame);
    const outline = reading.outline && mapQuad(reading.outline, (at) => scene.onTable(at));
    const middle = outline ? centreOf(outline) : this.centre;
    const isOwn = others.every(
      ({ centre }) => distance(centre, middle) > distance(this.centre, middle),
    );

    const { cover, centre: hand } = reading.hand;
    const face = outline && isOwn ? this.faceOf(reader, reading, outline) : null;
    // Even a back has a likeliest rank.
    const top = reading.backConfidence > 0.5 ? null : face;
    const framed = isOwn && reading.framing >= FRAMED;
    const shows =
      top && top.framing >= FRAMED
        ? 'face'
        : framed && reading.state === 'back'
          ? 'back'
          : reading.state === 'empty'
            ? 'bare'
            : 'unclear';
    const grip = hand && this.fromAbove(minus(scene.onTable(hand), middle));
    const look: Omit<Look, 'reach'> = { shows, top, cover, grip };
    if (shows === 'face') look.landing = this.uprights.note(this, reading);
    if (face && reading.beneath) {
      const { marked, framing, evidence } = reading.beneath;
      const lower = mapQuad(reading.beneath.outline, (at) => scene.onTable(at));
      look.beneath = this.faceOf(reader, { framing: marked * framing, evidence }, lower);
    }

    const free = cover < LOOK.free;
    if (shows === 'face') this.faceAt = t;
    if (shows === 'face' || shows === 'back') this.cardAt = t;
    if (shows !== 'unclear') this.seenAt = t;
    if (free) this.otherDeck = reading.otherDeck === true;
    const sure =
      free && shows !== 'unclear' && (shows === 'bare' || reading.confidence > LOOK.plain);
    const before = this.pose;
    this.pose = face?.pose;
    const stays = !face || (!!before && distance(before, face.pose) < LOOK.free);
    this.plain = sure && stays;
    if (free && stays && shows === 'face' && this.restedAt < this.stirredAt && !this.moves) {
      this.doubts = [...this.doubts.slice(-3), reading.rankConfidence < LOOK.plain];
      this.restedAt = t;
    }
    if (this.plain) this.keep(frame, reading.card, outline);
    [this.look, this.readAt] = [look, t];
  }

  private locate(reader: PileReader, frame: Picture): Promise<Reading> {
    const { scene, slant, earlier } = this;
    // Each look is from another angle, so that the locator's mistakes are not repeated.
    this.turn += GOLDEN_TURN;
    const zone = mapQuad(square(ORIGIN, ZONE_IN_CARDS, this.turn), (step) =>
      scene.inPicture(plus(this.centre, slant.inScene(step))),
    );
    const now = earlier && scene.placeInPicture({ ...this.place, centre: earlier.centre });
    const comparable = now && Math.abs(now.size / earlier.inPicture.size - 1) < 0.2;
    const shift = comparable && minus(now.centre, earlier.inPicture.centre);
    const excerpt = shift && { ...earlier.excerpt, origin: plus(earlier.excerpt.origin, shift) };
    return reader.read(frame, zone, this.moves ? 1 : 2, excerpt || undefined, slant.known);
  }

  /** Takes the pile as it lies now for what a new card will be told from. */
  private keep(frame: Picture, card: string | null, outline: Quad | null): void {
    const { scene, slant } = this;
    const isNew = card !== this.top?.card;
    this.top = card && outline ? { card, outline } : null;
    if (card) this.cards.add(card);
    if (outline) {
      const middle = centreOf(outline);
      if (isNew || !slant.known) {
        // A back has no index to say which way up it lies, so its outline may be a quarter turn out.
        if (card) slant.note(outline);
        this.place = { centre: between(this.centre, middle, LOOK.creep), size: slant.size };
        this.spokes = null;
      }
      scene.settle(WHOLE_CARD.map((step) => plus(middle, slant.inScene(step))));
    }
    const inPicture = scene.placeInPicture(this.place);
    const excerpt = excerptOf(frame, inPicture.centre, EXCERPT_REACH * inPicture.size);
    this.earlier = { excerpt, centre: this.centre, inPicture };
  }

  private faceOf(
    reader: PileReader,
    { framing, evidence }: { framing: number; evidence: Evidence },
    outline: Quad,
  ): Face {
    const { face, values } = reader.chancesOf(evidence);
    const [a, b, c, d] = outline;
    const middle = centreOf(outline);
    const turn = bearingOf(this.fromAbove(plus(minus(d, a), minus(c, b))));
    const { x, y } = this.fromAbove(minus(middle, this.centre));
    return {
      values,
      framing: framing * face,
      pose: { ...this.fromAbove(minus(middle, this.origin)), turn },
      scale: sizeOf(outline) / this.slant.size,
      away: Math.hypot(x, y),
    };
  }

  private get rowBearing(): number {
    return bearingOf(this.slant.fromAbove(this.along));
  }

  private fromAbove(step: Point): Point {
    const level = this.slant.fromAbove(step);
    return stepTowards(bearingOf(level) - this.rowBearing, Math.hypot(level.x, level.y));
  }

  private laySpokes(): Point[] {
    const { rowBearing, slant, centre } = this;
    return SPOKES.map(({ bearing, reach }) =>
      plus(centre, slant.inScene(stepTowards(bearing + rowBearing, reach))),
    );
  }
}
