import type { HexalCard } from '../games/hexal/cards';
import { MIDDLE } from '../tracking/first-target';
import { nearest, type Place } from '../tracking/layout';
import type { Observation } from '../tracking/observations';
import { Reaches } from '../tracking/reaches';
import { minus, plus, times, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { bumpBetween } from './bump';
import { HexalPile, type HexalPileReader } from './hexal-pile';
import type { StackView } from './table-view';
import { TargetSearch, UNUSED_MS, wholeOf } from './target-search';
import { CORE } from './watched-pile';
import { BLOCKED_MS, Watcher } from './watcher';

type Seen = Observation<HexalCard>;

/** The first target is played on at once, so it is looked for more often than anything later. */
const SURVEY_GAP_MS = { searching: 150, faceless: 250, watching: 500 };
const NO_TARGET_MS = 30_000;
/** A pile has gone when its place has been bare this long, or has shown no card for longer. */
const [BARE_MS, BLANK_MS] = [100, 300];
/** Where a seat is drawn, in card lengths from the pile. */
const SEAT_DISTANCE = 2.6;

/** Follows a table of Hexal Speed through its frames, and says what changed on it. */
export class HexalWatcher extends Watcher<HexalCard, HexalPile> {
  private readonly reaches: Reaches;
  private handle: Point | null = null;
  private seatHandles: Point[] | null = null;
  private seatedByHand = false;
  private search: TargetSearch;
  /** The pile that was last moved aside. */
  private aside: HexalPile | null = null;

  constructor(
    networks: Networks,
    private readonly reader: HexalPileReader,
    readonly players: number,
  ) {
    super(networks, NO_TARGET_MS);
    this.reaches = new Reaches(players);
    this.search = new TargetSearch(reader);
  }

  /** Puts the pile where the player dragged it. */
  place(stacks: Point[]): void {
    if (stacks.length !== 1)
      throw new RangeError(`Hexal Speed has one pile, not ${stacks.length}.`);
    [this.handle] = stacks;
  }

  /** Says where each player sits. Otherwise seat 0 is at the bottom, and the rest follow clockwise. */
  seat(places: Point[]): void {
    if (places.length !== this.players) {
      throw new RangeError(`There are ${this.players} players to seat, not ${places.length}.`);
    }
    this.seatHandles = places;
    this.seatedByHand = false;
  }

  /** Forgets the pile, though not the seats, and looks for a first target. */
  override restart(): void {
    super.restart();
    this.aside = this.handle = null;
    this.search = new TargetSearch(this.reader);
  }

  lookOf(landingId: number): Float32Array | null {
    return this.table?.tracker.lookOf(landingId) ?? this.aside?.tracker.lookOf(landingId) ?? null;
  }

  protected stacks(): StackView[] {
    if (this.table && this.announced) {
      const outline = this.table.tracker.top?.outline ?? null;
      const { centre, size } = this.table.place;
      return [{ role: 'centre', index: 0, centre, size, outline, otherDeck: this.table.otherDeck }];
    }
    return this.unplacedStacks().map((stack) => ({ ...stack, otherDeck: this.table?.otherDeck }));
  }

  protected piles(): HexalPile[] {
    return this.table ? [this.table] : [];
  }

  protected async follow(field: MotionField, frame: Picture, t: number): Promise<Seen[]> {
    if (this.handle) this.takeHandle(field, this.handle, t);
    const observations = this.isSurveyDue(field, t) ? await this.takeSurvey(field, frame, t) : [];
    const pile = this.table;
    if (!pile) return observations;
    this.takeSeats(pile.place.centre);

    const seen = await pile.follow(frame, t);
    if (pile.tracker.cards.length > 1) this.search.notePlay(pile.place, this.survey.found, field);
    if (!this.announced) {
      if (!pile.tracker.top && !this.search.placeIsSure) return observations;
      observations.unshift({ type: 'dealt', t, faceUp: true });
      this.announced = true;
    }
    const unseenSince = pile.tracker.top ? pile.unseenSince : null;
    if (t - (unseenSince ?? t) > BLOCKED_MS)
      return [...observations, ...this.lose(t, 'view-blocked')];
    return [...observations, ...this.inSight(t, seen, pile.moving > 0.08)];
  }

  protected seats(): Point[] {
    if (this.seatHandles) return this.seatHandles;
    if (!this.field) return [];
    const { width, height } = this.field;
    const { centre, size } = this.table?.place ?? { ...wholeOf(this.field), size: Infinity };
    return this.reaches.towardsPlaces.map((step) => {
      const room = (at: number, along: number, side: number): number =>
        (along > 0 ? side - at : at) / Math.abs(along);
      const inside = 0.85 * Math.min(room(centre.x, step.x, width), room(centre.y, step.y, height));
      return plus(centre, times(step, Math.min(inside, SEAT_DISTANCE * size)));
    });
  }

  /** Seats are bearings from the pile, so they wait until its place is known. */
  private takeSeats(pile: Point): void {
    if (!this.seatHandles || (this.seatedByHand && this.announced)) return;
    this.reaches.seat(this.seatHandles.map((seat) => minus(seat, pile)));
    this.seatedByHand = true;
  }

  private takeHandle(field: MotionField, centre: Point, t: number): void {
    const anywhere = { centre, size: field.width };
    const size = nearest(this.survey.found, anywhere, 1)?.size ?? field.height / 6;
    if (this.table?.tracker.top) this.table.shift(minus(centre, this.table.place.centre));
    else this.takeUp({ centre, size }, field, t);
    this.handle = null;
    this.search.noteChosen();
  }

  /** Watches this place for a new target. A pile that lay elsewhere has been moved aside. */
  private takeUp({ centre, size }: Place, field: MotionField, t: number): Seen[] {
    const moved = this.table?.tracker.top ? this.table : null;
    this.search.noteNewPlace(this.table, t);
    this.table = new HexalPile({ centre, size }, field, this.reader, this.reaches, this.nextId);
    this.aside = moved ?? this.aside;
    return moved?.movedAside(t) ?? [];
  }

  private isSurveyDue(field: MotionField, t: number): boolean {
    const { table: pile, survey } = this;
    const waited = t - survey.t;
    const bareSince = pile?.tracker.top ? pile.blankSince : null;
    if (bareSince !== null && t - bareSince >= BARE_MS && survey.t < bareSince + BARE_MS)
      return true;
    // The next target can come within a second, so a pile that may have gone is looked for at once.
    const facelessMs = pile?.tracker.top ? t - (pile.facelessSince ?? t) : 0;
    if (facelessMs < UNUSED_MS && Math.min(facelessMs, waited) >= SURVEY_GAP_MS.faceless)
      return true;
    if (waited >= 0 && waited < SURVEY_GAP_MS[this.announced ? 'watching' : 'searching'])
      return false;
    if (pile?.tracker.top && this.search.isOver) {
      return t - (bareSince ?? pile.hiddenSince ?? t) > SURVEY_GAP_MS.watching;
    }
    if (survey.colours.length !== field.colours.length) return true;
    const { centre, size } = wholeOf(field);
    const middle = field.cellsWithin(centre, MIDDLE * size);
    return field.changedSince(survey.colours, middle) > 0.01;
  }

  private async takeSurvey(field: MotionField, frame: Picture, t: number): Promise<Seen[]> {
    const before = { ...this.survey };
    const found = await this.findStacks(field, frame, t);
    const pile = this.table;
    const bumped = pile && this.announced && bumpBetween(before, found, field);
    const gone = pile && (pile.bareSince !== null || !nearest(found, pile.place, CORE));
    const bareMs = gone ? t - (pile.blankSince ?? t) : 0;
    // A survey with something in the way would forget the stacks by which a bump is noticed.
    const blocked = this.announced && !bumped && found.length < before.found.length / 2;
    if (blocked) this.survey.found = before.found;
    if (bumped) {
      pile.shift(bumped);
      field.settleAll();
      return [];
    }
    if (pile?.tracker.top && bareMs >= (pile.bareSince === null ? BLANK_MS : BARE_MS)) {
      const open = pile.isInTheOpen || (bareMs > BLOCKED_MS && nearest(found, pile.place, 2.2));
      if (open) return this.takeUp(pile.place, field, t);
    }
    const survey = { found, field, frame, t };
    if (pile && (await this.search.liesAside(pile, survey)))
      return this.takeUp(pile.place, field, t);
    const place = await this.search.betterPlace(pile, this.announced, survey);
    return place ? this.takeUp(place, field, t) : [];
  }
}
