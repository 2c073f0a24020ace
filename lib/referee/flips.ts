import { verdictOn, type AnyCard } from '../games/any-game';
import type { HouseRules } from '../games/speed/house-rules';
import { valueAt } from './curve';
import { unseenRoom, type Landing } from './landing';
import { FLIP, READING } from './tuning';

/** What the card itself says for a flip, in log-odds: its path, its rank, and the side pile. */
export function flipWeight(
  landing: Landing,
  top: AnyCard | null,
  rules: HouseRules,
  emptiedSide: boolean,
): number {
  const { card, rankConfidence, fromSidePile } = landing.sighting;
  const path = FLIP.path * Math.log(fromSidePile / (1 - fromSidePile));
  const [least, most] = FLIP.pathLimits;
  let weight = Math.max(least, Math.min(most, path));
  if (emptiedSide) weight = Math.max(weight, FLIP.emptied);
  else if (!landing.sideCardsLeft) weight += FLIP.noSideCards;
  if (!card || !top || rankConfidence < READING.fair) return weight;
  const { legal, gap } = verdictOn(card, top, rules);
  if (legal) return weight + FLIP.fitsTop;
  const room = unseenRoom(landing);
  return weight + (room > 0 && gap <= room + 1 ? FLIP.misfitsAfterGap : FLIP.misfitsTop);
}

const timing = ({ quietMs, prompted }: Landing): number =>
  valueAt(FLIP.quiet, quietMs) + (prompted ? FLIP.prompted : 0);

export const awaitsTwin = (landing: Landing, all: readonly Landing[], now: number): boolean =>
  landing === all.at(-1) && now - landing.landedAt < FLIP.twinMs;

function aloneOdds(landing: Landing, open: boolean): number {
  if (landing.flipWeight === null) return 0;
  const alone = timing(landing) + (open ? 0 : FLIP.noTwin);
  return Math.exp(landing.flipWeight + (landing.owedFlip ? Math.max(alone, FLIP.owed) : alone));
}

function pairOdds(first: Landing, second: Landing | undefined): number {
  if (!second || first.pile === second.pile) return 0;
  if (first.flipWeight === null || second.flipWeight === null) return 0;
  const twin = valueAt(FLIP.twin, Math.abs(second.touchedAt - first.touchedAt));
  return Math.exp(timing(first) + twin + first.flipWeight + second.flipWeight);
}

/**
 * The chance that each landing is a flip. Sums over every way to split the series into plays,
 * one-sided flips and pairs, so that a card is the twin of only one of its neighbours.
 */
export function flipChances(landings: readonly Landing[], now: number): number[] {
  const count = landings.length;
  const alone = landings.map((landing) => aloneOdds(landing, awaitsTwin(landing, landings, now)));
  const pair = landings.map((landing, i) => pairOdds(landing, landings[i + 1]));
  const before = [1];
  const after = Array<number>(count + 2).fill(1);
  for (let i = 0; i < count; i++) {
    before.push(before[i] * (1 + alone[i]) + (i > 0 ? before[i - 1] * pair[i - 1] : 0));
    const j = count - 1 - i;
    after[j] = after[j + 1] * (1 + alone[j]) + after[j + 2] * pair[j];
  }
  return landings.map((_, i) => 1 - (before[i] * after[i + 1]) / before[count]);
}
