import type { ReactNode } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import type { CardLesson } from '@/lib/coach/card-lesson';
import type { RefereedGame } from '@/lib/games/course';
import type { Position } from '@/lib/games/engine';
import type { Rules } from '@/lib/games/house-rules';
import type { DealPlace } from '@/lib/games/tasks';
import type { Scoresheet } from '@/lib/log';
import type { Observed } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import type { Timeline } from '@/lib/matches/timeline';
import type { StackView } from '@/lib/pipeline/table-view';
import type { Seat } from '@/lib/players/players';
import type { IconName } from '../ui/icons';

/** What a table says before the first card. */
export interface TableWords {
  /** What the referee looks for, in one word. */
  sought: string;
  howToDeal: string;
  /** The heading at a camera, over a video, and once the table is found; and the line beneath. */
  todo: string;
  awaited: string;
  ready: string;
  hint?: string;
  /** When it has not been found yet, and when a video has ended without it. */
  unfound: string;
  needed: string;
  /** Placing by hand: its buttons before and during play, its heading and its text. */
  place: string;
  move: string;
  placing: [title: string, text: string];
}

export interface ScoreboardProps {
  sheet: Scoresheet;
  names: readonly string[];
  /** By seat, in a match of several games. */
  wins?: number[];
  coached: boolean;
  onCorrect: (call: number) => void;
}

export type DrawnProps = Pick<ScoreboardProps, 'sheet' | 'names'> & { piles: ReactNode[] };

export interface ReviewProps {
  timeline: Timeline;
  observations: readonly Observed[];
  names: readonly string[];
  stills: readonly Still[];
  /** Takes the replay to a call. */
  onShow: (call: number) => void;
}

/** A game's part in refereeing and in a replay. */
export interface TableScreens<R extends Rules = Rules> {
  words(rules: R): TableWords;
  /** The stacks that can be placed by hand, in the order that the game's layouts take them. */
  stacks: (Pick<StackView, 'role' | 'index'> & { name: string; tag: string })[];
  /** What lies on a pile's place before its first card. */
  bare: 'back' | 'empty';
  /** What a player shouts to pause play. */
  shout?: string;
  Deal(props: { rules: R; endsChanged?: boolean; className: string }): ReactNode;
  /** Its fields in the settings, under "House rules" and under "The referee". */
  RulesForm(props: { rules: R; onChange: (changes: Partial<R>) => void }): ReactNode;
  RefereeForm(props: { rules: R }): ReactNode;
  /** In a game that can be evened out: the way to choose a rung, and the offer after a match. */
  FairGame?(props: { rules: R; midMatch?: boolean }): ReactNode;
  NextStep?(props: { match: LiveMatch; id: string }): ReactNode;
  /** What must read from a metre away. */
  Scoreboard(props: ScoreboardProps): ReactNode;
  DrawnTable(props: DrawnProps): ReactNode;
  Review?(props: ReviewProps): ReactNode;
}

/** Draws the parts of a table that a learner is dealing. */
export interface Dealing {
  spot(place: DealPlace, cards: ReactNode): ReactNode;
  stack(place: DealPlace, count: number): ReactNode;
}

/** A game's part in lessons and practice. */
export interface LearningScreens<R extends Rules = Rules, P extends Position = Position> {
  /** Its own pages, beside those that every course has. */
  doors?: { path: string; icon: IconName; title: string; text: string }[];
  /** How a card is played by touch, and by key. */
  controls(rules: R): [touch: string, keys: ReactNode];
  /** The names of the piles, the draw pile, the places of the deal, and the button that starts play. */
  pileNames(count: number): string[];
  drawPile: string;
  places: Partial<Record<DealPlace, string>>;
  turn: string;
  /** What lies round the piles that are played on, which are its children. */
  Middle(props: { position: P; props: readonly string[]; children: ReactNode }): ReactNode;
  DealtMiddle(props: Dealing & { position: P }): ReactNode;
  /** The button for one answer to a lesson's question. */
  answer(key: string, position: P): { icon?: IconName; className?: string; children: ReactNode };
  /** In a lesson with real cards: the card to find, or the piles as the coach has read them. */
  RealPiles(props: { lesson: CardLesson; rules: R }): ReactNode;
  /** The words and pictures of the sheet of rules. `win` follows "Play all your cards first,". */
  sheet(rules: R): {
    summary: string;
    deal: string[];
    play: [title: string, words: string][];
    win: string;
    pictures: [deal: ReactNode, play: ReactNode];
  };
  /** In place of the plain link to a real table. */
  RealGame?(props: { large?: boolean }): ReactNode;
  /** A panel beside the learner's mistakes. The games are null when the browser won't give them. */
  progress?: {
    title: string;
    Panel(props: { learner: Seat; games: RefereedGame[] | null }): ReactNode;
  };
}

export type Screens = TableScreens & LearningScreens;
