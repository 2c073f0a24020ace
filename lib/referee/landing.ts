import { rankOf, type Card } from '../games/cards';
import type { Sighting } from '../tracking/observations';
import type { CardCall, Evidence } from './calls';
import type { Scoresheet } from './fold';
import { FLIP, LANDING, READING } from './tuning';

/** A card that the tracker reported, and what the referee has made of it so far. */
export interface Landing {
  id: number;
  pile: number;
  touchedAt: number;
  landedAt: number;
  sighting: Sighting;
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

/** Enough unseen cards to explain any gap in rank. */
const ANY_NUMBER = 6;

const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000;

export const sameRank = (a: Card | null | undefined, b: Card | null | undefined): boolean =>
  (a ? rankOf(a) : null) === (b ? rankOf(b) : null);

export function unseenRoom({ sighting, outOfSight, owedFlip }: Landing): number {
  if (outOfSight || owedFlip) return ANY_NUMBER;
  return Math.max(sighting.visits - 1, +(sighting.hiddenMs >= LANDING.hiddenMs));
}

export const isRepeat = ({ sighting, call }: Landing, sheet: Scoresheet): boolean =>
  sheet.piles.some((pile) => pile.some(({ id, card }) => id !== call && card === sighting.card));

export function evidenceOf(
  landing: Landing,
  flipChance: number,
  beneath: CardCall | undefined,
  sheet: Scoresheet,
): Evidence {
  const { card, rankConfidence, suitConfidence, seats, sameTrip } = landing.sighting;
  // A doubtful suit explains a repeat, unless the pile may only have been nudged.
  const doubted =
    isRepeat(landing, sheet) && (suitConfidence >= READING.fair || card === beneath?.card);
  return {
    confidence: card ? rounded(Math.min(rankConfidence, doubted ? READING.repeated : 1)) : 0,
    seats: sheet.cardsLeft.map((_, seat) => rounded(seats[seat] ?? 0)),
    flipChance: rounded(flipChance),
    unseen: unseenRoom(landing),
    outOfSight: landing.outOfSight,
    sameTrip,
  };
}

export function likelySeat({ seats }: Evidence): number | null {
  const best = Math.max(...seats);
  return best >= READING.namedSeat ? seats.indexOf(best) : null;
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
