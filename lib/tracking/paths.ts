import { likeliest } from '../vision/chances';
import { centreOf, distance, sizeOf, type Quad } from '../vision/geometry';
import type { Identity } from '../vision/reading';
import { CERTAIN, FAIR, VERY_SURE, type LyingCard } from './lying-card';
import type { Glimpsed, Sighting } from './observations';
import type { PassingCard } from './passing-cards';
import type { Visits } from './visits';

export type Path = Pick<Sighting, 'seats' | 'fromSidePile' | 'visits' | 'hiddenMs' | 'sameTrip'>;

const CLEARLY_READ = 0.5;
/** In card lengths. */
const ON_THE_PILE = 0.3;
const ONE_TRIP_MS = 600;
/** Two readings are taken for one hand's unless that is less likely than this. */
const ONE_HAND = 0.2;

const isClear = ({ clarity }: PassingCard<unknown>): boolean => clarity > CLEARLY_READ;

/** The loser of a race stops with their card beside the pile. */
const isOver = (card: Quad, pile: Quad): boolean =>
  distance(centreOf(card), centreOf(pile)) < ON_THE_PILE * sizeOf(pile);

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
  ): { path: Path; touchedAt: number; glimpsed: Glimpsed<C>[] } {
    const passed = this.passedBefore(card);
    const last = passed.findLast(isClear);
    // A card laid exactly on a glimpsed one seems to have rested there since that one came.
    const touchedAt = Math.max(card.restingSince, (last && this.firstRead(card)) ?? -Infinity);
    const path = this.pathAt(touchedAt, last);
    const seat = likeliest(path.seats);
    const glimpsed = passed.map(({ identity, clarity, from }, i): Glimpsed<C> => {
      const own = this.pathAt(from, passed.slice(0, i).findLast(isClear));
      return {
        id: nextId(),
        touchedAt: from,
        card: identity.likely[0],
        alternatives: identity.likely.slice(1),
        rankConfidence: Math.min(clarity, FAIR),
        suitConfidence: identity.suitConfidence,
        ...own,
        withNext: own.seats[seat] > FAIR && this.visits.stayed(seat, from, touchedAt),
      };
    });
    return {
      path: { ...path, visits: Math.max(path.visits, unexplained ? 2 : 0) },
      touchedAt,
      glimpsed,
    };
  }

  private firstRead({ card }: LyingCard<C>): number | undefined {
    return this.passing.find(({ identity }) => identity.likely[0] === card)?.from;
  }

  /** The other cards that were read between the top card and this one. */
  private passedBefore(next: LyingCard<C>): PassingCard<C>[] {
    const top = this.pile.at(-1)?.card;
    const after = (top && this.firstRead(top)) ?? -Infinity;
    const before = this.firstRead(next) ?? Infinity;
    const isBuried = ({ identity, clarity }: PassingCard<C>): boolean =>
      clarity < CERTAIN && this.pile.some(({ card }) => card.card === identity.likely[0]);
    return this.passing.filter(
      (passed) =>
        passed.from > after &&
        passed.from < before &&
        [next, top ?? next].some(({ outline }) => isOver(passed.outline, outline)) &&
        !isBuried(passed) &&
        !this.isMisreading(passed, next.identity, before) &&
        !(top && this.isMisreading(passed, top.identity, top.lastSeen)),
    );
  }

  /** Fingers on a card make it read as one like it, while the same hand is on it. */
  private isMisreading(
    { identity, clarity, from }: PassingCard<C>,
    like: Identity<C>,
    seenAt: number,
  ): boolean {
    const alike =
      identity.likely.includes(like.likely[0]) || like.likely.includes(identity.likely[0]);
    const [first, second] = from < seenAt ? [from, seenAt] : [seenAt, from];
    if (!alike || clarity > VERY_SURE || second - first >= ONE_TRIP_MS) return false;
    const [before, after] = [
      this.visits.seatChances(first),
      this.visits.seatChances(second, first),
    ];
    return before.reduce((same, chance, seat) => same + chance * after[seat], 0) > ONE_HAND;
  }

  private pathAt(touchedAt: number, glimpsed?: PassingCard<C>): Path {
    const { visits } = this;
    const under = this.pile.at(-1);
    const since = under?.card.lastSeen ?? -Infinity;
    const seats = visits.seatChances(touchedAt, glimpsed?.until ?? since);
    const seat = likeliest(seats);
    const oneHand = under !== undefined && under.path.seats[seat] > FAIR;
    return {
      seats,
      fromSidePile: visits.fromSidePile(touchedAt, under?.card.restingSince ?? -Infinity),
      visits: Math.max(+visits.stirred(touchedAt), visits.count(since, touchedAt)),
      hiddenMs: visits.hiddenMs(since, touchedAt),
      sameTrip: oneHand && visits.stayed(seat, under.card.restingSince, touchedAt),
    };
  }
}
