import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import { cardLabel, cardName } from '../games/card-names';
import { hexalCardName, OUR_NAMES } from '../games/hexal/card-names';
import type { DeckStyle, ValueNames } from '../games/hexal/card-names';
import { isHexalCard } from '../games/hexal/cards';
import { DEFAULT_RULES } from '../games/speed/house-rules';
import { pileName } from './words';

/** What the screens that both games share call things. */
export interface Terms {
  hexal: boolean;
  /** What is played from one deal. */
  game: 'game' | 'round';
  /** A card that is turned, not played. */
  flip: 'flip' | 'target';
  values: ValueNames;
  pile: (pile: number) => string;
  name: (card: AnyCard) => string;
  /** As short as the deck allows. */
  label: (card: AnyCard) => string;
}

export function termsOf(rules: AnyRules, deck?: DeckStyle | null): Terms {
  const values = deck?.names ?? OUR_NAMES;
  return {
    ...(isHexal(rules)
      ? { hexal: true, game: 'round', flip: 'target', pile: () => 'the pile' }
      : { hexal: false, game: 'game', flip: 'flip', pile: pileName }),
    values,
    name: (card) => (isHexalCard(card) ? hexalCardName(card, values) : cardName(card)),
    label: (card) => (isHexalCard(card) ? hexalCardName(card, values) : cardLabel(card)),
  };
}

export const SPEED_TERMS = termsOf(DEFAULT_RULES);
