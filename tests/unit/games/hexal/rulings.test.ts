import { expect, test } from 'vitest';
import {
  actOnRound,
  cardsToDraw,
  dealRound,
  drawsOwed,
  HEXAL_CARDS,
  hexalRefusalOf,
  hexalRules,
  isRoundStalled,
  judgeMatch,
  matches,
  playableCards,
} from '@/lib/games/hexal';
import { matchScore } from '@/lib/games/outcome';
import { settleRace } from '@/lib/games/race';

const TARGET = 'blue-pinwheel-5';
const table = (hands, changes = {}) => ({
  ...dealRound(1, hexalRules({ players: hands.length })),
  hands,
  pile: [{ card: TARGET, seat: null, late: false }],
  ...changes,
});
const after = (round, ...actions) => actions.reduce(actOnRound, round);
const play = (seat, card) => ({ type: 'play', seat, card });
const refill = (seat) => ({ type: 'refill', seat });
const [TAKE_BACK, MOVE_ASIDE, TURN] = ['take-back', 'move-aside', 'turn'].map((type) => ({ type }));

test('each player is dealt 24 cards and holds six, and the rest are the target deck', () => {
  const { hands, stacks, targetDeck } = dealRound(5, hexalRules({ players: 8 }));
  expect(hands.map(({ length }) => length)).toEqual(Array(8).fill(6));
  expect(stacks.map(({ length }) => length)).toEqual(Array(8).fill(18));
  expect(targetDeck).toHaveLength(24);
});

test.each([1, 9, 2.5, NaN])('%d players are refused', (players) => {
  expect(() => hexalRules({ players })).toThrow(`2 to 8 players, not ${players}`);
});

test('a card matches on colour, shape or number, or on several', () => {
  const cards = ['blue-star-1', 'red-pinwheel-1', 'red-star-5', 'red-star-1'];
  expect(cards.map((card) => judgeMatch(card, TARGET).reason)).toEqual([
    'same-colour',
    'same-shape',
    'same-number',
    'no-match',
  ]);
  expect(judgeMatch('blue-star-5', TARGET).shared).toEqual(['colour', 'number']);
  expect(playableCards(HEXAL_CARDS, TARGET)).toHaveLength(216 - 5 ** 3);
});

test('an empty hand pauses play: all refill, the pile goes aside and a target is turned', () => {
  const round = table([['blue-star-1'], ['red-star-2', 'red-star-3']]);
  expect(hexalRefusalOf(round, refill(1))).toBe('not-paused');
  const paused = after(round, play(0, 'blue-star-1'));
  expect(drawsOwed(paused)).toEqual([6, 4]);
  expect(hexalRefusalOf(after(paused, refill(0), refill(1)), TURN)).toBe('pile-in-the-way');
  expect(hexalRefusalOf(after(paused, refill(0), MOVE_ASIDE), TURN)).toBe('not-ready');
  const resumed = after(paused, refill(0), MOVE_ASIDE, refill(1), TURN);
  expect(resumed).toMatchObject({ pause: null, aside: [TARGET, 'blue-star-1'] });
  expect(resumed.hands.map(({ length }) => length)).toEqual([6, 6]);
});

test('a short stack is taken whole, unless the house allows six at most', () => {
  expect(cardsToDraw(4, 5, hexalRules())).toBe(5);
  expect(cardsToDraw(4, 6, hexalRules())).toBe(2);
  expect(cardsToDraw(4, 5, hexalRules({ sixAtMost: true }))).toBe(2);
});

test('a card laid after a hand has emptied goes back, and wins nothing', () => {
  const round = table([['blue-star-1'], ['red-star-2']], { stacks: [['red-moon-1'], []] });
  const late = after(round, play(0, 'blue-star-1'), play(1, 'red-star-2'));
  expect(late.outcome).toBeNull();
  expect(hexalRefusalOf(late, refill(0))).toBe('must-go-back');
  expect(after(late, TAKE_BACK)).toMatchObject({ hands: [[], ['red-star-2']], pause: { seat: 0 } });
});

test('taking back the card that emptied a hand ends the pause', () => {
  const round = table([['blue-star-1'], ['red-star-2']]);
  expect(after(round, play(0, 'blue-star-1'), TAKE_BACK)).toEqual(round);
});

test('a stall brings a new target and no refill', () => {
  const round = table([['red-star-1'], ['red-star-2']]);
  expect(isRoundStalled(round)).toBe(true);
  const next = after(round, MOVE_ASIDE, TURN);
  expect(next.hands).toEqual(round.hands);
  expect(next.pile).toEqual([{ card: round.targetDeck.at(-1), seat: null, late: false }]);
});

test('the set-aside cards are shuffled when the target deck runs out', () => {
  const round = table([['red-star-1'], ['red-star-2']], { targetDeck: [], aside: ['red-moon-1'] });
  const { pile, targetDeck, aside } = after(round, MOVE_ASIDE, TURN);
  expect([pile[0].card, ...targetDeck].sort()).toEqual([TARGET, 'red-moon-1']);
  expect(aside).toEqual([]);
});

test('the round goes to whoever has neither stack nor hand, but not on an illegal card', () => {
  const round = table([['blue-star-1'], ['red-star-2']], { stacks: [[], []] });
  expect(after(round, play(0, 'blue-star-1')).outcome).toMatchObject({ type: 'win', seat: 0 });
  const fouled = after(round, play(1, 'red-star-2'));
  expect(fouled).toMatchObject({ outcome: null, pause: null });
  expect(hexalRefusalOf(fouled, MOVE_ASIDE)).toBe('must-go-back');
});

test('an illegal card that is played over stands as the target', () => {
  const round = table([
    ['red-star-1', 'red-moon-1'],
    ['red-star-2', 'red-moon-2'],
  ]);
  const next = after(round, play(0, 'red-star-1'), play(1, 'red-star-2'));
  expect(next.pile.map(({ late }) => late)).toEqual([false, false, false]);
  expect(next.hands).toEqual([['red-moon-1'], ['red-moon-2']]);
});

test('the loser of a race is beaten, which is no foul', () => {
  const race = { upper: 'red-moon-5', lower: 'blue-star-1', formerTop: TARGET, marginMs: 700 };
  expect(settleRace(race, matches)).toBe('beaten');
  expect(settleRace({ ...race, marginMs: 701 }, matches)).toBe('foul');
  expect(settleRace({ ...race, sameSeat: true }, matches)).toBe('foul');
  expect(settleRace({ ...race, upper: 'red-star-5' }, matches)).toBe('stands');
});

test('wins are counted over several rounds', () => {
  const outcomes = [2, 0, 2].map((seat) => ({ type: 'win', seat, reason: 'out' }));
  const score = matchScore(outcomes, hexalRules({ players: 3, winsNeeded: 2 }), 3);
  expect(score).toEqual({ wins: [1, 0, 2], draws: 0, winner: 2 });
});
