import { shiftBetween } from '../vision/geometry';
import type { Glimpse } from './glimpse';
import {
  chanceOfCard,
  FAIR,
  FINGERS,
  LyingCard,
  NEARBY,
  NO_HAND,
  qualityOf,
  VERY_SURE,
  type FaceReading,
  type Identify,
} from './lying-card';
import type { Visits } from './visits';

/** A card that has landed, and the most that its rank may be trusted. */
export interface Arrived<C> {
  card: LyingCard<C>;
  trust: number;
}

/** After this many clear looks with no good reading, the best there is has to do. */
const PATIENCE = 5;
/** A card buried this soon after it was seen at rest was laid, though no hand was seen to leave it. */
const OVERTAKEN_MS = 700;
/** Few players hold a card still over a pile for longer. */
const HELD_MS = 800;
const MOST_KEPT = 12;

function isSame<C>(card: LyingCard<C>, reading: FaceReading<C>): boolean {
  if (reading.likely[0] === card.card) return true;
  return card.liesAt(reading, NEARBY) && Math.min(qualityOf(reading), card.best.quality) < FAIR;
}

/** A buried card that lies plainly on top was misread before, or went back to a hand unseen. */
const isBackAgain = <C>(card: LyingCard<C>, buried: readonly C[]): boolean =>
  card.card !== buried.at(-1) && card.clearViews > 1 && card.best.quality > VERY_SURE;

/** What has been seen over a pile since its top card: cards held, cards laid, and misreadings. */
export class Arrivals<C> {
  private cards: LyingCard<C>[] = [];
  private clearLooks: number[] = [];

  constructor(
    private readonly visits: Visits,
    private readonly identify: Identify<C>,
  ) {}

  get any(): boolean {
    return this.cards.length > 0;
  }

  /** Whether the pile was seen changed and free of hands before `t`, with no card made out. */
  unexplainedBefore(t: number, landed: readonly LyingCard<C>[]): boolean {
    return this.cards.some(
      (card) => !landed.includes(card) && card.freeViews > 0 && card.restingSince < t - 200,
    );
  }

  clear(): void {
    this.cards = [];
    this.clearLooks = [];
  }

  /**
   * The cards that this glimpse shows to have landed, lowest first. `buried` are the pile's own.
   * `lying`: the card is known to have been let go, or to have lain there for a while.
   */
  see(glimpse: Glimpse<C>, buried: readonly C[], lying: boolean): Arrived<C>[] {
    const { t, reading, clear } = glimpse;
    const card = this.cardFor(t, reading);
    card.follow(t, reading);
    card.learn(reading, clear);
    if (clear && !this.visits.handIsThere) this.clearLooks.push(t);
    else this.clearLooks = [];

    const isNew = ({ card }: LyingCard<C>): boolean => !buried.includes(card);
    const framing = Math.max(reading.framing, card.steadyViews > 1 ? card.best.framing : 0);
    const readable =
      reading.likely[0] === card.card && framing * card.identity.rankConfidence > FAIR;
    const top =
      readable &&
      (isNew(card) || isBackAgain(card, buried)) &&
      (lying || this.isLetGo(card, glimpse))
        ? card
        : this.bestOfAll(isNew);
    if (!top) return [];
    // A card that the pile already holds is a misreading; of the top card, it may be no card at all.
    const trust =
      top.card === buried.at(-1) ? 0 : Math.min(isNew(top) ? 1 : FAIR, top.best.framing / FAIR);
    return [...this.overtakenBy(top, isNew), { card: top, trust }];
  }

  private cardFor(t: number, reading: FaceReading<C>): LyingCard<C> {
    // Once another hand has come, a doubtful reading is more likely of that hand's card.
    const known = this.cards.findLast(
      (card) =>
        card.reads(reading) || (isSame(card, reading) && this.visits.count(card.lastSeen, t) === 0),
    );
    if (known) return known;
    const card = new LyingCard(t, reading, this.identify);
    this.cards = [...this.cards, card].slice(-MOST_KEPT);
    return card;
  }

  /** A card has landed when it stays put while the hand goes. */
  private isLetGo(card: LyingCard<C>, { t, reading, clear }: Glimpse<C>): boolean {
    const { cover } = reading.hand;
    const stayed = card.restingSince < t;
    if (cover >= NO_HAND)
      return (
        card.steadyViews > 1 && cover < 0.55 * card.mostCover && card.mostCover - cover > FINGERS
      );
    if (stayed && card.wasLetGo) return true;
    // Fingers that never covered it may still hold it by its edge, so the hand must go.
    const lone = Math.min(card.loneViews, card.steadyViews);
    if (this.visits.handIsThere) return lone > 1;
    return lone > 0 ? clear || stayed : t - card.restingSince > HELD_MS;
  }

  private bestOfAll(isNew: (card: LyingCard<C>) => boolean): LyingCard<C> | undefined {
    if (this.clearLooks.length < PATIENCE) return undefined;
    const weight = (card: LyingCard<C>): number => card.support * (isNew(card) ? 1 : 0.2);
    return this.cards
      .filter((card) => card.lastSeen >= this.clearLooks[0] && card.identity.rankConfidence > 0.4)
      .sort((a, b) => weight(b) - weight(a))[0];
  }

  private overtakenBy(top: LyingCard<C>, isNew: (card: LyingCard<C>) => boolean): Arrived<C>[] {
    const found: Arrived<C>[] = [];
    let above = top;
    for (const card of this.cards.toSorted((a, b) => b.lastSeen - a.lastSeen)) {
      const gap = above.restingSince - card.lastSeen;
      const quality = Math.min(card.best.quality, chanceOfCard(card.identity));
      const anotherTrip = this.visits.count(card.restingSince, above.restingSince) > 0;
      const inOnePlace = shiftBetween(card.outline, above.outline) < NEARBY;
      const laid =
        card.freeViews > 0
          ? quality > (anotherTrip ? 0.5 : VERY_SURE)
          : card.steadyViews > 1 &&
            quality > (inOnePlace ? VERY_SURE : FAIR) &&
            anotherTrip &&
            gap < OVERTAKEN_MS;
      if (!laid || gap <= 0 || !isNew(card) || card.card === top.card || card.card === above.card)
        continue;
      found.unshift({ card, trust: card.freeViews > 0 && quality > VERY_SURE ? 1 : FAIR });
      above = card;
    }
    return found;
  }
}
