import { likeliest } from '../vision/chances';
import { centreOf, distance, shiftBetween, sizeOf, type Quad } from '../vision/geometry';
import type { Arrived } from './arrivals';
import { BuriedCard, buriedIn } from './buried-cards';
import { CERTAIN, FAIR, SAME_PLACE, type FaceReading, type LyingCard } from './lying-card';
import type { Glimpsed, Sighting } from './observations';
import { areAlike, isPlain, type PassingCard, type Sight } from './passing-cards';
import type { Visits } from './visits';

export type Path = Pick<
  Sighting,
  'seats' | 'fromSidePile' | 'visits' | 'hiddenMs' | 'sameTrip' | 'unseenSeats'
>;

const FAINTEST = 0.3;
/** The most that a glimpse counts for when it could be the next card misread, and when no other reading backs it. */
const PERHAPS_MISREAD = 0.6;
const DISPUTED = 0.85;
/** The weight of a seat that no spare trip speaks for, where each trip has one. */
const NO_TRIP = 0.15;
/** A fainter glimpse just where the top card lies, and like it, is that card under a hand. */
const CLEAR_OF_TOP = 0.8;
/** In card lengths. */
const ON_THE_PILE = { glimpsed: 0.3, rested: 0.55, beside: 0.7 };
/** Nobody holds a card beside the pile for longer. */
const HOVER_MS = 900;
/** Of two cards in one hand, the lower lands at most this long before the upper, however long they hover. */
const THUMBED_MS = 400;
/** A card that lies this many card lengths from the next shows from under it within so many looks. */
const [STICKS_OUT, LOOKS_BENEATH] = [0.25, 3];

/** The loser of a race stops with their card beside the pile. */
const isOver = (card: Quad, pile: Quad, within = ON_THE_PILE.glimpsed): boolean =>
  distance(centreOf(card), centreOf(pile)) < within * sizeOf(pile);

/** A card that never lay free, and does not show from under the `upper` where it would, was only held. */
function wasWithdrawn<C>(card: LyingCard<C>, upper: Quad, sights: readonly Sight<C>[]): boolean {
  if (card.freeViews > 0 || card.outline === upper) return false;
  const since = sights.filter(({ t }) => t > card.lastSeen);
  const cameBefore = (name: C): boolean =>
    sights.some(({ t, reading }) => t < card.restingSince && reading.card === name);
  const uncovers = ({ reading }: Sight<C>): boolean =>
    isPlain(reading) &&
    reading.card !== card.card &&
    cameBefore(reading.likely[0]) &&
    shiftBetween(reading.outline, upper) > SAME_PLACE;
  if (since.some(uncovers)) return true;
  if (shiftBetween(card.outline, upper) < STICKS_OUT) return false;
  return since.length >= LOOKS_BENEATH && since.every(({ reading }) => reading.beneath === null);
}

/** The cards that seem to have landed together, less any that only came to rest beside or above the pile. */
export function onThePile<C>(
  landed: Arrived<C>[],
  reading: FaceReading<C>,
  sights: readonly Sight<C>[],
): Arrived<C>[] {
  const last = landed.at(-1)?.card;
  if (!last) return [];
  const lower = buriedIn(reading);
  const beside = lower && !isOver(reading.outline, lower.outline, ON_THE_PILE.beside);
  if (beside && last.lastSeen - last.restingSince < HOVER_MS) return [];
  return landed.filter(
    ({ card }) =>
      isOver(card.outline, last.outline, ON_THE_PILE.rested) &&
      !wasWithdrawn(card, last.outline, sights),
  );
}

/** Works out how a card came to a pile: when, by whose hand, and over which glimpsed cards. */
export class Paths<C> {
  constructor(
    private readonly visits: Visits,
    private readonly pile: readonly { card: LyingCard<C>; path: Path }[],
    private readonly passing: readonly PassingCard<C>[],
  ) {}

  /** `unexplained`: the pile was seen changed before this card came. */
  of(
    card: LyingCard<C>,
    unexplained: boolean,
    nextId: () => number,
  ): { path: Path; touchedAt: number; glimpsed: Glimpsed<C>[]; sights: Sight<C>[][] } {
    const own = this.passingAs(card);
    const passed = this.passedBefore(card, own?.from ?? card.restingSince);
    // A card laid exactly on a glimpsed one seems to have rested there since that one came.
    const touchedAt = own
      ? Math.max(own.from, Math.min(card.restingSince, own.firstAt(card.outline) ?? Infinity))
      : card.restingSince;
    const path = this.pathAt(touchedAt, passed.at(-1));
    const paths = passed.map(({ from }, i) => this.pathAt(from, passed[i - 1]));
    // If it was taken to be there too early, a trip that hid another card must still count.
    const trips = this.visits.count(this.topSeenAt, own?.firstReadAs(card.card) ?? touchedAt);
    const glimpsed = passed.map((other, i): Glimpsed<C> => {
      const { identity, from } = other;
      const its = paths[i];
      const buried = other instanceof BuriedCard;
      // Only a buried card is known to lie right under the next that was read.
      const next = buried && i + 1 < passed.length ? i + 1 : null;
      const seat = likeliest((next === null ? path : paths[next]).seats);
      const until = next === null ? touchedAt : passed[next].from;
      const hidden = buried && other.onTop.length === 0;
      const withNext = hidden || (its.seats[seat] > FAIR && this.visits.stayed(seat, from, until));
      const doubtful = !other.wasPlain && withNext && areAlike(identity, card.identity);
      return {
        id: nextId(),
        touchedAt: hidden ? Math.max(from, until - THUMBED_MS) : from,
        card: other.card,
        alternatives: identity.likely.slice(1),
        rankConfidence: Math.min(
          other.clarity,
          doubtful ? PERHAPS_MISREAD : other.isDisputed ? DISPUTED : FAIR,
        ),
        suitConfidence: identity.suitConfidence,
        ...its,
        withNext,
        ...(buried && { buried }),
      };
    });
    const visits = Math.max(path.visits, trips, unexplained ? 2 : 0);
    const unseenSeats = visits > 1 && this.spareSeats(path.seats, touchedAt);
    return {
      path: { ...path, visits, ...(unseenSeats && { unseenSeats }) },
      touchedAt,
      glimpsed,
      sights: [...passed, own].map((one) => one?.sightsOfGrip ?? []),
    };
  }

  private get topSeenAt(): number {
    return this.pile.at(-1)?.card.lastSeen ?? -Infinity;
  }

  /** Whose the trips since the top card were, less the one that brought this card. */
  private spareSeats(seats: number[], touchedAt: number): number[] {
    const trips = this.visits.seatsOfTrips(this.topSeenAt, touchedAt);
    const weights = seats.map(
      (own, seat) => NO_TRIP + Math.max(0, trips.filter((trip) => trip === seat).length - own),
    );
    const total = weights.reduce((a, b) => a + b);
    return weights.map((weight) => weight / total);
  }

  private passingAs({ card, outline }: LyingCard<C>): PassingCard<C> | undefined {
    const sinceTop = this.passing.filter(({ until }) => until > this.topSeenAt);
    // Whatever was read as this card before another lay there plainly was a misreading.
    const last = sinceTop.findLastIndex((one) => one.card === card);
    const other = sinceTop.findLastIndex(
      (one, i) => i < last && one.card !== card && one.wasPlain && isOver(one.outline, outline),
    );
    const later = sinceTop.slice(other + 1);
    return (
      later.find((one) => one.card === card) ??
      later.findLast((one) => one.firstReadAs(card) !== undefined)
    );
  }

  /** The other cards that were read between the top card and this one. */
  private passedBefore(next: LyingCard<C>, until: number): PassingCard<C>[] {
    const top = this.pile.at(-1)?.card;
    const before = this.passing.filter(({ from }) => from < until);
    const topAgain = before.findLast(({ card, wasPlain }) => card === top?.card && wasPlain);
    const after = topAgain?.until ?? this.topSeenAt;
    const isInPile = ({ card, clarity }: PassingCard<C>): boolean =>
      card === top?.card ||
      (clarity < CERTAIN && this.pile.some((under) => under.card.card === card));
    const isTopMisread = ({ identity, outline, clarity }: PassingCard<C>): boolean =>
      top !== undefined &&
      clarity < CLEAR_OF_TOP &&
      identity.likely.includes(top.card) &&
      shiftBetween(top.outline, outline) < SAME_PLACE;
    const isWithin = ({ outline }: PassingCard<C>, within: number): boolean =>
      [next, top ?? next].some((lying) => isOver(outline, lying.outline, within));
    const isOnPile = (one: PassingCard<C>): boolean =>
      one instanceof BuriedCard
        ? isWithin(one, ON_THE_PILE.rested)
        : one.clarity >= FAINTEST && isWithin(one, ON_THE_PILE[top ? 'glimpsed' : 'rested']);
    return before.filter(
      (passed) =>
        passed.from > after &&
        isOnPile(passed) &&
        !isInPile(passed) &&
        !isTopMisread(passed) &&
        passed.card !== next.card,
    );
  }

  private pathAt(touchedAt: number, glimpsed?: PassingCard<C>): Path {
    const { visits } = this;
    const under = this.pile.at(-1);
    const since = this.topSeenAt;
    const previous = glimpsed?.wasPlain ? glimpsed.from : under?.card.restingSince;
    const seats = visits.seatChances(touchedAt, glimpsed?.until ?? since);
    const seat = likeliest(seats);
    const oneHand = under !== undefined && under.path.seats[seat] > FAIR;
    return {
      seats,
      fromSidePile: visits.fromSidePile(touchedAt, previous ?? -Infinity),
      visits: Math.max(+visits.stirred(touchedAt), visits.count(since, touchedAt)),
      hiddenMs: visits.hiddenMs(since, touchedAt),
      sameTrip: oneHand && visits.stayed(seat, under.card.restingSince, touchedAt),
    };
  }
}
