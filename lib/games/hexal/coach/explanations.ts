import type { Card } from '../../../decks/deck';
import { allOf, capital } from '../../../log/phrases';
import { right, wrong, type Reply } from '../../replies';
import type { DealPlace } from '../../tasks';
import {
  cardsToDraw,
  HEXAL_HAND,
  hexalCardName,
  judgeMatch,
  OUR_NAMES,
  STACK_SIZE,
  valueName,
  type Attribute,
  type HexalRules,
} from '..';

/** "a star", "an orange moon one", "a one" */
export const withArticle = (name: string): string =>
  `${/^(?!one\b)[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

/** "You need blue, a star or a five." */
export function needWords(target: Card, names = OUR_NAMES): string {
  const some = (attribute: Attribute) => withArticle(valueName(target, attribute, names));
  return `You need ${valueName(target, 'colour', names)}, ${some('shape')} or ${some('number')}.`;
}

/** What the card shares with the target, or else what would fit. */
export function explainMatch(card: Card, target: Card, names = OUR_NAMES): Reply {
  const { legal, shared } = judgeMatch(card, target);
  if (!legal) {
    const why = `The ${hexalCardName(card, names)} matches nothing.`;
    return wrong('no-match', `${why} ${needWords(target, names)}`);
  }
  const values = shared.map((attribute) => valueName(card, attribute, names));
  const pairs = values.map((value) => `${value} on ${value}`);
  return right(`${capital(allOf(pairs))}.`);
}

/** The answer to a learner who says this attribute's value for a card that they played. */
export function explainWord(card: Card, target: Card, attribute: Attribute): Reply {
  const [said, other] = [card, target].map((one) => valueName(one, attribute));
  return said === other
    ? right(`You say “${capital(said)}!”`)
    : wrong('wrong-word', `${capital(said)} and ${other} are not the same. Look at both cards.`);
}

export const HEXAL_DEAL: readonly [DealPlace, string][] = [
  ['draw', `Everyone gets a stack of ${STACK_SIZE} cards, face down.`],
  ['hand', `Take ${HEXAL_HAND} of them into your hand.`],
  ['side', 'The cards left over are the target deck.'],
];

export const shortStackWords = (rules: HexalRules): string =>
  cardsToDraw(HEXAL_HAND, 1, rules) > 0
    ? 'Fewer than six left in your stack? Take them all.'
    : 'Even at the end of your stack, never hold more than six.';
