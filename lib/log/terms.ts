import type { Card, ValueNames } from '../decks/deck';
import type { Words } from '../games/game';
import type { Rules } from '../games/house-rules';
import { gameOf } from '../games/rules';

/** A game's words, with the cards named as the deck in use has them. */
export interface Terms extends Words {
  rules: Rules;
  values?: ValueNames;
  name(card: Card): string;
  shortName(card: Card): string;
  label(card: Card): string;
}

/** `values` are the names of a taught deck. */
export function termsOf(rules: Rules, values?: ValueNames): Terms {
  const { words, deck } = gameOf(rules);
  return {
    ...words,
    rules,
    values,
    name: (card) => deck.name(card, values),
    shortName: (card) => deck.shortName(card, values),
    label: (card) => deck.label(card, values),
  };
}
