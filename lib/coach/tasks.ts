import {
  act,
  cardsDealt,
  cardsLeft,
  HAND_SIZE,
  lastStallOutcome,
  viewOf,
  type Game,
  type HouseRules,
} from '../games/speed';
import { lastStallWords, right, wrong } from './explanations';
import { hintFor, judgeMove, LEARNER, type Move, type Ruling } from './moves';
import { cardCount } from './ranks';

export type Place = 'centre' | 'side' | 'hand' | 'draw';

export const ENDINGS = {
  win: 'I win',
  draw: 'It’s a draw',
  reshuffle: 'Shuffle and play on',
} as const;
export type Ending = keyof typeof ENDINGS;

/** What is on the table besides the piles and the hand. */
export type Prop = 'line' | 'wheel' | 'together' | 'draw' | 'sides' | 'rival';

/** One thing to do. Any move that the rules allow does it. */
export type Task = {
  ask: string;
  game: Game;
  props: readonly Prop[];
  /** It starts where the last task left off, with no pause between them. */
  followsOn?: boolean;
} & ({ kind: 'move' | 'ending' } | { kind: 'deal'; place: Place; dealt: Place[] });

export type Attempt = Move | { type: 'deal'; place: Place } | { type: 'ending'; ending: Ending };

/** A task for each sentence, along the position's only line of play. */
export function playedThrough(game: Game, props: readonly Prop[], ...asks: string[]): Task[] {
  return asks.map((ask, i): Task => {
    const task = { kind: 'move', ask, game, props, followsOn: i > 0 } as const;
    const { action } = judgeMove(game, hintFor(viewOf(game, LEARNER)).move);
    if (action) game = act(game, action);
    return task;
  });
}

export const PLACE_NAMES: Record<Place, string> = {
  centre: 'the middle',
  side: 'a side pile',
  hand: 'your hand',
  draw: 'your draw pile',
};

/** How each part of the deal is made, in order. Parts that these rules leave empty are left out. */
export function dealWords(rules: HouseRules): [Place, string][] {
  const [own, other] = cardsDealt(rules).map((cards) => cards - HAND_SIZE);
  const draws =
    own === other
      ? `Each draw pile gets ${cardCount(own)}.`
      : `Your draw pile gets ${cardCount(own)}. Theirs gets ${other}.`;
  const parts: [Place, string | false][] = [
    ['centre', 'Two cards go face down in the middle.'],
    ['side', rules.sidePileSize > 0 && `Each side pile gets ${cardCount(rules.sidePileSize)}.`],
    ['hand', `You each hold ${HAND_SIZE} cards in your hand.`],
    ['draw', draws],
  ];
  return parts.flatMap(([place, words]) => (words ? [[place, words]] : []));
}

/** The learner is never behind when asked. */
function endingOf(game: Game): Ending {
  return lastStallOutcome(cardsLeft(game), game.rules)?.type ?? 'reshuffle';
}

/** What does the task. */
export function solutionOf(task: Task): Attempt {
  if (task.kind === 'deal') return { type: 'deal', place: task.place };
  if (task.kind === 'ending') return { type: 'ending', ending: endingOf(task.game) };
  return hintFor(viewOf(task.game, LEARNER)).move;
}

/** Null when the attempt has nothing to do with the task. */
export function judgeAttempt(task: Task, attempt: Attempt): Ruling | null {
  if (attempt.type === 'deal') {
    if (task.kind !== 'deal') return null;
    if (attempt.place === task.place) return right('');
    return wrong('deal', `That’s ${PLACE_NAMES[attempt.place]}. Tap ${PLACE_NAMES[task.place]}.`);
  }
  if (attempt.type === 'ending') {
    if (task.kind !== 'ending') return null;
    const words = lastStallWords(task.game.rules);
    return attempt.ending === endingOf(task.game) ? right(words) : wrong('ending', words);
  }
  return task.kind === 'move' ? judgeMove(task.game, attempt) : null;
}
