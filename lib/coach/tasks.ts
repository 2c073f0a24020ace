import type { AnyCard } from '../games/any-game';
import { sharedAttributes, type Attribute, type HexalCard, type Round } from '../games/hexal';
import { act, type Game } from '../games/speed';
import { afterHint, hintAt, isRound, tryMove, type AnyGame, type AnyRuling } from './any-game';
import { right, wrong } from './explanations';
import { explainWord } from './hexal/explanations';
import type { Move } from './moves';
import { lastStallWords } from './rulebook';

/** In Hexal Speed, `side` is the target deck and `draw` is the stack. */
export type Place = 'centre' | 'side' | 'hand' | 'draw';

export const ENDINGS = {
  win: 'I win',
  draw: 'It’s a draw',
  reshuffle: 'Shuffle and play on',
} as const;
export type Ending = keyof typeof ENDINGS;

/** What is on the table besides the piles and the hand. An attribute shows the target's value. */
export type Prop =
  'line' | 'wheel' | 'together' | 'draw' | 'sides' | 'rival' | 'call' | 'beneath' | Attribute;

/** One thing to do. Any move that the rules allow does it. */
export type Task = {
  ask: string;
  props: readonly Prop[];
  /** It starts where the last task left off, with no pause between them. */
  followsOn?: boolean;
} & (
  | { kind: 'move'; game: AnyGame }
  | { kind: 'deal'; game: AnyGame; place: Place; dealt: Place[] }
  | { kind: 'ending'; game: Game }
  /** Say what the top card shares with the one beneath. */
  | { kind: 'naming'; game: Round }
);

export type Attempt =
  | Move<AnyCard>
  | { type: 'deal'; place: Place }
  | { type: 'ending'; ending: Ending }
  | { type: 'naming'; attribute: Attribute };

/** A task for each sentence, along the position's only line of play. */
export function playedThrough(game: AnyGame, props: readonly Prop[], ...asks: string[]): Task[] {
  return asks.map((ask, i): Task => {
    const task = { kind: 'move', ask, game, props, followsOn: i > 0 } as const;
    game = afterHint(game);
    return task;
  });
}

export const placeName = (game: AnyGame, place: Place): string =>
  ({
    centre: 'the middle',
    side: isRound(game) ? 'the target deck' : 'a side pile',
    hand: 'your hand',
    draw: isRound(game) ? 'your stack' : 'your draw pile',
  })[place];

/** A task for each part of the deal, and then one to start the game. */
export function dealTasks(game: AnyGame, parts: readonly [Place, string][], start: string): Task[] {
  const dealing = parts.map(([place, words], i): Task => {
    const ask = `${i ? '' : 'Let’s deal! '}${words} Tap ${placeName(game, place)}.`;
    const dealt = parts.slice(0, i).map(([earlier]) => earlier);
    return { kind: 'deal', ask, place, dealt, game, props: [], followsOn: true };
  });
  const props = ['draw', 'sides', 'rival'] as const;
  return [...dealing, { kind: 'move', ask: start, game, props, followsOn: true }];
}

/** The learner is never behind when asked. */
function endingOf(game: Game): Ending {
  return act(game, { type: 'last-stall' }).outcome?.type ?? 'reshuffle';
}

function lastTwo({ pile }: Round): [card: HexalCard, beneath: HexalCard] {
  const [beneath, top] = pile.slice(-2);
  return [top.card, beneath.card];
}

/** What does the task. */
export function solutionOf(task: Task): Attempt {
  if (task.kind === 'deal') return { type: 'deal', place: task.place };
  if (task.kind === 'ending') return { type: 'ending', ending: endingOf(task.game) };
  if (task.kind === 'move') return hintAt(task.game).move;
  return { type: 'naming', attribute: sharedAttributes(...lastTwo(task.game))[0] };
}

/** Null when the attempt has nothing to do with the task. */
export function judgeAttempt(task: Task, attempt: Attempt): AnyRuling | null {
  if (attempt.type === 'deal') {
    if (task.kind !== 'deal') return null;
    if (attempt.place === task.place) return right('');
    const [tapped, due] = [attempt, task].map(({ place }) => placeName(task.game, place));
    return wrong(isRound(task.game) ? 'hexal-deal' : 'deal', `That’s ${tapped}. Tap ${due}.`);
  }
  if (attempt.type === 'ending') {
    if (task.kind !== 'ending') return null;
    const words = lastStallWords(task.game.rules);
    return attempt.ending === endingOf(task.game) ? right(words) : wrong('ending', words);
  }
  if (attempt.type === 'naming') {
    return task.kind === 'naming' ? explainWord(...lastTwo(task.game), attempt.attribute) : null;
  }
  return task.kind === 'move' ? tryMove(task.game, attempt) : null;
}
