import type { Card } from '../../../decks/deck';
import { aRank, rankName } from '../../../decks/standard/card-names';
import { capital } from '../../../log/phrases';
import { right, wrong, type Reply } from '../../replies';
import { judgePlay, type HouseRules, type Tops } from '..';
import { SPEED_REASONS } from '../words';
import { mistakeOf } from './mistakes';
import { fittingWords, theRank } from './ranks';

/** "A seven takes a six or an eight." */
export const takesWords = (top: Card, rules: HouseRules): string =>
  `${capital(aRank(top))} takes ${fittingWords([top], rules)}.`;

/** Why the card fits, or why not and what would. `tops` are all the piles in play. */
export function explainPlay(card: Card, top: Card, rules: HouseRules, tops: Tops = []): Reply {
  const [laid, beneath] = [capital(rankName(card)), rankName(top)];
  const { reason } = judgePlay(card, top, rules);
  if (reason === 'one-up') return right(`${laid} is one up from ${beneath}.`);
  if (reason === 'one-down') return right(`${laid} is one down from ${beneath}.`);
  if (reason === 'wraps') return right(`${laid} is next to ${beneath}.`);
  if (reason === 'equal-allowed') return right('Twins are allowed in your game.');
  if (reason === 'wild' || reason === 'on-joker') return right(SPEED_REASONS.legal[reason]);

  const takes = takesWords(top, rules);
  // A joker that was left in the deck is no mistake of the learner's.
  if (reason === 'no-jokers') return { mood: 'wrong', words: `No jokers in your game! ${takes}` };
  const mistake = mistakeOf(card, top, tops, rules);
  if (mistake === 'wrong-pile') {
    return wrong(mistake, `${takes} ${capital(theRank(card))} fits the other pile.`);
  }
  const why =
    { 'same-rank': 'No twins!', 'no-wrap': 'King and ace don’t meet in your game.' }[reason] ??
    `${laid} is too far from ${beneath}.`;
  return wrong(mistake, `${why} ${takes}`);
}
