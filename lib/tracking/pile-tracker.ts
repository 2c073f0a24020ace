import { sigmoid } from '../vision/chances';
import type { Reading } from '../vision/reading';
import { chanceOfCard, LyingCard, type FaceReading } from './lying-card';
import type { Observation, Sighting } from './observations';
import type { Visits } from './visits';

/** A face-up card that was read on the pile, with what the motion round it says. */
export interface Glimpse {
  t: number;
  reading: FaceReading;
  /** No hand is on the card and nothing moves over the pile. */
  clear: boolean;
  /** Something is moving at the pile. */
  stirring: boolean;
  /** The pile looks different from when it was last clear. */
  changed: boolean;
  /** Where a hand is on the card, along the line to seat 0, in card lengths. */
  grip: number | null;
}

interface Landing {
  id: number;
  card: LyingCard;
  landedAt: number;
  /** What the card's path showed. It is fixed at the landing, while the reading may improve. */
  path: Pick<Sighting, 'seats' | 'fromSidePile' | 'visits' | 'hiddenMs' | 'sameTrip'>;
  /** The most that its rank may be trusted. */
  trust: number;
  settled: boolean;
}

const NO_HAND = 0.02;
const FAIR = 0.9;
const CERTAIN = 0.995;
const CLEAR_VIEWS_WANTED = 3;
/** Below this, a landing is reported as unread. */
const GUESS = 0.3;
/** A card buried this soon after it was seen at rest was laid, though no hand was seen to leave it. */
const OVERTAKEN_MS = 600;
const GRIP_WEIGHT = 9;

/** Turns the readings of one centre pile into landings and removals. */
export class PileTracker {
  private landings: Landing[] = [];
  private arriving: LyingCard | null = null;
  private overtaken: LyingCard | null = null;
  private returning = 0;

  constructor(
    private readonly pile: number,
    private readonly visits: Visits,
    private readonly nextId: () => number,
  ) {}

  get top(): LyingCard | undefined {
    return this.landings.at(-1)?.card;
  }

  /** Whether another reading could still tell something. */
  get curious(): boolean {
    return this.arriving !== null || this.returning > 0 || this.landings.at(-1)?.settled === false;
  }

  get cards(): LyingCard[] {
    return this.landings.map(({ card }) => card);
  }

  lookOf(id: number): Float32Array | null {
    return this.landings.find((landing) => landing.id === id)?.card.look ?? null;
  }

  see(glimpse: Glimpse): Observation[] {
    const [top, beneath] = [this.landings.at(-1), this.landings.at(-2)];
    const returning = this.returning;
    this.returning = 0;
    if (top && this.isTop(top, glimpse)) return this.seeTop(top, glimpse);
    if (top && beneath && isBeneath(beneath.card, glimpse)) {
      this.returning = returning + 1;
      return this.returning > 1 && glimpse.reading.hand.cover < 0.1
        ? this.remove(top, glimpse)
        : [];
    }
    return this.seeArrival(glimpse);
  }

  /** The pile has plainly changed and lies clear, but no card can be outlined on it. */
  seeUnreadable(t: number, reading: FaceReading): Observation[] {
    const card = new LyingCard(t, reading);
    return [...this.land(t, card, 0), ...this.settle(t)];
  }

  private isTop({ card, settled }: Landing, { t, reading, changed }: Glimpse): boolean {
    if (settled && !changed) return true;
    if (this.arriving?.liesAt(reading) && !card.liesAt(reading) && chanceOfCard(reading) < CERTAIN)
      return false;
    if (card.reads(reading)) return true;
    if (!card.liesAt(reading)) return false;
    // Tidy players lay a card exactly on the last, so only the reading tells them apart.
    const revisited = settled || this.visits.count(card.lastSeen, t) > 0;
    return !(revisited && chanceOfCard(reading) > FAIR && reading.likely[0] !== card.card);
  }

  private seeTop(top: Landing, { t, reading, clear }: Glimpse): Observation[] {
    const { card } = top;
    const agrees = card.reads(reading);
    if (agrees) this.arriving = this.overtaken = null;
    if (top.settled && !agrees) return [];
    if (!top.settled && (agrees || this.visits.count(card.lastSeen, t) === 0))
      card.learn(reading, clear);
    card.follow(t, reading);
    return isKnown(card, reading) ? this.settle(t) : [];
  }

  private seeArrival(glimpse: Glimpse): Observation[] {
    const { t, reading, clear, grip } = glimpse;
    let card = this.arriving;
    if (!card || !isSameArrival(card, reading)) {
      if (card && card.steadyViews > 1 && chanceOfCard(card.identity) > FAIR) this.overtaken = card;
      card = this.arriving = new LyingCard(t, reading);
    }
    card.follow(t, reading);
    card.learn(reading, clear);
    if (grip !== null) card.grips.push(grip);

    const buriedTwin = this.cards.some((other) => other.card === card.card);
    const readable = card.identity.rankConfidence > FAIR && reading.framing > 0.6 && !buriedTwin;
    const steadyAndClear = card.steadyViews > 1 && card.clearViews >= CLEAR_VIEWS_WANTED;
    if (!(readable && this.isLetGo(card, glimpse)) && !steadyAndClear && card.clearViews < 5)
      return [];

    const under = this.overtaken;
    const wasLaid =
      under && under.card !== card.card && card.restingSince - under.lastSeen < OVERTAKEN_MS;
    return [
      ...(wasLaid ? this.land(t, under, FAIR) : []),
      ...this.land(t, card, buriedTwin ? FAIR : 1),
      ...(isKnown(card, reading) ? this.settle(t) : []),
    ];
  }

  /** A card has landed when it stays put while the hand goes. */
  private isLetGo(card: LyingCard, { reading, clear, stirring }: Glimpse): boolean {
    const { cover } = reading.hand;
    if (clear && !this.visits.handIsThere) return true;
    if (card.steadyViews < 2) return false;
    const sliding = cover < 0.6 * card.mostCover && card.mostCover - cover > 0.04;
    return sliding || (cover < NO_HAND && (stirring || !this.visits.handIsThere));
  }

  private land(t: number, card: LyingCard, trust: number): Observation[] {
    const before = this.settle(t);
    const under = this.landings.at(-1);
    const touchedAt = card.restingSince;
    const since = under?.card.lastSeen ?? -Infinity;
    const grip = card.grips.slice(0, 3).reduce((sum, place, _, all) => sum + place / all.length, 0);
    const first = 0.002 + 0.996 * sigmoid(this.visits.seatOdds(touchedAt) + GRIP_WEIGHT * grip);
    const seat = first > 0.5 ? 0 : 1;
    const wasVisited = this.visits.hiddenMs(touchedAt - 500, touchedAt) > 0;
    const path = {
      seats: [first, 1 - first],
      fromSidePile: this.visits.fromSidePile(touchedAt, under?.landedAt ?? -Infinity),
      visits: Math.max(+wasVisited, this.visits.count(since, touchedAt)),
      hiddenMs: this.visits.hiddenMs(since, touchedAt),
      sameTrip:
        under !== undefined &&
        under.path.seats[seat] > 0.9 &&
        this.visits.stayed(seat, under.card.restingSince, touchedAt),
    };
    const landing = { id: this.nextId(), card, landedAt: t, path, trust, settled: false };
    this.landings.push(landing);
    this.arriving = this.overtaken = null;
    return [
      ...before,
      { type: 'landed', t, id: landing.id, pile: this.pile, touchedAt, ...sightingOf(landing) },
    ];
  }

  private settle(t: number): Observation[] {
    const top = this.landings.at(-1);
    if (!top || top.settled) return [];
    top.settled = true;
    return [{ type: 'settled', t, id: top.id, pile: this.pile, ...sightingOf(top) }];
  }

  private remove(top: Landing, { t, reading }: Glimpse): Observation[] {
    const before = this.settle(t);
    this.landings.pop();
    this.top?.follow(t, reading);
    this.arriving = this.overtaken = null;
    this.returning = 0;
    return [...before, { type: 'removed', t, id: top.id, pile: this.pile }];
  }
}

/** The place guards against a misread suit: 7, 8, 7 is a run, and only the same 7 a take-back. */
function isBeneath(card: LyingCard, { reading }: Glimpse): boolean {
  if (card.reads(reading)) return card.liesAt(reading, 0.1) || chanceOfCard(reading) > CERTAIN;
  return (
    card.liesAt(reading, 0.03) && Math.min(chanceOfCard(reading), chanceOfCard(card.identity)) < 0.5
  );
}

function isSameArrival(card: LyingCard, reading: FaceReading): boolean {
  return (
    reading.likely[0] === card.card ||
    card.liesAt(reading) ||
    (card.liesAt(reading, 0.12) &&
      Math.min(chanceOfCard(reading), chanceOfCard(card.identity)) < FAIR)
  );
}

function isKnown(card: LyingCard, { hand }: Reading): boolean {
  const seenWell = hand.cover < NO_HAND && (card.steadyViews > 1 || card.clearViews > 0);
  return (
    card.clearViews >= CLEAR_VIEWS_WANTED || (seenWell && chanceOfCard(card.identity) > CERTAIN)
  );
}

function sightingOf({ card: { identity }, path, trust }: Landing): Sighting {
  const rankConfidence = Math.min(identity.rankConfidence, trust);
  const [card, ...others] = identity.likely;
  const read = rankConfidence > GUESS;
  return {
    card: read ? card : null,
    rankConfidence,
    suitConfidence: identity.suitConfidence,
    alternatives: read ? others : identity.likely,
    ...path,
  };
}
