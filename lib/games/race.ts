import type { Card } from '../decks/deck';

/** A card that lost a race by this much or less is beaten, which is no foul. */
export const RACE_MS = 700;

export type RaceRuling = 'stands' | 'beaten' | 'foul';

export interface Race {
  upper: Card;
  lower: Card;
  formerTop: Card;
  /** From the lower card's touch to the upper's. */
  marginMs: number;
  sameSeat: boolean;
}

/** What becomes of the upper of two cards sent to one pile. The lower was first. */
export function settleRace(race: Race, legal: (card: Card, top: Card) => boolean): RaceRuling {
  if (legal(race.upper, race.lower)) return 'stands';
  const raced = !race.sameSeat && race.marginMs <= RACE_MS;
  return raced && legal(race.upper, race.formerTop) ? 'beaten' : 'foul';
}
