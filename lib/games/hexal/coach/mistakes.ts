import type { Mistake } from '../../course';
import type { HexalLessonId } from './lessons';

export const HEXAL_MISTAKES: Record<string, Mistake<HexalLessonId>> = {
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
};
