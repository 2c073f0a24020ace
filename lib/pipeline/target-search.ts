import type { HexalCard } from '../games/hexal/cards';
import {
  firstPlace,
  isNearer,
  isRivalled,
  looksHeld,
  MIDDLE,
  usualPlace,
} from '../tracking/first-target';
import { nearest, type Place } from '../tracking/layout';
import { placesAside } from '../tracking/moved-pile';
import { ZONE_IN_CARDS } from '../vision/card-reader';
import { centreOf, distance, sizeOf, square } from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import type { FoundStack } from '../vision/stack-finder';
import type { HexalPile, HexalPileReader } from './hexal-pile';
import { CORE } from './watched-pile';

/** A place with no card on it for this long is given up, and so is a deal's. */
export const UNUSED_MS = 1500;
const NEW_DEAL_MS = 15_000;
/** How far off a new target may be turned, in card lengths. */
const NEW_PLACE = 1.6;

/** The stacks that were found in one frame. */
export interface Survey {
  found: FoundStack[];
  field: MotionField;
  frame: Picture;
  t: number;
}

/** The picture's middle, with its shorter side as the size. */
export const wholeOf = ({ width, height }: MotionField): Place => ({
  centre: { x: width / 2, y: height / 2 },
  size: Math.min(width, height),
});

/** Decides where the Hexal target lies, among the hands, the stacks and the piles that were moved aside. */
export class TargetSearch {
  /** A card has been played at the watched place, or the players chose it. */
  placeIsSure = false;
  /** A stack with one of these on top is a pile that was moved aside, and no new target. */
  private readonly setAside = new Set<HexalCard>();
  /** Where the targets were turned before, until a card is played on one that lies elsewhere. */
  private formerPlace: Place | null = null;
  private emptySince: number | null = null;

  constructor(private readonly reader: HexalPileReader) {}

  /** Whether there is no other place left to keep an eye on. */
  get isOver(): boolean {
    return this.placeIsSure && !this.formerPlace;
  }

  noteChosen(): void {
    this.placeIsSure = true;
    this.formerPlace = null;
  }

  notePlay(place: Place, found: FoundStack[], field: MotionField): void {
    this.placeIsSure ||= !isRivalled(place, found, wholeOf(field));
    this.formerPlace = null;
  }

  /** Another place is watched from `t`, and the pile that was watched `before` is left. */
  noteNewPlace(before: HexalPile | null, t: number): void {
    if (!before) this.placeIsSure = false;
    // A hand can rest on the last card until the pile goes, so that it never lands.
    if (before?.tracker.top) for (const card of before.tracker.namesSeen) this.setAside.add(card);
    this.emptySince = t;
  }

  /** Bare table can pass for a hand, so the pile has also gone if its top card lies somewhere else. */
  async liesAside(pile: HexalPile, { found, frame }: Survey): Promise<boolean> {
    const { top } = pile.tracker;
    if (!top || (pile.unseenSince ?? pile.facelessSince) === null) return false;
    const [stack] = placesAside(found, pile.place);
    return stack !== undefined && (await this.cardLyingOn(stack, frame))?.card === top.card;
  }

  /** Where a target lies face up, if that is not at the place being watched. */
  async betterPlace(
    pile: HexalPile | null,
    dealt: boolean,
    { found, field, frame, t }: Survey,
  ): Promise<Place | undefined> {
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
    if (!pile || (!dealt && (emptyMs > UNUSED_MS || pile.blankSince !== null))) {
      const onCard = pile && nearest(found, pile.place, CORE)?.faceDown === false;
      const place = onCard && pile.bareSince === null ? nearer : firstPlace(found, lying, middle);
      if (place && !(pile && nearest([pile.place], place, CORE))) return place;
      // A bold pattern can hide every card from the finder, though not from the reader.
      const target = await this.cardLyingOn(usualPlace(middle), frame);
      return target && !pile?.wouldTake(target) && !pile?.isAwaiting(target) ? target : undefined;
    }
    if (!this.placeIsSure) return nearer;
    const former = this.formerPlace && nearest(lying, this.formerPlace, CORE);
    if (former && (await this.showsNewCard(former, frame))) {
      this.formerPlace = null;
      return former;
    }
    if (pile.blankSince === null || emptyMs < UNUSED_MS) return undefined;
    if (emptyMs > NEW_DEAL_MS && found.every(({ faceDown }) => faceDown)) this.setAside.clear();
    const stack =
      nearest(lying, pile.place, NEW_PLACE) ?? (emptyMs > NEW_DEAL_MS ? central : undefined);
    if (!stack || !(await this.showsNewCard(stack, frame))) return undefined;
    this.formerPlace = pile.place;
    return stack;
  }

  private async showsNewCard(stack: Place, frame: Picture): Promise<boolean> {
    const top = await this.cardLyingOn(stack, frame);
    return top !== null && !this.setAside.has(top.card);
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
}
