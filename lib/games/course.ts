import type { Card, ValueNames } from '../decks/deck';
import type { Scoresheet } from '../log/scoresheet';
import type { Position } from './engine';
import type { Rules } from './house-rules';
import type { Hint, Move, Reply, Ruling } from './replies';
import type { Step, Task } from './tasks';

export interface Lesson {
  /** Stored in players' progress and part of the lesson's address, so it never changes. */
  id: string;
  title: string;
  /** Cards and backs that stand for the lesson, for a learner who can't read its title. */
  picture: readonly Card[];
}

/** Its key is stored in players' progress, so it never changes. `drill` is the lesson that cures it. */
export interface Mistake<LessonId = string> {
  name: string;
  line: string;
  drill: LessonId;
}

/** How the coach speaks of one game's cards. */
export interface CardTalk {
  /** "a seven" */
  a(card: Card): string;
  /** "the seven" */
  the(card: Card): string;
  /** What would fit this card. */
  takes(top: Card): string;
  /** `tops` are all the piles in play. */
  explain(card: Card, top: Card, tops: Card[]): Reply;
}

/** A moment of practice, besides its cards. */
export interface Scene {
  said: Reply;
  /** The learner has said "I'm stuck", and still is. */
  waiting: boolean;
  nameOf(seat: number): string;
}

/** What the table does by itself after a move, and whether it then counts in a turned card. */
export interface Sequel<P = Position> {
  said: Reply;
  after?: P;
  countIn?: boolean;
}

/** How one game is taught. */
export interface Course<R extends Rules = Rules, P extends Position = Position> {
  /** Where its pages are, and their titles by the rest of their address. */
  path: string;
  titles: Record<'' | 'practice' | 'progress' | 'rules', string>;
  /** In teaching order, the deal first. Each has tasks for the screen, and steps for real cards. */
  lessons: readonly Lesson[];
  /** By lesson: what these house rules change in its title or picture. */
  renamed?(rules: R): Record<string, Partial<Lesson> | undefined>;
  tasks(lesson: string, rules: R, seed: number): Task[];
  steps(lesson: string, rules: R): Step[];
  mistakes: Record<string, Mistake>;
  talk(rules: R, values?: ValueNames): CardTalk;

  /** A good next move, from what the learner can see. */
  hint(position: P): Hint;
  judge(position: P, move: Move): Ruling<P>;
  /** The seat has nothing to play and nothing to draw, as its player would tell you. */
  isStuck(position: P, seat: number): boolean;
  /** Practice: the props on its table, the word that ends a count-in, and what follows each move. */
  props: readonly string[];
  go: string;
  sequel(position: P, scene: Scene): Sequel<P>;
  /** What is said once a bot has played. `card` is the top one of `count` in its trip. */
  news(position: P, scene: Scene, seat: number, card: Card, count: number): Reply;
}

/** A game that the learner played with real cards. */
export interface RefereedGame {
  at: number;
  rules: Rules;
  sheet: Scoresheet;
  seat: number;
  rival: string;
}
