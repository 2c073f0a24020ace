import { describe, expect, test } from 'vitest';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { bothOutOutcome, matchScore } from '@/lib/games/outcome';
import { settleRace } from '@/lib/games/race';
import {
  act,
  cardsLeft,
  deal,
  DEFAULT_RULES,
  fits,
  houseRules,
  isProvedStall,
  isStalled,
  judgePlay,
  longestRun,
  refusalOf,
  topsOf,
} from '@/lib/games/speed';

const rules = DEFAULT_RULES;
const flipped = (card) => [{ card, seat: null }];
const position = (changes) => ({
  ...deal(1),
  faceDown: [],
  piles: [flipped('7H'), flipped('KS')],
  drawPiles: [[], []],
  ...changes,
});
const play = (seat, card, pile = 0) => ({ type: 'play', seat, card, pile });

describe('legality', () => {
  test.each([
    ['8S', '7H', true, 'one-up'],
    ['6H', '7H', true, 'one-down'],
    ['AC', 'KD', true, 'wraps'],
    ['KC', 'AD', true, 'wraps'],
    ['7S', '7H', false, 'same-rank'],
    ['9H', '7H', false, 'not-adjacent'],
    ['2H', 'KH', false, 'not-adjacent'],
  ])('%s on %s', (card, top, legal, reason) => {
    expect(judgePlay(card, top, rules)).toMatchObject({ legal, reason });
  });

  test.each([
    ['joker', '7H', { jokers: true }, true, 'wild'],
    ['9S', 'joker', { jokers: true }, true, 'on-joker'],
    ['joker', '7H', {}, false, 'no-jokers'],
    ['9S', 'joker', {}, true, 'on-joker'],
    ['AC', 'KD', { noWrap: true }, false, 'no-wrap'],
    ['KC', 'AD', { noWrap: true }, false, 'no-wrap'],
    ['2C', 'AD', { noWrap: true }, true, 'one-up'],
  ])('%s on %s with %j', (card, top, changes, legal, reason) => {
    expect(judgePlay(card, top, houseRules(changes))).toMatchObject({ legal, reason });
  });

  test('eight cards fit any top, and three more with equal ranks', () => {
    const fitting = (top, house) =>
      STANDARD_CARDS.filter((c) => c !== top && judgePlay(c, top, house).legal);
    for (const top of STANDARD_CARDS) {
      expect(fitting(top, rules)).toHaveLength(8);
      expect(fitting(top, houseRules({ equalRanks: true }))).toHaveLength(11);
    }
  });

  test.each([
    [{ upper: '9S' }, 'stands'],
    [{ marginMs: 700 }, 'beaten'],
    [{ marginMs: 701 }, 'foul'],
    [{ sameSeat: true }, 'foul'],
    [{ upper: 'TS' }, 'foul'],
  ])('a race with %j', (changes, verdict) => {
    const race = { upper: '6S', lower: '8S', formerTop: '7H', marginMs: 100, sameSeat: false };
    expect(settleRace({ ...race, ...changes }, (card, top) => fits(card, top, rules))).toBe(
      verdict,
    );
  });
});

describe('the deal', () => {
  test('is 5 in hand, 15 to draw and 5 at each side, all face down', () => {
    const game = deal(7);
    const sizes = [...game.hands, ...game.drawPiles, ...game.sidePiles].map(({ length }) => length);
    expect(sizes).toEqual([5, 5, 15, 15, 5, 5]);
    expect(topsOf(game)).toEqual([null, null]);
    expect(deal(7)).toEqual(game);
    expect(deal(8).hands).not.toEqual(game.hands);
  });

  test('follows the handicap and the side pile size', () => {
    expect(cardsLeft(deal(1, houseRules({ handicap: 5 })))).toEqual([25, 15]);
    expect(cardsLeft(deal(1, houseRules({ sidePileSize: 10 })))).toEqual([15, 15]);
  });

  test.each([
    [{ sidePileSize: 16 }, /side pile/],
    [{ sidePileSize: 2.5 }, /side pile/],
    [{ handicap: -16 }, /handicap/],
    [{ handSize: 8 }, /hand holds 3 to 7/],
    [{ penaltySeconds: -1 }, /penalty/],
    [{ winsNeeded: 0 }, /wins/],
    [{ lastStall: 'coin' }, /coin/],
  ])('refuses %j', (changes, message) => expect(() => houseRules(changes)).toThrow(message));
});

describe('playing', () => {
  test('an impossible action is refused with its reason', () => {
    const game = act(deal(1), { type: 'flip' });
    expect(refusalOf(deal(1), play(0, deal(1).hands[0][0]))).toBe('not-started');
    expect(refusalOf(game, play(0, game.hands[1][0]))).toBe('not-in-hand');
    expect(refusalOf(game, { type: 'take-back', pile: 0 })).toBe('not-a-play');
    expect(refusalOf(game, { type: 'last-stall' })).toBe('flips-left');
    expect(() => act(game, { type: 'refill', seat: 0 })).toThrow('The hand is full');
  });

  test('a legal last card wins, and an illegal one does not', () => {
    const game = position({ hands: [['8S'], ['2C']] });
    expect(act(game, play(0, '8S')).outcome).toEqual({ type: 'win', seat: 0, reason: 'out' });
    expect(act(game, play(0, '8S', 1)).outcome).toBeNull();
  });

  test('with the slap, the first to slap with no cards wins, whoever went out first', () => {
    const game = position({ hands: [['8S'], ['QC']], rules: houseRules({ slap: true }) });
    expect(refusalOf(game, { type: 'slap', seat: 0 })).toBe('not-out');
    const bothOut = [play(0, '8S'), play(1, 'QC', 1)].reduce(act, game);
    expect([bothOut.outcome, isStalled(bothOut)]).toEqual([null, false]);
    expect(act(bothOut, { type: 'slap', seat: 1 }).outcome).toMatchObject({ seat: 1 });
  });

  test('a card taken back never overfills the hand', () => {
    const game = position({
      hands: [['2C', '2D', '2H', '2S', '3C'], ['4C']],
      drawPiles: [['JC'], []],
    });
    const back = [
      play(0, '3C'),
      { type: 'refill', seat: 0 },
      { type: 'take-back', pile: 0 },
    ].reduce(act, game);
    expect(back.hands[0]).toHaveLength(5);
    expect(back.drawPiles[0]).toEqual(['3C']);
    expect(topsOf(back)[0]).toBe('7H');
  });

  test('a player who can still draw is not stalled', () => {
    expect(isStalled(position({ hands: [['2C'], ['3C']] }))).toBe(true);
    expect(isStalled(position({ hands: [['2C'], ['3C']], drawPiles: [['4C'], []] }))).toBe(false);
  });

  test('a stall is proved only when every fitting card has been seen', () => {
    const fitting = STANDARD_CARDS.filter((card) => '68'.includes(card[0]));
    expect(isProvedStall(['7H', '7S'], fitting, rules)).toBe(true);
    expect(isProvedStall(['7H', '7S'], fitting.slice(1), rules)).toBe(false);
    expect(isProvedStall(['7H', null], fitting, rules)).toBe(false);
    expect(isProvedStall(['7H', '7S'], fitting, houseRules({ equalRanks: true }))).toBe(false);
  });

  test('a bot finds the run through both piles', () => {
    const run = longestRun(['6C', '8S', '9S', 'QD', '3H'], ['7H', 'KS'], rules);
    expect(run.map(({ card }) => card).sort()).toEqual(['8S', '9S', 'QD']);
  });
});

describe('the last stall', () => {
  const stuck = (lastStall, changes) =>
    act(
      position({
        hands: [['2C'], ['3C', '4C']],
        sidePiles: [[], []],
        rules: houseRules({ lastStall }),
        ...changes,
      }),
      { type: 'last-stall' },
    );

  test('the last flip does not end the game', () => {
    const game = position({ hands: [['2C'], ['3C']], sidePiles: [['9C'], ['9D']] });
    expect(act(game, { type: 'flip' }).outcome).toBeNull();
  });

  test('is a draw, or a win for fewer cards unless they are level', () => {
    expect(stuck('draw').outcome).toEqual({ type: 'draw', reason: 'stalled' });
    expect(stuck('fewer-cards').outcome).toEqual({ type: 'win', seat: 0, reason: 'fewer-cards' });
    expect(stuck('fewer-cards', { hands: [['2C'], ['3C']] }).outcome.type).toBe('draw');
  });

  test('turned over, each centre pile gives its bottom card first', () => {
    const piles = [['5D', '6D', '7H'].flatMap(flipped), ['QD', 'KS'].flatMap(flipped)];
    const turned = act(stuck('turn-over', { piles }), { type: 'flip' });
    expect(topsOf(turned)).toEqual(['5D', 'QD']);
    expect(topsOf(act(turned, { type: 'flip' }))).toEqual(['6D', 'KS']);
    expect(stuck('turn-over').outcome.type).toBe('draw');
  });

  test('a reshuffle deals the centre cards again, unless none of them could help', () => {
    const piles = [['5D', '6D', '7H'].flatMap(flipped), ['QD', 'KS'].flatMap(flipped)];
    const game = stuck('reshuffle', { piles });
    expect([game.faceDown, ...game.sidePiles].map(({ length }) => length)).toEqual([2, 2, 1]);
    expect(game.outcome).toBeNull();
    expect(stuck('reshuffle').outcome.type).toBe('draw');
  });
});

test('going out within two frames of each other is a draw', () => {
  expect(bothOutOutcome(1, 66)).toEqual({ type: 'draw', reason: 'dead-heat' });
  expect(bothOutOutcome(1, 100)).toMatchObject({ type: 'win', seat: 1 });
});

test('a match goes to the first with enough wins, and draws are replayed', () => {
  const win = (seat) => ({ type: 'win', seat, reason: 'out' });
  const games = [win(0), { type: 'draw', reason: 'stalled' }, null, win(1)];
  const toTwo = houseRules({ winsNeeded: 2 });
  expect(matchScore(games, toTwo)).toEqual({ wins: [1, 1], draws: 1, winner: null });
  expect(matchScore([...games, win(1), win(0)], toTwo).winner).toBe(1);
});
