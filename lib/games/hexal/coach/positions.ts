import type { Card } from '../../../decks/deck';
import { shuffled, type Random } from '../../random';
import { RIVAL } from '../../replies';
import { HEXAL_CARDS, HEXAL_HAND, matches, sharedAttributes, STACK_SIZE } from '..';
import type { Attribute, HexalRules, Round } from '..';
import { called } from './moves';

/** A position in what its cards share. The cards themselves are left to chance. */
export interface RoundSketch {
  /** The learner's cards that matter. Each shares only this with the one before, the target first. */
  chain: Attribute[];
  /** The hand is made up to this many with cards that match nothing. */
  handSize: number;
  stack?: number;
  /** The chain starts from the next target to be turned, and nothing matches this one. */
  stalled?: boolean;
  /** Another player has just gone out of cards and called. */
  paused?: boolean;
}

/** Enough to show that it is a game for several. */
export const LESSON_PLAYERS = 3;
const RIVAL_HANDS = [3, 4];
const FULL_STACK = STACK_SIZE - HEXAL_HAND;

/** The other players are always stuck, so the learner can take their time. */
export function roundPosition(sketch: RoundSketch, rules: HexalRules, random: Random): Round {
  const { chain, handSize, stack = FULL_STACK, stalled, paused } = sketch;
  const deck = shuffled(HEXAL_CARDS, random);
  const take = (wanted: (card: Card) => boolean): Card => {
    const index = deck.findIndex(wanted);
    if (index < 0) throw new RangeError('The deck has too few cards for this position.');
    return deck.splice(index, 1)[0];
  };
  const matchesNone = (card: Card, others: Card[]) => !others.some((other) => matches(card, other));

  const targets = deck.splice(0, 1);
  const idle = (count: number): Card[] =>
    Array.from({ length: count }, () => take((card) => matchesNone(card, targets)));
  if (stalled) targets.push(...idle(1));
  const [first, ...next] = targets;
  const held = chain.map((attribute) => {
    const [beneath, ...earlier] = targets.toReversed();
    const follows = (card: Card) => sharedAttributes(card, beneath).join() === attribute;
    // It matches no earlier target, so the chain can be played in only one order.
    const card = take((one) => follows(one) && matchesNone(one, earlier));
    targets.push(card);
    return card;
  });

  const hands = [
    shuffled([...held, ...idle(handSize - held.length)], random),
    ...RIVAL_HANDS.map((count, i) => idle(paused && i + 1 === RIVAL ? 0 : count)),
  ];
  const stacks = hands.map((_, seat) => deck.splice(0, seat ? FULL_STACK : stack));
  const round: Round = {
    rules: { ...rules, players: LESSON_PLAYERS },
    seed: Math.floor(random() * 2 ** 31),
    hands,
    stacks,
    targetDeck: [...deck.slice(0, HEXAL_CARDS.length - LESSON_PLAYERS * STACK_SIZE), ...next],
    pile: [{ card: first, seat: paused ? RIVAL : null, late: false }],
    aside: [],
    pause: paused ? { seat: RIVAL, refilled: [] } : null,
    outcome: null,
  };
  return paused ? called(round) : round;
}
