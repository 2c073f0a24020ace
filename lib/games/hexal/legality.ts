import { settleRace, type Race, type RaceRuling } from '../speed/legality';
import { sharedAttributes, type Attribute, type HexalCard } from './cards';

export const MATCH_REASONS = ['same-colour', 'same-shape', 'same-number'] as const;

/** When more than one attribute matches, the reason names the first of `shared`. */
export type HexalVerdict =
  | { legal: true; reason: (typeof MATCH_REASONS)[number]; shared: Attribute[] }
  | { legal: false; reason: 'no-match'; shared: [] };

export function judgeMatch(card: HexalCard, target: HexalCard): HexalVerdict {
  const shared = sharedAttributes(card, target);
  return shared.length > 0
    ? { legal: true, reason: `same-${shared[0]}`, shared }
    : { legal: false, reason: 'no-match', shared: [] };
}

/** False when either card is unknown. */
export const matches = (
  card: HexalCard | null | undefined,
  target: HexalCard | null | undefined,
): boolean => !!card && !!target && judgeMatch(card, target).legal;

export const playableCards = (hand: readonly HexalCard[], target: HexalCard | null): HexalCard[] =>
  hand.filter((card) => matches(card, target));

export const judgeHexalRace = (race: Race<HexalCard>): RaceRuling => settleRace(race, matches);
