import type { AnyCard } from '../games/any-game';

export interface Lesson {
  /** Stored in players' progress and part of the lesson's address, so it never changes. */
  id: LessonId;
  title: string;
  /** Stands for the lesson, for a learner who can't read its title. */
  picture: readonly (AnyCard | 'back' | 'hexal-back')[];
}

/** The lessons of one game. */
export interface Course {
  game: 'speed' | 'hexal';
  name: string;
  /** Where its pages are. */
  path: string;
  /** In teaching order. Each has a script in `screen-scripts` and another in `card-scripts`. */
  lessons: readonly Lesson[];
}

const SPEED_LESSONS = [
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

const HEXAL_LESSONS = [
  { id: 'hexal-deal', title: 'The deal', picture: ['hexal-back', 'hexal-back', 'hexal-back'] },
  { id: 'hexal-colour', title: 'Same colour', picture: ['blue-moon-2', 'blue-pinwheel-5'] },
  { id: 'hexal-shape', title: 'Same shape', picture: ['red-star-1', 'green-star-4'] },
  { id: 'hexal-number', title: 'Same number', picture: ['purple-circle-3', 'yellow-square-3'] },
  { id: 'hexal-say', title: 'Say it!', picture: ['red-triangle-6', 'red-moon-4'] },
  {
    id: 'hexal-chain',
    title: 'Keep going',
    picture: ['green-circle-2', 'green-star-5', 'black-star-1'],
  },
  { id: 'hexal-call', title: 'Call “Hexal!”', picture: ['purple-pinwheel-6'] },
  {
    id: 'hexal-refill',
    title: 'Back to six',
    picture: ['yellow-moon-1', 'blue-square-6', 'hexal-back'],
  },
  { id: 'hexal-stuck', title: 'All stuck?', picture: ['hexal-back', 'red-circle-5'] },
  { id: 'hexal-winning', title: 'Winning', picture: ['yellow-star-1'] },
] as const;

export type SpeedLessonId = (typeof SPEED_LESSONS)[number]['id'];
export type HexalLessonId = (typeof HEXAL_LESSONS)[number]['id'];
export type LessonId = SpeedLessonId | HexalLessonId;

export const COURSES: Record<Course['game'], Course> = {
  speed: { game: 'speed', name: 'Speed', path: '/learn/', lessons: SPEED_LESSONS },
  hexal: { game: 'hexal', name: 'Hexal Speed', path: '/learn/hexal/', lessons: HEXAL_LESSONS },
};

export const ALL_LESSONS: readonly Lesson[] = [...SPEED_LESSONS, ...HEXAL_LESSONS];

export const lessonWith = (id: string): Lesson | undefined =>
  ALL_LESSONS.find((lesson) => lesson.id === id);

export const courseWith = (id: LessonId): Course =>
  HEXAL_LESSONS.some((lesson) => lesson.id === id) ? COURSES.hexal : COURSES.speed;
