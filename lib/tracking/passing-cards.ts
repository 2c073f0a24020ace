import { shiftBetween, type Quad } from '../vision/geometry';
import { FRAMED, pool, type Identity } from '../vision/reading';
import type { Glimpse } from './glimpse';
import {
  chanceOfCard,
  FINGERS,
  LyingCard,
  NEARBY,
  qualityOf,
  SAME_PLACE,
  VERY_SURE,
  type FaceReading,
  type Identify,
} from './lying-card';
import type { Visits } from './visits';

export interface Sight<C> extends Pick<Glimpse<C>, 't' | 'reading' | 'grip'> {
  /** The card that lay on it, in a sight of a buried one. */
  upper?: C;
}

/** Splits the sights of a pile, in order, into those of each card that came after its `top`. */
export type Runs<C> = (sights: readonly Sight<C>[], top?: C) => Sight<C>[][];

const FAINTEST = 0.15;
const MOST_KEPT = 40;
const RESTING_MS = 600;
/** Under fingers a card reads as one like it, or as nothing much, but its outline stays put. */
const MISREAD = {
  unsure: 0.7,
  dissent: 0.55,
  cover: 0.15,
  hidden: 0.5,
  withinMs: 250,
  tripMs: 160,
  shift: 0.12,
  unframedShift: 0.25,
};
const ON_THE_CARD = 0.05;

/** Fingers on a card spoil its outline sooner than its index, so the outline counts for half. */
const clarityOf = (reading: FaceReading<unknown>): number =>
  chanceOfCard(reading) * Math.min(1, 0.5 + reading.framing);

/** The least that a sight under a hand is trusted. A Hexal card's reading has allowed for the hand already. */
export const UNDER_HAND = { standard: 0.1, hexal: 0.5 };

const weightOf = (reading: FaceReading<unknown>, underHand: number): number =>
  clarityOf(reading) ** 2 * Math.max(underHand, 1 - 2 * reading.hand.cover) ** 2;

export const isPlain = (reading: FaceReading<unknown>): boolean =>
  qualityOf(reading) > VERY_SURE && reading.hand.cover < MISREAD.cover;

export const areAlike = <C>(a: Identity<C>, b: Identity<C>): boolean =>
  a.likely.includes(b.likely[0]) || b.likely.includes(a.likely[0]);

function haveOtherHands<C>(a: Sight<C>, b: Sight<C>): boolean {
  const [first, second] = [a.grip, b.grip];
  if (!first || !second || Math.min(a.reading.hand.cover, b.reading.hand.cover) < ON_THE_CARD)
    return false;
  return first.reduce((sum, along, seat) => sum + along * second[seat], 0) < 0;
}

/** A card that was read on a pile for a moment, mostly under a hand. It may be a misreading. */
export class PassingCard<C> {
  identity: Identity<C>;

  constructor(
    readonly sights: Sight<C>[],
    private readonly identify: Identify<C>,
    private readonly underHand = UNDER_HAND.standard,
  ) {
    this.identity = sights.length > 1 ? this.pooled() : sights[0].reading;
  }

  get card(): C {
    return this.identity.likely[0];
  }

  get from(): number {
    return this.sights[0].t;
  }

  get until(): number {
    return this.latest.t;
  }

  /** The sights in which a hand on the pile is most likely this card's. */
  get sightsOfGrip(): Sight<C>[] {
    return this.sights;
  }

  /** Where it was last seen. */
  get outline(): Quad {
    return this.latest.reading.outline;
  }

  /** How well it was read at best, from 0 to 1. */
  get clarity(): number {
    const own = this.sights.filter(({ reading }) => reading.likely[0] === this.card);
    return Math.max(
      chanceOfCard(this.identity) / 2,
      ...own.map(({ reading }) => clarityOf(reading)),
    );
  }

  /** It was read just once under a hand, or also read fairly well as another card. */
  get isDisputed(): boolean {
    if (this.sights.length === 1) return !this.wasPlain && this.clarity < VERY_SURE;
    return this.sights.some(
      ({ reading }) => reading.likely[0] !== this.card && clarityOf(reading) > MISREAD.dissent,
    );
  }

  get wasPlain(): boolean {
    return this.sights.some(({ reading }) => isPlain(reading));
  }

  firstReadAs(card: C): number | undefined {
    return this.sights.find(({ reading }) => reading.likely[0] === card)?.t;
  }

  /** When it was first seen about there, which is after any time that it spent in the air. */
  firstAt(outline: Quad): number | undefined {
    return this.sights.find(({ reading }) => shiftBetween(reading.outline, outline) < NEARBY)?.t;
  }

  /** Takes the next sight if it is of this card. `newTrip`: another hand seems to have come since. */
  takes(sight: Sight<C>, newTrip: boolean): boolean {
    const same = sight.reading.likely[0] === this.card;
    if (!same && !this.couldBeMisreadAs(sight, newTrip)) return false;
    this.sights.push(sight);
    this.identity = this.pooled();
    return true;
  }

  private pooled(): Identity<C> {
    return this.identify(
      pool(
        this.sights.map(({ reading }) => ({
          ...reading,
          weight: weightOf(reading, this.underHand),
        })),
      ),
    );
  }

  private get latest(): Sight<C> {
    return this.sights[this.sights.length - 1];
  }

  private couldBeMisreadAs(sight: Sight<C>, newTrip: boolean): boolean {
    const { latest, identity } = this;
    const { reading } = sight;
    const [first] = this.sights;
    if (sight.t - latest.t > MISREAD.withinMs || haveOtherHands(latest, sight)) return false;
    if (haveOtherHands(first, sight) && this.sights.length > 2) return false;
    if (this.wasPlain && isPlain(reading)) return false;
    const framed = Math.min(reading.framing, latest.reading.framing) >= FRAMED;
    if (newTrip && (!framed || sight.t - latest.t > MISREAD.tripMs)) return false;
    const shift = shiftBetween(latest.reading.outline, reading.outline);
    const unsure =
      Math.min(identity.rankConfidence, reading.rankConfidence) < MISREAD.unsure ||
      Math.max(latest.reading.hand.cover, reading.hand.cover) > MISREAD.hidden;
    return (
      shift < (framed ? MISREAD.shift : MISREAD.unframedShift) &&
      (unsure || areAlike(identity, reading))
    );
  }
}

/** Everything that was read on a pile since its top card was last seen. */
export class PassingCards<C> {
  private sights: Sight<C>[] = [];
  private top: C | undefined;
  /** The faint sights too. */
  everySight: Sight<C>[] = [];

  /** Without `runs`, each sight is set against the one before it. */
  constructor(
    private readonly visits: Visits,
    private readonly identify: Identify<C>,
    private readonly runs?: Runs<C>,
  ) {}

  /** One of the pile's `own` cards, read under a hand, is most likely a new card misread. */
  note(sight: Sight<C>, own: readonly C[]): void {
    const { reading } = sight;
    this.top = own.at(-1);
    this.everySight = [...this.everySight, sight].slice(-MOST_KEPT);
    if (clarityOf(reading) < FAINTEST) return;
    if (own.includes(reading.likely[0]) && !isPlain(reading)) return;
    this.sights = [...this.sights, sight].sort((a, b) => a.t - b.t).slice(-MOST_KEPT);
  }

  /** The cards that anything was read as, with more than this clarity. */
  namesRead(clarity: number): C[] {
    return this.sights.flatMap(({ reading }) =>
      clarityOf(reading) > clarity ? [reading.likely[0]] : [],
    );
  }

  /** Whether this card was read under a hand just where it lies. */
  wasHeld({ card, outline }: { card: C; outline: Quad }): boolean {
    return this.sights.some(
      ({ reading }) =>
        reading.likely[0] === card &&
        reading.hand.cover > FINGERS &&
        shiftBetween(reading.outline, outline) < SAME_PLACE,
    );
  }

  /** The last card that was read, if it lay for a while under a hand that never let go. */
  resting(): LyingCard<C> | null {
    const last = this.all.findLast(({ clarity }) => clarity > VERY_SURE);
    if (!last) return null;
    const { outline } = last.sights[last.sights.length >> 1].reading;
    const still = last.sights.filter(
      ({ reading }) => shiftBetween(outline, reading.outline) < NEARBY,
    );
    if (still[still.length - 1].t - still[0].t < RESTING_MS) return null;
    const card = new LyingCard(still[0].t, still[0].reading, this.identify);
    for (const { t, reading } of still) {
      card.follow(t, reading);
      card.learn(reading, false);
    }
    return card;
  }

  /** Whether this is the `top` card misread, as when the focus hunts: it is alike, and no hand came. */
  mistakes(reading: FaceReading<C>, top: LyingCard<C>): boolean {
    const untouched = this.sights.every((sight) => sight.reading.hand.cover < FINGERS);
    return untouched && top.liesAt(reading, SAME_PLACE / 2) && reading.likely.includes(top.card);
  }

  /** The cards that seem to have landed together, less any that is another of them misread. */
  distinct<Landed extends { card: LyingCard<C> }>(landed: Landed[]): Landed[] {
    const all = landed.length > 1 ? this.all : [];
    const isMisread = ({ card: { card } }: Landed): boolean =>
      !all.some((one) => one.card === card) &&
      all.some(
        (one) =>
          one.firstReadAs(card) !== undefined && landed.some((it) => it.card.card === one.card),
      );
    return landed.filter((one) => !isMisread(one));
  }

  clear(): void {
    this.sights = [];
    this.everySight = [];
  }

  /** The separate cards that the readings seem to be of, in order. */
  get all(): PassingCard<C>[] {
    if (this.runs)
      return this.runs(this.sights, this.top).map(
        (run) => new PassingCard(run, this.identify, UNDER_HAND.hexal),
      );
    const cards: PassingCard<C>[] = [];
    for (const sight of this.sights) {
      const last = cards.at(-1);
      const newTrip = this.visits.count(last?.until ?? sight.t, sight.t) > 0;
      if (!last?.takes(sight, newTrip)) cards.push(new PassingCard([sight], this.identify));
    }
    return cards;
  }
}
