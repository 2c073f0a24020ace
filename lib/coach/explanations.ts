import { aRank, rankName } from '../games/card-names';
import type { Card } from '../games/cards';
import { judgePlay, type HouseRules, type Tops } from '../games/speed';
import { mistakeOf, type Mistake } from './mistakes';
import { anyOf, capital, fittingRanks, theRank } from './ranks';

/** What the coach says to something that the learner did. */
export interface Answer {
  /** `note`: neither praise nor blame. */
  mood: 'right' | 'wrong' | 'note';
  words: string;
  mistake?: Mistake;
}

export const right = (words: string): Answer => ({ mood: 'right', words });
export const note = (words: string): Answer => ({ mood: 'note', words });
export const wrong = (mistake: Mistake, words: string): Answer => ({
  mood: 'wrong',
  words,
  mistake,
});

/** "A seven takes a six or an eight." */
export const takesWords = (top: Card, rules: HouseRules): string =>
  `${capital(aRank(top))} takes ${anyOf(fittingRanks(top, rules))}.`;

/** Why the card fits, or why not and what would. `tops` are all the piles in play. */
export function explainPlay(card: Card, top: Card, rules: HouseRules, tops: Tops = []): Answer {
  const [laid, beneath] = [capital(rankName(card)), rankName(top)];
  const { reason } = judgePlay(card, top, rules);
  if (reason === 'one-up') return right(`${laid} is one up from ${beneath}.`);
  if (reason === 'one-down') return right(`${laid} is one down from ${beneath}.`);
  if (reason === 'wraps') return right(`${laid} is next to ${beneath}.`);
  if (reason === 'equal-allowed') return right('Twins are allowed in your game.');

  const mistake = mistakeOf(card, top, tops, rules);
  const takes = takesWords(top, rules);
  if (mistake === 'wrong-pile') {
    return wrong(mistake, `${takes} ${capital(theRank(card))} fits the other pile.`);
  }
  const why = reason === 'same-rank' ? 'No twins!' : `${laid} is too far from ${beneath}.`;
  return wrong(mistake, `${why} ${takes}`);
}
