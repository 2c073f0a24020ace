import { goesOn } from '../games/any-game';
import type { Card } from '../games/cards';
import { houseRules } from '../games/speed/house-rules';
import { armReach } from '../tracking/arms';
import {
  cameraShift,
  findDeal,
  findDrawPile,
  nearest,
  rowThrough,
  towardsSeat,
} from '../tracking/layout';
import type { Place, Row } from '../tracking/layout';
import type { Observation } from '../tracking/observations';
import { median } from '../vision/chances';
import type { CardReader } from '../vision/card-reader';
import { distance, minus, plus, times, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import { identify } from '../vision/reading';
import type { FoundStack } from '../vision/stack-finder';
import { FaceDownStack } from './face-down-stack';
import type { StackView } from './table-view';
import { WatchedPile } from './watched-pile';

const SEATS = [0, 1];
const GATHERED_MS = 1200;
const USUAL_RULES = houseRules();

const fits = (card: Card, top: Card): boolean => goesOn(card, top, USUAL_RULES);

/** The stacks of one game, from its deal until it is gathered. */
export class DealtTable {
  readonly piles: WatchedPile<Card>[];
  private readonly sides: FaceDownStack[];
  private readonly draws: (FaceDownStack | null)[] = [null, null];
  /** The picture when the stacks were last laid out, whose bare parts show what the table is like. */
  private asDealt: Float32Array;
  private lastFound: FoundStack[] = [];

  constructor(
    deal: Place[],
    private readonly field: MotionField,
    nextId: () => number,
  ) {
    this.piles = [deal[1], deal[2]].map(
      (place, i) => new WatchedPile(i, place, field, nextId, identify),
    );
    this.sides = [deal[0], deal[3]].map((place) => new FaceDownStack(place, field));
    this.asDealt = field.colours.slice();
  }

  get row(): Row {
    return rowThrough(
      [this.sides[0], ...this.piles, this.sides[1]].map(({ place }) => place.centre),
    );
  }

  get started(): boolean {
    return this.piles.some(({ tracker }) => tracker.top);
  }

  get busy(): boolean {
    return [...this.piles, ...this.sides].some(({ moving }) => moving > 0.08);
  }

  get lacksSidePile(): boolean {
    return this.sides.some(({ present }) => !present);
  }

  get lacksDrawPile(): boolean {
    return this.draws.includes(null);
  }

  private get faceDown(): FaceDownStack[] {
    return [...this.sides, ...this.draws].filter((stack) => stack !== null);
  }

  /** Whether a stack may have moved or gone since this picture. */
  differsFrom(colours: Float32Array): boolean {
    return this.faceDown.some((stack) => stack.differsFrom(colours));
  }

  async watch(reader: CardReader, frame: Picture, t: number): Promise<Observation[]> {
    const observations = SEATS.flatMap((seat): Observation[] =>
      this.draws[seat]?.isVisited(t) && this.started ? [{ type: 'drew', t, seat }] : [],
    );
    for (const [i, pile] of this.piles.entries()) {
      const { row } = this;
      const round = {
        towardsSeats: [row.towardsFirstSeat, times(row.towardsFirstSeat, -1)],
        reach: (place: Place) => armReach(this.field, row, place),
        side: this.sides[i],
        fits,
        other: this.piles[1 - i],
      };
      observations.push(...(await pile.watch(reader, frame, t, round)));
    }
    return observations;
  }

  /** Both places are bare, and it is the table that shows there, not someone leaning over it. */
  isGathered(t: number): boolean {
    const bare = this.piles.every(
      ({ bareSince }) => bareSince !== null && t - bareSince > GATHERED_MS,
    );
    if (!bare || !this.started) return false;
    const beside = this.piles.flatMap(({ place: { centre, size } }) =>
      SEATS.flatMap((seat) =>
        this.field.cellsWithin(towardsSeat(this.row, seat, centre, size), size / 4),
      ),
    );
    return this.field.changedSince(this.asDealt, beside) < 0.4;
  }

  /** Four backs in a row where a game was being played: the next one has been dealt. */
  isDealtAgain(found: FoundStack[]): boolean {
    const bare = this.piles.every(({ bareSince }) => bareSince !== null);
    return bare && this.started && (findDeal(found)?.every(({ faceDown }) => faceDown) ?? false);
  }

  /** Moves the stacks to where the finder sees them, and reports those that came or went. */
  async register(
    found: FoundStack[],
    reader: CardReader,
    frame: Picture,
    t: number,
  ): Promise<Observation[]> {
    this.followCamera(found);
    // From the table's end, an unturned centre card lies within a side pile's reach.
    const isCentre = (stack: Place): boolean =>
      this.piles.some(({ place }) => nearest([stack], place, 0.25));
    const backs = found.filter((stack) => stack.faceDown && !isCentre(stack));
    const observations: Observation[] = [];
    const turned = async (stack: FaceDownStack): Promise<boolean> => {
      const seen = nearest(backs, stack.place, 0.6);
      if (seen) stack.place = seen;
      const present = seen !== undefined || (stack.present && !(await stack.isGone(reader, frame)));
      const changed = present !== stack.present;
      stack.present = present;
      return changed;
    };
    for (const [pile, side] of this.sides.entries()) {
      if (await turned(side))
        observations.push({ type: 'side-pile', t, pile, present: side.present });
    }
    for (const seat of SEATS) {
      const known = this.draws[seat];
      const draw = known ?? this.newDrawPile(backs, seat);
      this.draws[seat] = draw;
      if (draw && (!known || (await turned(draw))))
        observations.push({ type: 'draw-pile', t, seat, present: draw.present });
    }
    this.lastFound = found;
    return observations;
  }

  /** The side, centre, centre and side stacks are here now. */
  moveTo(places: Place[]): void {
    [this.sides[0].place, this.sides[1].place] = [places[0], places[3]];
    this.piles.forEach((pile, i) => pile.shift(minus(places[i + 1].centre, pile.place.centre)));
  }

  stacks(): StackView[] {
    const views = (role: 'side' | 'draw', stacks: (FaceDownStack | null)[]): StackView[] =>
      stacks.flatMap((stack, index) =>
        stack && (stack.present || role === 'side')
          ? [{ role, index, centre: stack.place.centre, size: stack.place.size, outline: null }]
          : [],
      );
    const centres = this.piles.map(
      ({ place: { centre, size }, tracker, otherDeck }, index): StackView => ({
        role: 'centre',
        index,
        centre,
        size,
        outline: tracker.top?.outline ?? null,
        otherDeck,
      }),
    );
    const [first, second] = views('side', this.sides);
    return [first, ...centres, second, ...views('draw', this.draws)];
  }

  seats(): Point[] {
    return SEATS.map((seat) =>
      towardsSeat(this.row, seat, this.row.middle, 1.6 * this.piles[0].place.size),
    );
  }

  /** Cards in a hand look like a stack too, but are cut by the frame's edge or don't keep still. */
  private newDrawPile(backs: FoundStack[], seat: number): FaceDownStack | null {
    const { width, height } = this.field;
    const lying = backs.filter(({ centre: { x, y }, size }) => {
      const inside = Math.min(x, y, width - x, height - y) > 0.4 * size;
      return inside && nearest(this.lastFound, { centre: { x, y }, size }, 0.06);
    });
    const place = this.started ? findDrawPile(lying, this.row, seat) : undefined;
    return place ? new FaceDownStack(place, this.field) : null;
  }

  private followCamera(found: FoundStack[]): void {
    const backs = this.faceDown.filter(({ present }) => present);
    const known = [
      ...backs.map(({ place }) => ({ ...place, faceDown: true })),
      ...this.piles.map(({ place, tracker }) => ({ ...place, faceDown: !tracker.top })),
    ];
    const far = cameraShift(known, found);
    if (far) {
      for (const stack of this.faceDown)
        stack.place = { ...stack.place, centre: plus(stack.place.centre, far) };
      for (const pile of this.piles) pile.shift(far);
    }
    const slips = backs.flatMap(({ place }) => {
      const seen = nearest(found, place, 0.6);
      return seen ? [distance(seen.centre, place.centre) / place.size] : [];
    });
    if (far || (slips.length > 1 && Math.min(...slips) > 0.07 && median(slips) > 0.1)) {
      this.field.settleAll();
      this.asDealt = this.field.colours.slice();
    }
  }
}
