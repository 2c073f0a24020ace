import { judgedPart, type AnyCard } from '../games/any-game';
import { isHexalCard, sharedAttributes } from '../games/hexal';
import type { Glimpsed, Sighting } from '../tracking/observations';
import type { CardCall, Evidence } from '../log/calls';
import { valueAt } from './curve';
import type { Scoresheet } from '../log/fold';
import { FLIP, LANDING, READING } from './tuning';

/** A card that the tracker reported, and what the referee has made of it so far. */
export interface Landing {
  id: number;
  pile: number;
  touchedAt: number;
  landedAt: number;
  sighting: Sighting<AnyCard>;
  /** The glimpsed cards that were taken to lie beneath it. */
  over: Glimpsed<AnyCard>[];
  settled: boolean;
  /** `aside`: it came after the result. `void`: it was no new card, or has left again. */
  state: 'waiting' | 'called' | 'aside' | 'void';
  /** Its call; for a void landing, the call of the card that it showed again. */
  call: number | null;
  /** The call was made on the settled sighting. */
  final: boolean;
  outOfSight: boolean;
  /** Since the card before it, on either pile. */
  quietMs: number;
  prompted: boolean;
  /** The other pile had been flipped, and this one not. */
  owedFlip: boolean;
  sideCardsLeft: boolean;
  /** Its rank's and path's weight towards a flip; null for a pile's first card. */
  flipWeight: number | null;
}

/** How a game tells a turned card from a played one. */
export interface FlipSense {
  /** What the card itself says for a flip, in log-odds. */
  weight(landing: Landing, top: AnyCard | null): number;
  chances(landings: readonly Landing[], now: number): number[];
  /** Whether a card on another pile could still show this one to be half of a flip. */
  awaitsTwin(landing: Landing, all: readonly Landing[], now: number): boolean;
}

/** Enough unseen cards to explain any gap in rank. */
const ANY_NUMBER = 6;

export const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000;

export const sameRank = (a: AnyCard | null | undefined, b: AnyCard | null | undefined): boolean =>
  (a ? judgedPart(a) : null) === (b ? judgedPart(b) : null);

export const sameSeatChance = (a: { seats: number[] }, b: { seats: number[] }): number =>
  a.seats.reduce((sum, chance, seat) => sum + chance * (b.seats[seat] ?? 0), 0);

export function unseenRoom({ sighting, outOfSight, owedFlip }: Landing): number {
  if (outOfSight || owedFlip) return ANY_NUMBER;
  return Math.max(sighting.visits - 1, +(sighting.hiddenMs >= LANDING.hiddenMs));
}

/** Two neighbours' trips to Hexal's one pile can pass for one, so a slow misfit may lie on an unseen card. */
function mayCoverNeighbour({ card, hiddenMs }: Sighting<AnyCard>, top?: AnyCard | null): boolean {
  if (!card || !top || !isHexalCard(card) || !isHexalCard(top)) return false;
  return hiddenMs >= LANDING.sharedPileMs && sharedAttributes(card, top).length === 0;
}

/** It is too soon to say that the card has been laid, and is not only held over the pile. */
export const mayBeHeld = ({ sighting, touchedAt }: Landing, now: number): boolean =>
  sighting.mayBeHeld === true && now - touchedAt < LANDING.holdMs;

export const isRepeat = ({ sighting, call }: Landing, sheet: Scoresheet<AnyCard>): boolean =>
  sheet.piles.some((pile) => pile.some(({ id, card }) => id !== call && card === sighting.card));

/** Whose the card is, given that one hand holds a player's cards and the other can't be at two piles. */
export function seatsAmong(landing: Landing, all: readonly Landing[]): number[] {
  let { seats } = landing.sighting;
  for (const { pile, state, touchedAt, sighting } of all) {
    const onePlayer = valueAt(LANDING.bothPiles, Math.abs(touchedAt - landing.touchedAt));
    if (pile === landing.pile || state === 'void' || sighting.fromSidePile > 0.5) continue;
    const weights = seats.map((own, seat) => own * (1 - sighting.seats[seat] * (1 - onePlayer)));
    const total = weights.reduce((a, b) => a + b);
    seats = weights.map((weight) => weight / total);
  }
  return seats;
}

export function evidenceOf(
  landing: Landing,
  seats: number[],
  flipChance: number,
  beneath: CardCall<AnyCard> | undefined,
  sheet: Scoresheet<AnyCard>,
): Evidence {
  const { card, rankConfidence, suitConfidence, sameTrip } = landing.sighting;
  // A doubtful suit explains a repeat, unless the pile may only have been nudged.
  const doubted =
    isRepeat(landing, sheet) && (suitConfidence >= READING.fair || card === beneath?.card);
  return {
    confidence: card ? rounded(Math.min(rankConfidence, doubted ? READING.repeated : 1)) : 0,
    seats: sheet.cardsLeft.map((_, seat) => rounded(seats[seat] ?? 0)),
    flipChance: rounded(flipChance),
    unseen: Math.max(unseenRoom(landing), +mayCoverNeighbour(landing.sighting, beneath?.card)),
    outOfSight: landing.outOfSight,
    sameTrip,
  };
}

export function likelySeat({ seats }: Evidence): number | null {
  const best = Math.max(...seats);
  const needed = seats.length > 2 ? READING.namedNeighbour : READING.namedSeat;
  return best >= needed ? seats.indexOf(best) : null;
}

/** Another pile has been flipped since this pile's top card landed, and this one has not. */
export function owesFlip({ piles, sideCards }: Scoresheet, pile: number): boolean {
  const top = piles[pile].at(-1);
  if (!top) return piles.some((cards) => cards.length > 0);
  const since = top.touchedAt + (top.type === 'flip' ? FLIP.twinMs : 0);
  return piles.some(
    (cards, other) =>
      sideCards[other] < sideCards[pile] &&
      cards.some(({ type, touchedAt }) => type === 'flip' && touchedAt > since),
  );
}
