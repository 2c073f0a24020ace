import { JOKER } from '../../../decks/standard/cards';
import { inWords } from '../../../log/phrases';
import type { Lesson } from '../../course';
import { handSize, type HouseRules } from '..';

export const SPEED_LESSONS = [
  { id: 'deal', title: 'The deal', picture: ['back', 'back', 'back'] },
  { id: 'up-or-down', title: 'One up, one down', picture: ['6C', '7H', '8S'] },
  { id: 'picture-cards', title: 'Picture cards', picture: ['JS', 'QH', 'KC'] },
  { id: 'ace', title: 'The magic ace', picture: ['KD', 'AS', '2H'] },
  { id: 'twins', title: 'Twins', picture: ['5S', '5H'] },
  { id: 'two-piles', title: 'Two piles', picture: ['4D', '9C'] },
  { id: 'one-at-a-time', title: 'One at a time', picture: ['3H', '4S', '5D'] },
  { id: 'refill', title: 'Back to five', picture: ['8D', '2C', 'back'] },
  { id: 'stuck', title: 'Stuck? Flip!', picture: ['back', 'TH'] },
  { id: 'winning', title: 'Winning', picture: ['AH'] },
] as const;

export type SpeedLessonId = (typeof SPEED_LESSONS)[number]['id'];

export const renamedLessons = (rules: HouseRules): { [Id in SpeedLessonId]?: Partial<Lesson> } => ({
  refill: { title: `Back to ${inWords(handSize(rules))}` },
  ...(rules.jokers && { 'picture-cards': { picture: ['QH', 'KC', JOKER] } }),
  ...(rules.noWrap && { ace: { title: 'Ace is low', picture: ['AS', '2H', '3C'] } }),
  ...(rules.runs && { 'one-at-a-time': { title: 'A whole run' } }),
});
