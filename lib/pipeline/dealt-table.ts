import type { Layout, Opening, Stack } from '../games/layout';
import type { Scene } from '../table/scene';
import { STACKS } from '../table/tuning';
import type { Observation, PileEvidence } from '../tracking/evidence';
import { centreOf, cross, mapQuad, minus, nearest, times } from '../vision/image/geometry';
import type { Place, Point } from '../vision/image/geometry';
import type { Picture } from '../vision/image/picture';
import { FaceDownStack } from './face-down-stack';
import type { StackView } from './table-view';
import { CHOICE } from './tuning';
import type { Uprights } from './uprights';
import { WatchedPile, type PileReader } from './watched-pile';

/** In card lengths: a stack nearer to the row than this is nobody's. */
const OFF_ROW = 0.7;
/** A stack that hands have come to so often may be a draw pile. */
const DRAWS = 3;
/** In card lengths: how far drawing from a pile may push it between two surveys. */
const PUSHED = 2 * STACKS.same;

/** The stacks of one layout, for as long as it is believed. */
export class DealtTable {
  readonly piles: WatchedPile[];
  /** A unit step along the row of piles. Seat 0 is on its right. */
  readonly along: Point;
  private readonly sides: (FaceDownStack | null)[];
  /** The face-down stacks on each side of a row. The one that hands come to most is the draw pile. */
  private readonly backs: FaceDownStack[][] = [[], []];
  /** How the reader saw the piles before any face. The finder can take a back or a pattern for one. */
  private foundAs: Opening | null = null;

  /** No survey has borne its places out since the camera was carried. */
  isDoubted = false;

  constructor(
    readonly layout: Layout,
    private readonly scene: Scene,
    uprights: Uprights,
    private readonly since: number,
  ) {
    const { piles, sides } = layout;
    const row = [sides[0], ...piles, sides[1]].flatMap((place) => place?.centre ?? []);
    const span = row.length > 1 ? minus(row[row.length - 1], row[0]) : { x: 1, y: 0 };
    this.along = times(span, 1 / (Math.hypot(span.x, span.y) || 1));
    this.piles = piles.map((place) => new WatchedPile(place, this.along, scene, uprights, since));
    this.sides = sides.map((place) => place && new FaceDownStack(place, scene));
  }

  get middle(): Place {
    const places = this.piles.map(({ place }) => place);
    return { centre: centreOf(places.map(({ centre }) => centre)), size: places[0].size };
  }

  /** When any pile last showed a face. */
  get faceAt(): number {
    return Math.max(...this.piles.map(({ faceAt }) => faceAt));
  }

  /** Whether a face has been plain on any pile. */
  get started(): boolean {
    return this.piles.some(({ cards }) => cards.size > 0);
  }

  /** How many cards have landed on another and stayed, on the pile that has had fewest. */
  get landings(): number {
    return Math.max(0, Math.min(...this.piles.map(({ cards }) => cards.size)) - 1);
  }

  /** Two cards have followed the opening ones, so this is no wrong first choice. */
  get inPlay(): boolean {
    return this.piles.reduce((sum, { cards }) => sum + cards.size - 1, 0) >= 2;
  }

  get isUnderHand(): boolean {
    return this.piles.some((pile) => pile.isUnderHand);
  }

  get showsBacks(): boolean {
    return this.piles.every(({ look }) => look?.shows === 'back');
  }

  /** No face lies on any pile, and no hand hides one. */
  get isCleared(): boolean {
    return this.piles.every(({ look }) => look?.shows === 'bare' || look?.shows === 'back');
  }

  /** When a pile last showed what it should. In play, a back beside a face is some other stack. */
  shownAt({ faceAt, cardAt }: WatchedPile): number {
    return this.inPlay && !this.showsBacks ? faceAt : cardAt;
  }

  /** Null while the layout is only a guess at where the first card will be. */
  openingAt(t: number): Opening | null {
    const { opening } = this.layout;
    if (opening && opening !== 'midway') return opening;
    if (!this.started && this.isCleared) this.foundAs = this.showsBacks ? 'dealt' : 'bare';
    if (!this.started) return opening && this.foundAs === 'dealt' ? 'dealt' : null;
    return this.foundAs ?? opening ?? (t - this.since > CHOICE.goneMs ? 'bare' : 'midway');
  }

  /** How many of a layout's piles are this table's. */
  sharedWith({ piles }: Layout): number {
    const near = this.piles.map(({ place }) => nearest(piles, place, 1.5 * STACKS.same));
    return piles.filter((place) => near.includes(place)).length;
  }

  holds(layout: Layout): boolean {
    return this.sharedWith(layout) === layout.piles.length;
  }

  /** Takes up what a later survey makes of the same piles, such as a side pile that a hand hid. */
  confirm({ piles, sides, merit, opening }: Layout): void {
    for (const pile of this.piles) pile.moveTo(nearest(piles, pile.place, Infinity) ?? pile.place);
    this.layout.merit = Math.max(this.layout.merit, merit);
    this.layout.opening ??= opening;
    this.isDoubted = false;
    sides.forEach((place, pile) => {
      if (place) this.sides[pile] ??= new FaceDownStack(place, this.scene);
    });
  }

  /** From another side the stacks lie otherwise in the picture, so the finder must place them again. */
  doubtPlaces(): void {
    this.sides.fill(null);
    for (const stacks of this.backs) stacks.length = 0;
    this.isDoubted = true;
  }

  async watch(reader: PileReader, frame: Picture, t: number): Promise<Observation[]> {
    const seen: Observation[] = [];
    const piles: PileEvidence[] = [];
    let busy = false;
    for (const [i, pile] of this.piles.entries()) {
      const side = this.sides[i]?.watch(t);
      const others = this.piles.flatMap((other) => (other === pile ? [] : other.place));
      piles.push({ ...(await pile.watch(reader, frame, t, others)), side: side?.stir ?? null });
      busy ||= pile.moves || side?.moves === true;
    }
    this.backs.forEach((stacks, seat) => {
      const draw = this.drawPile(seat);
      for (const stack of stacks) {
        const { moves, visited } = stack.watch(t);
        if (stack !== draw) continue;
        if (visited) seen.push({ type: 'drew', t, seat });
        busy ||= moves && stack.present;
      }
    });
    return [...seen, { type: 'watching', t, busy, piles }];
  }

  /** Moves the face-down stacks to where the finder sees them, and reports those that came or went. */
  async register(
    stacks: readonly Stack[],
    isBare: (place: Place) => Promise<boolean>,
    t: number,
  ): Promise<Observation[]> {
    if (this.piles.length < 2) return [];
    const backs = stacks.filter(({ faceDown }) => faceDown);
    const seen: Observation[] = [];
    const news = ({ present, touchedAt }: FaceDownStack) => ({ t, present, touchedAt });
    for (const [pile, side] of this.sides.entries()) {
      if (await side?.register(backs, isBare, t))
        seen.push({ type: 'side-pile', pile, ...news(side!) });
    }
    if (this.piles.every(({ cards }) => cards.size < 2)) return seen;
    for (const [seat, known] of this.backs.entries()) {
      const own = backs.filter((back) => this.offRow(back) * (1 - 2 * seat) > OFF_ROW);
      for (const stack of known) {
        if ((await stack.register(own, isBare, t)) && stack.visits >= DRAWS)
          seen.push({ type: 'draw-pile', seat, ...news(stack) });
      }
      const places = known.map(({ place }) => place);
      for (const back of own)
        if (!nearest(places, back, PUSHED)) known.push(new FaceDownStack(back, this.scene, PUSHED));
      known.sort((a, b) => Math.abs(this.offRow(a.place)) - Math.abs(this.offRow(b.place)));
    }
    return seen;
  }

  /** In the picture's pixels, with the row first and in its order. */
  stacks(): StackView[] {
    const { scene } = this;
    const view = (
      role: 'side' | 'draw',
      stack: FaceDownStack | null | undefined,
      index: number,
    ): StackView[] =>
      stack && (stack.present || role === 'side')
        ? [{ role, index, ...scene.placeInPicture(stack.place), outline: null }]
        : [];
    const centres = this.piles.map(({ place, top, otherDeck }, index): StackView => ({
      role: 'centre',
      index,
      ...scene.placeInPicture(place),
      outline: top && mapQuad(top.outline, (corner) => scene.inPicture(corner)),
      otherDeck,
    }));
    const draws = this.backs.flatMap((_, seat) => view('draw', this.drawPile(seat), seat));
    return [
      ...view('side', this.sides[0], 0),
      ...centres,
      ...view('side', this.sides[1], 1),
      ...draws,
    ];
  }

  private drawPile(seat: number): FaceDownStack | undefined {
    const most = Math.max(...this.backs[seat].map(({ visits }) => visits));
    return this.backs[seat].find(({ visits }) => visits === most);
  }

  /** In card lengths, positive on seat 0's side. */
  private offRow({ centre, size }: Place): number {
    return cross(this.along, minus(centre, this.middle.centre)) / size;
  }
}
