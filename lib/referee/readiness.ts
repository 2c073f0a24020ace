import type { AnyCard } from '../games/any-game';
import { mustGoBack, type CardCall } from '../log/calls';
import { sameRank, type Landing } from './landing';
import type { Draft } from '../log/log';
import { FLIP, READING } from './tuning';

/** What a landing may still wait for. */
export interface Patience {
  forSettling: boolean;
  forTwin: boolean;
}

/** A fairly read, innocent card is called at once. An accusation waits for all there is. */
export function isReady(
  { type, reason, evidence }: Draft<CardCall<AnyCard>>,
  patient: Patience,
): boolean {
  const innocent = type === 'play' || type === 'flip';
  if (patient.forSettling && !(innocent && evidence.confidence >= READING.fair)) return false;
  if (!patient.forTwin || reason === 'opening') return true;
  if (type === 'flip') return evidence.flipChance > FLIP.flipAtOnce;
  return evidence.flipChance < (type === 'play' ? FLIP.playAtOnce : FLIP.accuseAtOnce);
}

/** The top card or the one beneath it, when the landing is only that card seen again. */
export function shownAgain(
  { sighting, outOfSight }: Landing,
  pile: CardCall<AnyCard>[],
): CardCall<AnyCard> | undefined {
  const { card, suitConfidence } = sighting;
  const [top, former] = [pile.at(-1), pile.at(-2)];
  if (!top || !card) return undefined;
  const sureSuit = suitConfidence >= READING.sureSuit;
  if (
    card === top.card ? sureSuit || outOfSight : outOfSight && !sureSuit && sameRank(card, top.card)
  ) {
    return top;
  }
  if (card !== former?.card || top.type === 'flip') return undefined;
  // A card that was only glimpsed may have been misread as this one.
  const sure = sureSuit && (former.evidence.confidence > READING.glimpsed || top.type !== 'play');
  return sure || mustGoBack(top) ? former : undefined;
}
