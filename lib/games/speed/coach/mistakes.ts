import type { Card } from '../../../decks/deck';
import { rankOf } from '../../../decks/standard/cards';
import type { Mistake } from '../../course';
import { fits, type HouseRules, type Tops } from '..';
import type { SpeedLessonId } from './lessons';

export const SPEED_MISTAKES: Record<string, Mistake<SpeedLessonId>> = {
  deal: { name: 'Mixing up the piles', line: 'The deal is still a puzzle.', drill: 'deal' },
  'too-far': {
    name: 'A card too far away',
    line: 'Some of your cards jump too far.',
    drill: 'up-or-down',
  },
  court: {
    name: 'Jack, queen and king',
    line: 'The picture cards still trip you up.',
    drill: 'picture-cards',
  },
  ace: { name: 'The ace', line: 'The ace still trips you up.', drill: 'ace' },
  'same-rank': { name: 'Twins', line: 'Twins still trick you.', drill: 'twins' },
  'wrong-pile': {
    name: 'Right card, wrong pile',
    line: 'You find the card, but mix up the piles.',
    drill: 'two-piles',
  },
  'two-at-once': {
    name: 'Two cards at once',
    line: 'Your cards like to go down together.',
    drill: 'one-at-a-time',
  },
  'sixth-card': {
    name: 'One card too many',
    line: 'Your hand wants to grow too big.',
    drill: 'refill',
  },
  'forgot-refill': {
    name: 'Forgetting to draw',
    line: 'You sometimes forget to draw.',
    drill: 'stuck',
  },
  'early-flip': {
    name: 'Stuck too soon',
    line: 'You sometimes miss a card that fits.',
    drill: 'stuck',
  },
  ending: { name: 'How a game ends', line: 'The ending is still a puzzle.', drill: 'winning' },
};

/** The likeliest confusion behind a card that doesn't fit `top`. */
export function mistakeOf(card: Card, top: Card, tops: Tops, rules: HouseRules): string {
  const ranks = [card, top].map(rankOf);
  if (tops.some((other) => fits(card, other, rules))) return 'wrong-pile';
  if (ranks[0] === ranks[1]) return 'same-rank';
  if (ranks.includes('A') || (ranks.includes('K') && ranks.includes('2'))) return 'ace';
  return ranks.some((rank) => 'JQK'.includes(rank)) ? 'court' : 'too-far';
}
