import { goesOn } from '../games/any-game';
import type { HexalCard } from '../games/hexal/cards';
import { hexalRules } from '../games/hexal/house-rules';
import { approachesAt } from '../tracking/approaches';
import { armsAt } from '../tracking/bearings';
import { Credits } from '../tracking/credits';
import { hexalRuns } from '../tracking/hexal-runs';
import type { Place } from '../tracking/layout';
import { NO_HAND, qualityOf, VERY_SURE, type Identify } from '../tracking/lying-card';
import type { Observation } from '../tracking/observations';
import type { Reaches } from '../tracking/reaches';
import { distance, sizeOf, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import type { Reading } from '../vision/reading';
import { CORE, WatchedPile, type PileReader } from './watched-pile';

export interface HexalPileReader extends PileReader<HexalCard> {
  identify: Identify<HexalCard>;
}

const ANY_ROUND = hexalRules();
/** The ring of table round a pile, in card lengths, and the most of it that an arm and a heap hide. */
const RING = { from: 0.8, to: 1.5, hidden: 0.55 };
/** A place that was judged smaller than this share of a card shows too little of it. */
const SMALLEST_VIEW = 0.6;

/** The cards on one target, each credited to a seat by the bearing of the arm that laid it. */
export class HexalPile extends WatchedPile<HexalCard> {
  private readonly credits: Credits<HexalCard>;
  /** The picture when the top card was last seen. */
  private asSeen: Float32Array | null = null;

  constructor(
    place: Place,
    private readonly table: MotionField,
    private readonly reader: HexalPileReader,
    private readonly reaches: Reaches,
    nextId: () => number,
  ) {
    super(0, place, table, nextId, (evidence) => reader.identify(evidence), hexalRuns);
    this.credits = new Credits(reaches);
  }

  /** It is the table that shows round the pile's place, not someone leaning over it. */
  get isInTheOpen(): boolean {
    const {
      table,
      place: { centre, size },
    } = this;
    const ring = table
      .cellsWithin(centre, RING.to * size)
      .filter((cell) => distance(table.centreOf(cell), centre) > RING.from * size);
    return !this.asSeen || table.changedSince(this.asSeen, ring) < RING.hidden;
  }

  /** Whether a card that lies there is in this pile's view. */
  wouldTake({ centre, size }: Place): boolean {
    return (
      distance(centre, this.place.centre) < CORE * size && this.place.size > SMALLEST_VIEW * size
    );
  }

  /** Whether a card there is most likely on its way to one that has been read here. */
  isAwaiting({ centre, size }: Place): boolean {
    return this.tracker.namesSeen.length > 0 && distance(centre, this.place.centre) < size;
  }

  async follow(frame: Picture, t: number): Promise<Observation<HexalCard>[]> {
    const { table, reaches } = this;
    reaches.noteApproaches(t, approachesAt(table, this.place));
    const observations = await this.watch(this.reader, frame, t, {
      towardsSeats: reaches.towardsArms,
      reach: (place) => reaches.record(t, armsAt(table, place)),
      fits: (card, top) => goesOn(card, top, ANY_ROUND),
    });
    if (this.slant.known) reaches.slant = this.slant;
    if (this.tracker.confirmedAt === t) this.asSeen = table.colours.slice();
    return observations.map((seen) => this.credits.of(seen, this.tracker.sights));
  }

  /** What is left to say of a pile that has left its place. */
  movedAside(t: number): Observation<HexalCard>[] {
    const last = this.tracker.sweep(t).map((seen) => this.credits.of(seen, this.tracker.sights));
    return [...last, { type: 'moved-aside', t }];
  }

  /** The finder can misjudge a lone pile's size so far that every card on it would be turned away. */
  protected override async read(
    reader: PileReader<HexalCard>,
    picture: Picture,
    turn?: number,
    origin?: Point,
  ): Promise<Reading<HexalCard>> {
    const reading = await super.read(reader, picture, turn, origin);
    const { outline, hand } = reading;
    const plain = outline && qualityOf(reading) > VERY_SURE && hand.cover < NO_HAND;
    if (plain && !this.tracker.top && !this.isOwnSize(outline))
      this.place = { ...this.place, size: sizeOf(outline) };
    return reading;
  }
}
