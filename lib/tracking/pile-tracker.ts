import { Arrivals, type Arrived } from './arrivals';
import { BuriedCard, withBuried } from './buried-cards';
import type { Glimpse } from './glimpse';
import { Handling, HOLD } from './handling';
import { isBeneath, isByTheEdge, isUncovered, sightingOf, type Landing } from './landed-card';
import {
  CERTAIN,
  chanceOfCard,
  FAIR,
  NO_HAND,
  qualityOf,
  VERY_SURE,
  type FaceReading,
  type Identify,
  type LyingCard,
} from './lying-card';
import type { Observation } from './observations';
import { PassingCards, type PassingCard, type Runs, type Sight } from './passing-cards';
import { onThePile, Paths } from './paths';
import type { Visits } from './visits';

const CLEAR_VIEWS_WANTED = 3;
/** A fainter glimpse that turns up later is more likely being played than uncovered. */
export const CLEAR_GLIMPSE = 0.45;
/** An arm that has kept still for this long can fade from sight without going. */
const STILL_ARM_MS = 550;
/** Shares of the pile: less than the first is noise, and more than the second could be a new card. */
const UNCHANGED = 0.015;
const MUCH_CHANGED = 0.12;

/** Turns the readings of one centre pile into landings and removals. */
export class PileTracker<C> {
  /** When the top card was last seen for sure to be on top. */
  confirmedAt = -Infinity;
  /** By its id, the sights of each card that the last reading showed to have landed. */
  readonly sights = new Map<number, Sight<C>[]>();
  private landings: Landing<C>[] = [];
  private readonly arrivals: Arrivals<C>;
  private readonly passing: PassingCards<C>;
  private readonly handling: Handling<C> | null;
  /** A card that was already on the pile, when one reading is too little to say that it is on top. */
  private suspected: Landing<C> | null = null;
  /** The card that was last seen on top with no hand on it. A glimpse's `changed` is since then. */
  private lastFree: Landing<C> | undefined;
  /** The pile changed, and its top card has not read as surely since. A look-alike may lie on it. */
  private wavering = false;

  constructor(
    private readonly pile: number,
    private readonly visits: Visits,
    private readonly nextId: () => number,
    private readonly identify: Identify<C>,
    private readonly runs?: Runs<C>,
  ) {
    this.arrivals = new Arrivals(visits, identify);
    this.handling = runs ? new Handling() : null;
    this.passing = new PassingCards(visits, identify, runs);
  }

  get top(): LyingCard<C> | undefined {
    return this.landings.at(-1)?.card;
  }

  /** Whether another reading could still tell something. */
  get curious(): boolean {
    return this.arrivals.any || this.suspected !== null || this.landings.at(-1)?.settled === false;
  }

  get cards(): LyingCard<C>[] {
    return this.landings.map(({ card }) => card);
  }

  /** Its cards, and any that were read for certain since the top one and have not landed. */
  get namesSeen(): C[] {
    return [...this.names, ...this.passing.namesRead(CERTAIN)];
  }

  private get names(): C[] {
    return this.cards.map(({ card }) => card);
  }

  lookOf(id: number): Float32Array | null {
    return this.landings.find((landing) => landing.id === id)?.card.look ?? null;
  }

  /** When this card was first read since the top card was last seen, if it was. */
  firstRead(card: C): number | undefined {
    return this.passing.all.find((passing) => passing.card === card)?.from;
  }

  /** Takes a late reading of an earlier frame. It can only show a card that has been covered since. */
  recall(t: number, reading: FaceReading<C>, grip: Glimpse<C>['grip']): void {
    if (grip) this.visits.noteGrip(t, grip, reading.hand.cover);
    this.handling?.note({ t, reading, grip }, this.top);
    this.passing.note({ t, reading, grip }, this.names);
  }

  /** A back or bare table shows, so nothing that seemed to be arriving has landed. */
  seeNoFace(): void {
    this.arrivals.clear();
    // Where cards lie, it is more likely somebody leaning over them, and the glimpses still hold.
    if (!this.top) this.passing.clear();
    this.suspected = null;
  }

  /** The pile has been moved aside. A card that a hand rested on until then had been laid. */
  sweep(t: number): Observation<C>[] {
    const card = this.passing.resting();
    if (!card || this.names.includes(card.card)) return [];
    const arrived = { card, trust: FAIR };
    this.sights.clear();
    return [...this.land(t, arrived, [arrived]), ...this.settle(t)];
  }

  see(glimpse: Glimpse<C>): Observation<C>[] {
    this.sights.clear();
    this.handling?.note(glimpse, this.top);
    const observations = this.interpret(glimpse);
    if (this.confirmedAt === glimpse.t && glimpse.reading.hand.cover < NO_HAND)
      this.lastFree = this.landings.at(-1);
    return observations;
  }

  private interpret(glimpse: Glimpse<C>): Observation<C>[] {
    const [top, beneath] = [this.landings.at(-1), this.landings.at(-2)];
    const { suspected } = this;
    const { reading } = glimpse;
    this.suspected = null;
    if (glimpse.grip) this.visits.noteGrip(glimpse.t, glimpse.grip, glimpse.reading.hand.cover);
    if (top && this.isTop(top, glimpse)) return this.seeTop(top, glimpse, suspected === top);
    if (top && beneath && isBeneath(beneath.card, glimpse)) {
      const { cover } = glimpse.reading.hand;
      const plain =
        cover < NO_HAND &&
        qualityOf(glimpse.reading) > CERTAIN &&
        beneath.card.liesAt(glimpse.reading);
      if (plain || (suspected === beneath && cover < 0.1)) {
        beneath.card.follow(glimpse.t, glimpse.reading);
        return this.remove(top, glimpse.t);
      }
      this.suspected = beneath;
      return [];
    }
    const uncovered =
      top && isUncovered(top, glimpse, this.passing, this.handling)
        ? this.remove(top, glimpse.t, reading.likely[0])
        : [];
    const letGo =
      reading.hand.cover < NO_HAND &&
      this.passing.wasHeld({ card: reading.likely[0], outline: reading.outline });
    // Whatever lies under a card that was uncovered is older still.
    const beneathIt = uncovered.length > 0 ? undefined : reading.beneath;
    this.passing.note({ ...glimpse, reading: { ...reading, beneath: beneathIt } }, this.names);
    const seen = this.arrivals.see(glimpse, this.names, letGo || uncovered.length > 0);
    const arrived = this.runs
      ? this.passing.distinct(onThePile(seen, reading, this.passing.everySight))
      : seen;
    if (arrived.length === 0) return uncovered;
    const observations = arrived.flatMap((landed) => this.land(glimpse.t, landed, arrived));
    this.forgetArrivals();
    return [...uncovered, ...observations, ...this.settleIfKnown(glimpse)];
  }

  private isTop(top: Landing<C>, { t, reading, changed }: Glimpse<C>): boolean {
    const { card, settled } = top;
    if (card.reads(reading)) return true;
    if (changed < UNCHANGED) return top === this.lastFree;
    // Tidy players lay a card exactly on the last, so after another visit the place proves nothing.
    if (!card.liesAt(reading) || this.visits.count(card.lastSeen, t) > 0) return false;
    if (this.runs && this.passing.mistakes(reading, card)) return true;
    if (changed < MUCH_CHANGED && !this.visits.stirred(t)) return true;
    return !settled && (qualityOf(reading) < FAIR || card.best.quality < FAIR);
  }

  private seeTop(top: Landing<C>, glimpse: Glimpse<C>, secondTime: boolean): Observation<C>[] {
    const { t, reading, clear, changed } = glimpse;
    const { card } = top;
    // The locator sometimes picks out the former top from under a new card.
    const doubtful =
      top.settled && changed > MUCH_CHANGED && !(secondTime && reading.framing > FAIR);
    if (doubtful) {
      if (reading.hand.cover < NO_HAND || this.arrivals.any) this.suspected = top;
      if (!this.arrivals.any && qualityOf(reading) > FAIR) card.lastSeen = t;
      return [];
    }
    this.forgetArrivals();
    if (qualityOf(reading) > VERY_SURE) this.wavering = false;
    else if (top.settled && changed > MUCH_CHANGED) this.wavering = true;
    if (!top.settled) card.learn(reading, clear);
    if (card.reads(reading)) card.follow(t, reading);
    card.lastSeen = this.confirmedAt = t;
    return this.settleIfKnown(glimpse);
  }

  private land(t: number, arrived: Arrived<C>, together: Arrived<C>[]): Observation<C>[] {
    const before = this.settle(t);
    const { card } = arrived;
    const since = this.top?.lastSeen ?? -Infinity;
    const unexplained = this.arrivals.unexplainedBefore(
      card.restingSince,
      together.map(({ card }) => card),
    );
    const passed = this.cardsSinceTop();
    const paths = new Paths(this.visits, this.landings, passed);
    const { path, touchedAt, glimpsed, sights } = paths.of(
      card,
      unexplained || this.wavering,
      this.nextId,
    );
    this.wavering = false;
    const over: C[] = glimpsed.flatMap(
      ({ card, rankConfidence }) => (rankConfidence > CLEAR_GLIMPSE && card) || [],
    );
    over.push(...this.passing.namesRead(FAIR).filter((name) => !this.names.includes(name)));
    over.push(
      ...glimpsed.flatMap((one) =>
        one.buried && one.rankConfidence < FAIR ? one.alternatives : [],
      ),
    );
    const armWent =
      !this.visits.handIsThere &&
      this.visits.count(since, t) > 0 &&
      t - card.restingSince < STILL_ARM_MS;
    const left = card.cover < NO_HAND && (armWent || this.passing.wasHeld(card));
    const handStayed =
      this.runs !== undefined && this.visits.handIsThere && arrived === together.at(-1);
    const buried = passed.filter((one) => one instanceof BuriedCard && one.from < touchedAt);
    const landing = {
      ...arrived,
      id: this.nextId(),
      path,
      settled: false,
      left,
      handStayed,
      armStays: handStayed && card.mostCover < HOLD && this.visits.staysSince(touchedAt),
      over,
      buried,
    };
    this.landings.push(landing);
    [...glimpsed, landing].forEach(({ id }, i) => this.sights.set(id, sights[i]));
    this.confirmedAt = t;
    const facts = {
      t,
      id: landing.id,
      pile: this.pile,
      touchedAt,
      ...(glimpsed.length > 0 && { glimpsed }),
    };
    return [...before, { type: 'landed', ...facts, ...sightingOf(landing) }];
  }

  private cardsSinceTop(): PassingCard<C>[] {
    const pile = this.landings.flatMap(({ buried, card }) => [...buried, card]);
    return withBuried(this.passing.all, this.passing.everySight, pile, this.identify);
  }

  private settleIfKnown({ t, reading }: Glimpse<C>): Observation<C>[] {
    const top = this.landings.at(-1)!;
    top.armStays &&= this.visits.staysSince(top.card.restingSince);
    const { identity, clearViews, freeViews, best } = top.card;
    const seenWell =
      reading.hand.cover < NO_HAND &&
      freeViews > 0 &&
      best.framing > FAIR &&
      chanceOfCard(identity) > CERTAIN;
    const known = seenWell || clearViews >= CLEAR_VIEWS_WANTED;
    return known && !isByTheEdge(top) ? this.settle(t) : [];
  }

  private settle(t: number): Observation<C>[] {
    const top = this.landings.at(-1);
    if (!top || top.settled) return [];
    top.settled = true;
    return [{ type: 'settled', t, id: top.id, pile: this.pile, ...sightingOf(top) }];
  }

  private remove(top: Landing<C>, t: number, shows?: C): Observation<C>[] {
    const before = this.settle(t);
    this.landings.pop();
    this.confirmedAt = t;
    this.forgetArrivals();
    return [
      ...before,
      { type: 'removed', t, id: top.id, pile: this.pile, ...(shows && { shows }) },
    ];
  }

  private forgetArrivals(): void {
    this.arrivals.clear();
    this.passing.clear();
  }
}
