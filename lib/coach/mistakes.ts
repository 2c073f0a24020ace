import { rankOf, type Card } from '../games/cards';
import { fits, type HouseRules, type Tops } from '../games/speed';
import type { LessonId } from './lessons';

/** The keys are stored in players' progress, so they never change. `drill` is the cure. */
export const MISTAKES = {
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
  'sixth-card': { name: 'A sixth card', line: 'Your hand wants to grow too big.', drill: 'refill' },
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

  'hexal-deal': {
    name: 'Mixing up the piles',
    line: 'The deal is still a puzzle.',
    drill: 'hexal-deal',
  },
  'no-match': {
    name: 'A card that matches nothing',
    line: 'Some of your cards match nothing.',
    drill: 'hexal-chain',
  },
  'wrong-word': {
    name: 'Saying the wrong thing',
    line: 'You sometimes name something that is not the same.',
    drill: 'hexal-say',
  },
  'hexal-together': {
    name: 'Two cards at once',
    line: 'Your cards like to go down together.',
    drill: 'hexal-chain',
  },
  'early-call': {
    name: 'Calling too soon',
    line: 'You call “Hexal!” with cards still in your hand.',
    drill: 'hexal-call',
  },
  'forgot-call': {
    name: 'Forgetting to call',
    line: 'You sometimes forget to call “Hexal!”',
    drill: 'hexal-call',
  },
  'early-draw': {
    name: 'Drawing during play',
    line: 'You like to draw too soon.',
    drill: 'hexal-refill',
  },
  'late-card': {
    name: 'Playing after the call',
    line: 'You sometimes play on after “Hexal!”',
    drill: 'hexal-refill',
  },
  'forgot-draw': {
    name: 'Forgetting to draw',
    line: 'You sometimes forget to draw.',
    drill: 'hexal-refill',
  },
  'missed-match': {
    name: 'Stuck too soon',
    line: 'You sometimes miss a card that matches.',
    drill: 'hexal-stuck',
  },
} as const satisfies Record<string, { name: string; line: string; drill: LessonId }>;

export type Mistake = keyof typeof MISTAKES;

export const isMistake = (kind: string): kind is Mistake => Object.hasOwn(MISTAKES, kind);

/** The likeliest confusion behind a card that doesn't fit `top`. */
export function mistakeOf(card: Card, top: Card, tops: Tops, rules: HouseRules): Mistake {
  const ranks = [card, top].map(rankOf);
  if (tops.some((other) => fits(card, other, rules))) return 'wrong-pile';
  if (ranks[0] === ranks[1]) return 'same-rank';
  if (ranks.includes('A') || (ranks.includes('K') && ranks.includes('2'))) return 'ace';
  return ranks.some((rank) => 'JQK'.includes(rank)) ? 'court' : 'too-far';
}
