import type { Card } from '../games/cards';

export interface Lesson {
  /** Stored in players' progress and part of the lesson's address, so it never changes. */
  id: LessonId;
  title: string;
  /** Stands for the lesson, for a learner who can't read its title. */
  picture: readonly (Card | 'back')[];
}

const COURSE = [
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

export type LessonId = (typeof COURSE)[number]['id'];

/** In teaching order. Each has a script in `screen-scripts` and another in `card-scripts`. */
export const LESSONS: readonly Lesson[] = COURSE;

export const lessonWith = (id: string): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.id === id);
