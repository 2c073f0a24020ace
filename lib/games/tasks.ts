import type { Card } from '../decks/deck';
import type { Position } from './engine';
import { right, wrong, type Move, type Reply } from './replies';

/** In Hexal Speed, `side` is the target deck and `draw` is the stack. */
export type DealPlace = 'centre' | 'side' | 'hand' | 'draw';

/** One thing to do on the screen. Any move that the rules allow does it, or else a right answer. */
export type Task = {
  ask: string;
  position: Position;
  /** What is on the table besides the piles and the hand: see `CardTable` and the game's `Middle`. */
  props: readonly string[];
  /** It starts where the last task left off, with no pause between them. */
  followsOn?: boolean;
} &
  /** `only` is a run that must go down whole. */
  (
    | { kind: 'move'; only?: Move }
    | { kind: 'question'; replies: Record<string, Reply> }
    | { kind: 'deal'; replies: Record<string, Reply>; place: DealPlace; dealt: DealPlace[] }
  );

/** A task for each sentence, along the position's only line of play. */
export function playedThrough<P extends Position>(
  position: P,
  next: (position: P) => P,
  props: readonly string[],
  asks: string[],
): Task[] {
  return asks.map((ask, i): Task => {
    const task = { kind: 'move', ask, position, props, followsOn: i > 0 } as const;
    position = next(position);
    return task;
  });
}

/** A task for each part of the deal, and then one to start the game. */
export function dealTasks(
  position: Position,
  parts: readonly [DealPlace, string][],
  { names, mistake, start }: { names: Record<string, string>; mistake: string; start: string },
): Task[] {
  const dealing = parts.map(([place, words], i): Task => {
    const tap = `Tap ${names[place]}.`;
    const slips = Object.keys(names).map((at) => [
      at,
      wrong(mistake, `That’s ${names[at]}. ${tap}`),
    ]);
    const replies = { ...Object.fromEntries(slips), [place]: right('') };
    const ask = `${i ? '' : 'Let’s deal! '}${words} ${tap}`;
    const dealt = parts.slice(0, i).map(([earlier]) => earlier);
    return { kind: 'deal', ask, place, dealt, replies, position, props: [], followsOn: true };
  });
  const props = ['draw', 'sides', 'rival'];
  return [...dealing, { kind: 'move', ask: start, position, props, followsOn: true }];
}

/** One thing to do with real cards. A `rank` is the judged part of the card to find. */
export type Step = {
  ask: string;
  /** The camera may not know the card, so the learner's word is enough. */
  orTap?: boolean;
} & (
  | { goal: 'start'; rank?: string }
  /** `flip` takes any card on the pile, and `twin` tries out an equal rank. */
  | { goal: 'second-pile' | 'flip' | 'twin' }
  /** Any card that fits, or only one of this `rank`, or one that it `wants`. */
  | { goal: 'play'; rank?: string; wants?: (card: Card, top: Card) => boolean }
  /** So many cards in one trip, of which only the top one shows. */
  | { goal: 'run'; cards: number }
  /** So many stacks in view, face down or face up. */
  | { goal: 'backs' | 'faces'; count: number }
  /** The camera can't see this, so the learner taps when it is done. */
  | { goal: 'tap' }
);

export const play = (ask: string): Step => ({ goal: 'play', ask });
export const tap = (ask: string): Step => ({ goal: 'tap', ask });
