import { aRank, rankName } from '../../decks/standard/card-names';
import { capital, inWords } from '../../log/phrases';
import type { Words } from '../game';
import { HAND_SIZES, handSize, type HouseRules } from './house-rules';

export const pileName = (pile: number): string => `the ${pile ? 'right' : 'left'} pile`;

const LAST_STALLS: Record<HouseRules['lastStall'], string | null> = {
  draw: null,
  reshuffle: 'When the flips run out, reshuffle.',
  'turn-over': 'When the flips run out, turn the piles over.',
  'fewer-cards': 'When the flips run out, fewer cards wins.',
};

const rulesOn = (rules: HouseRules): string[] =>
  [
    rules.jokers && 'Jokers are wild.',
    rules.equalRanks && 'Twins fit.',
    rules.noWrap && "King and ace don't meet.",
    rules.runs && 'A run can go down at once.',
    handSize(rules) !== HAND_SIZES.usual && `Hold ${inWords(handSize(rules))} cards.`,
    LAST_STALLS[rules.lastStall],
    rules.slap && 'Slap the piles to win.',
  ].flatMap((words) => words || []);

export const SPEED_WORDS: Words<HouseRules> = {
  game: 'game',
  flip: 'flip',
  aFlip: 'a flip',
  pile: pileName,
  ready: 'Ready. Turn the centre cards.',
  houseRules: rulesOn,
  sought: 'deal: the two side piles and two centre cards must lie in a row, all in view',
  laid: ({ card, on }) => capital(rankName(card)) + (on ? ` on ${aRank(on)}` : ''),
  check: (pile) => `Check ${pileName(pile)}.`,
  accusedSeat: 0,
};

export const SPEED_REASONS = {
  legal: {
    'one-up': 'It is one rank above the top card.',
    'one-down': 'It is one rank below the top card.',
    wraps: 'Ranks form a ring: king and ace are neighbours.',
    'equal-allowed': 'The house rules allow an equal rank.',
    wild: 'A joker goes on anything.',
    'on-joker': 'Anything goes on a joker.',
  },
  illegal: {
    'same-rank': 'An equal rank is illegal.',
    'not-adjacent': 'It is more than one rank away from the top card.',
    'no-wrap': 'By the house rules, king and ace are not neighbours.',
    'no-jokers': 'Jokers are not in this game.',
  },
};
