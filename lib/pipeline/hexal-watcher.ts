import type { HexalCard } from '../games/hexal/cards';
import {
  firstPlace,
  isNearer,
  isRivalled,
  looksHeld,
  MIDDLE,
  usualPlace,
} from '../tracking/first-target';
import { cameraShift, nearest, type Place } from '../tracking/layout';
import { placesAside } from '../tracking/moved-pile';
import type { Observation } from '../tracking/observations';
import { Reaches } from '../tracking/reaches';
import { ZONE_IN_CARDS } from '../vision/card-reader';
import {
  centreOf,
  distance,
  minus,
  plus,
  sizeOf,
  square,
  times,
  type Point,
} from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import type { FoundStack } from '../vision/stack-finder';
import { HexalPile, type HexalPileReader } from './hexal-pile';
import type { StackView } from './table-view';
import { CORE } from './watched-pile';
import { BLOCKED_MS, Watcher } from './watcher';

type Seen = Observation<HexalCard>;

/** The first target is played on at once, so it is looked for more often than anything later. */
const SURVEY_GAP_MS = { searching: 150, faceless: 250, watching: 500 };
const NO_TARGET_MS = 30_000;
/** A pile has gone when its place has been bare this long, or has shown no card for longer. */
const [BARE_MS, BLANK_MS] = [100, 300];
/** A place with no card on it for this long is given up, and so is a deal's. */
const UNUSED_MS = 1500;
const NEW_DEAL_MS = 15_000;
// In card lengths: how far off a new target may be turned, and where a seat is drawn.
const NEW_PLACE = 1.6;
const SEAT_DISTANCE = 2.6;

/** Follows a table of Hexal Speed through its frames, and says what changed on it. */
export class HexalWatcher extends Watcher<HexalCard, HexalPile> {
  private readonly reaches: Reaches;
  private handle: Point | null = null;
  private seatHandles: Point[] | null = null;
  private seatedByHand = false;
  /** A card has been played at this place, or the players chose it. */
  private placeIsSure = false;
  /** The pile that was last moved aside. */
  private aside: HexalPile | null = null;
  /** A stack with one of these on top is a pile that was moved aside, and no new target. */
  private readonly setAside = new Set<HexalCard>();
  private emptySince: number | null = null;

  constructor(
    networks: Networks,
    private readonly reader: HexalPileReader,
    readonly players: number,
  ) {
    super(networks, NO_TARGET_MS);
    this.reaches = new Reaches(players);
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
    this.placeIsSure = false;
    this.setAside.clear();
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
    if (pile.tracker.cards.length > 1)
      this.placeIsSure ||= !isRivalled(pile.place, this.survey.found, wholeOf(field));
    if (!this.announced) {
      if (!pile.tracker.top && !this.placeIsSure) return observations;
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
    const { centre, size } = this.table?.place ?? { centre: middleOf(this.field), size: Infinity };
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
    this.placeIsSure = true;
  }

  /** Watches this place for a new target. A pile that lay elsewhere has been moved aside. */
  private takeUp({ centre, size }: Place, field: MotionField, t: number): Seen[] {
    const moved = this.table?.tracker.top ? this.table : null;
    if (!this.table) this.placeIsSure = false;
    for (const { card } of moved?.tracker.cards ?? []) this.setAside.add(card);
    this.table = new HexalPile({ centre, size }, field, this.reader, this.reaches, this.nextId);
    this.aside = moved ?? this.aside;
    this.emptySince = t;
    return moved ? [{ type: 'moved-aside', t }] : [];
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
    if (pile?.tracker.top && this.placeIsSure) {
      return t - (bareSince ?? pile.hiddenSince ?? t) > SURVEY_GAP_MS.watching;
    }
    if (survey.colours.length !== field.colours.length) return true;
    const { centre, size } = wholeOf(field);
    const middle = field.cellsWithin(centre, MIDDLE * size);
    return field.changedSince(survey.colours, middle) > 0.01;
  }

  private async takeSurvey(field: MotionField, frame: Picture, t: number): Promise<Seen[]> {
    const earlier = this.survey.found;
    const found = await this.findStacks(field, frame, t);
    const pile = this.table;
    const bumped = pile && this.announced && cameraShift(earlier, found);
    const gone = pile && (pile.bareSince !== null || !nearest(found, pile.place, CORE));
    const bareMs = gone ? t - (pile.blankSince ?? t) : 0;
    // A survey with something in the way would forget the stacks by which a bump is noticed.
    const blocked = this.announced && !bumped && found.length < earlier.length / 2;
    if (blocked) this.survey.found = earlier;
    if (bumped) {
      pile.shift(bumped);
      field.settleAll();
      return [];
    }
    if (pile?.tracker.top && bareMs >= (pile.bareSince === null ? BLANK_MS : BARE_MS)) {
      const open = pile.isInTheOpen || (bareMs > BLOCKED_MS && nearest(found, pile.place, 2.2));
      if (open) return this.takeUp(pile.place, field, t);
    }
    if (pile && (await this.liesAside(pile, found, frame)))
      return this.takeUp(pile.place, field, t);
    const place = await this.betterPlace(found, field, frame, t);
    return place ? this.takeUp(place, field, t) : [];
  }

  /** Bare table can pass for a hand, so the pile has also gone if its top card lies somewhere else. */
  private async liesAside(pile: HexalPile, found: FoundStack[], frame: Picture): Promise<boolean> {
    const { top } = pile.tracker;
    if (!top || (pile.unseenSince ?? pile.facelessSince) === null) return false;
    const [stack] = placesAside(found, pile.place);
    return stack !== undefined && (await this.cardLyingOn(stack, frame))?.card === top.card;
  }

  private async cardLyingOn(
    { centre, size }: Place,
    frame: Picture,
  ): Promise<(Place & { card: HexalCard }) | null> {
    const zone = square(centre, size * ZONE_IN_CARDS);
    const { card, confidence, hand, outline } = await this.reader.read(frame, zone);
    if (!card || !outline || confidence <= 0.97 || hand.cover >= 0.1) return null;
    return { card, centre: centreOf(outline), size: sizeOf(outline) };
  }

  /** A bold pattern can hide every card from the finder, though not from the reader. */
  private async unfoundTarget(middle: Place, frame: Picture): Promise<Place | undefined> {
    const target = await this.cardLyingOn(usualPlace(middle), frame);
    return target && !this.table?.wouldTake(target) ? target : undefined;
  }

  /** Where a target lies face up, if that is not at the place being watched. */
  private async betterPlace(
    found: FoundStack[],
    field: MotionField,
    frame: Picture,
    t: number,
  ): Promise<Place | undefined> {
    const pile = this.table;
    const middle = wholeOf(field);
    const lying = found.filter((stack) => {
      const { centre, size, faceDown } = stack;
      if (!this.placeIsSure && looksHeld(stack, found, middle)) return false;
      const core = field.cellsWithin(centre, CORE * size);
      const watched = pile && distance(centre, pile.place.centre) < CORE * size;
      return !faceDown && !watched && shareOf(core, (cell) => field.moving[cell]) < 0.3;
    });
    const central = nearest(lying, middle, MIDDLE);
    const nearer = central && pile && isNearer(central, pile.place, middle) ? central : undefined;
    const emptyMs = pile?.tracker.top ? 0 : t - (this.emptySince ?? t);
    if (!pile || (!this.announced && (emptyMs > UNUSED_MS || pile.blankSince !== null))) {
      const onCard = pile && nearest(found, pile.place, CORE)?.faceDown === false;
      const place = onCard && pile.bareSince === null ? nearer : firstPlace(found, lying, middle);
      if (place && !(pile && nearest([pile.place], place, CORE))) return place;
      return this.unfoundTarget(middle, frame);
    }
    if (!this.placeIsSure) return nearer;
    if (pile.blankSince === null || emptyMs < UNUSED_MS) return undefined;
    if (emptyMs > NEW_DEAL_MS && found.every(({ faceDown }) => faceDown)) this.setAside.clear();
    const stack =
      nearest(lying, pile.place, NEW_PLACE) ?? (emptyMs > NEW_DEAL_MS ? central : undefined);
    const top = stack && (await this.cardLyingOn(stack, frame));
    return top && !this.setAside.has(top.card) ? stack : undefined;
  }
}

const middleOf = ({ width, height }: MotionField): Point => ({ x: width / 2, y: height / 2 });
const wholeOf = (field: MotionField): Place => ({
  centre: middleOf(field),
  size: Math.min(field.width, field.height),
});
