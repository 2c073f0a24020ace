import { describe, expect, test } from 'vitest';
import { tableAnswer } from '@/lib/log/table-answers';
import { termsOf } from '@/lib/log';
import { holdOn } from '@/lib/log/holds';
import { nearlyOut, opened } from './table';

const accusations = (table) => [...table.said('foul'), ...table.said('query')];

describe('jokers', () => {
  test('one goes on anything, and anything on it, twice in a game', () => {
    const table = opened({ jokers: true }).run('joker 2C', 0, 0).run('joker 9D', 1, 1);
    expect(table.said('play').map(({ reason }) => reason)).toEqual([
      'wild',
      'on-joker',
      'wild',
      'on-joker',
    ]);
    expect(table.sheet.cardsLeft).toEqual([19, 19]);
    expect(accusations(table)).toEqual([]);
  });

  test('with the rule off it is named, and goes back', () => {
    const table = opened().play('joker', 0, 0).wait(2500);
    expect(table.words).toMatch(/^Joker on a six/);
    expect(table.takeBack().sheet.cardsLeft).toEqual([20, 20]);
  });
});

test('with the rule off, both jokers may be played over', () => {
  const table = opened();
  for (const card of ['joker', '9C', 'TC', 'joker', '2D']) table.play(card, 0, 0).wait(2200);
  expect(table.sheet.piles[0].map(({ card }) => card)).toEqual(
    '6H joker 9C TC joker 2D'.split(' '),
  );
});

describe('runs', () => {
  const run = (table, cards, pile, seat) =>
    table
      .wait(400)
      .reach(pile, seat, () => table.unseen(pile, ...cards.split(' ')))
      .settle()
      .wait(2500);

  test.each([
    ['7C 8C', 'A run of two, to the eight.', 18],
    ['7C 8C 9C', 'A run of three, to the nine.', 17],
    ['7C 6C', 'A run of two, to the six.', 18],
  ])('the cards under the top one of %s are inferred', (cards, words, left) => {
    const table = run(opened({ runs: true }), cards, 0, 0);
    expect(table.words).toBe(words);
    expect(table.sheet.cardsLeft).toEqual([left, 20]);
  });

  test('two cards that were both seen are two plays', () => {
    const table = opened({ runs: true }).wait(400).send('7C', 0, 0, { dwellMs: 400 });
    table.wait(200).lay('8C', 0, 0).wait(2500);
    expect(table.sheet.cardsLeft).toEqual([18, 20]);
    expect(accusations(table)).toEqual([]);
  });

  test('only a card that no hand could run to is a foul', () => {
    expect(run(opened({ runs: true }), '7C 8C 9C TC JC', 0, 0).said('foul')).toEqual([]);
    expect(opened({ runs: true }).play('QC', 0, 0).wait(500).last.type).toBe('foul');
  });

  test('a run can finish the game', () => {
    const table = opened({ runs: true, handicap: -15 }).run('7C 8C 9C', 0, 0);
    expect(run(table, 'TC JC', 0, 0).wait(2000).sheet.result).toMatchObject({ seat: 0 });
  });

  test('a run keeps its cards through a correction, and gives them back with its top one', () => {
    const table = run(opened({ runs: true }), '7C 8C', 0, 0);
    const call = table.last.id;
    expect(table.correct({ type: 'seat', call, seat: 1 }).sheet.cardsLeft).toEqual([20, 18]);
    expect(table.correct({ type: 'taken-back', call }).sheet.cardsLeft).toEqual([20, 20]);
  });
});

describe('the slap', () => {
  const out = () => nearlyOut({ slap: true }).play('JC', 0, 0);

  test('wins, and nothing does before it', () => {
    const table = out().wait(1500);
    expect(table.sheet.result).toBeNull();
    expect(table.slap(1, 0).sheet.result).toMatchObject({ type: 'win', seat: 0 });
  });

  test("is not the other player's to make", () => {
    expect(out().slap(0, 1).wait(1000).sheet.result).toBeNull();
  });

  test('is asked about when unseen, and a slap or gathering the cards answers', () => {
    const table = out().wait(3000);
    expect(table.words).toBe('Sam, did you slap the piles?');
    expect(tableAnswer(table.sheet, null, [], termsOf(table.sheet.rules))).toMatch(/^Slap them/);
    expect(table.slap(0, 0).sheet.result).toMatchObject({ seat: 0 });
    expect(out().wait(3000).see('gathered').sheet.result).toMatchObject({ seat: 0 });
  });

  test('leaves the other free to play on until then', () => {
    const table = out().run('QD JD', 0, 1);
    expect([table.sheet.result, table.sheet.cardsLeft]).toEqual([null, [0, 33]]);
    expect(table.slap(0, 0).wait(1000).sheet.result).toMatchObject({ seat: 0 });
  });

  test('goes to whoever is first, when both are out', () => {
    const bothOut = () =>
      opened({ slap: true, sidePileSize: 15 })
        .run('7C 8C 9C TC JC QC KC AC 2C', 0, 0)
        .run('AD 2D 3D 4D 5D 6D 7D 8D 9D', 1, 1)
        .play('3C', 0, 0)
        .lay('TD', 1, 1);
    expect(bothOut().slap(0, 1).slap(0, 0).wait(1000).sheet.result).toMatchObject({ seat: 1 });
    const unseen = bothOut().wait(3000);
    expect(unseen.words).toBe('Who slapped the piles first?');
    expect(unseen.slap(0, 0).see('gathered').sheet.result).toBeNull();
  });
});

test('with no wrap, an ace on a king is a foul', () => {
  expect(opened({ noWrap: true }).play('AC', 1, 0).wait(500).last.reason).toBe('no-wrap');
});

test('piles that are turned over become the side piles, however uneven', () => {
  const table = opened({ lastStall: 'turn-over', sidePileSize: 0 }).run('7C 8C', 0, 0).wait(5000);
  expect(table.words).toBe('Both stuck? Turn both centre piles over, and flip.');
  table.moveAside(1).moveAside().flip('6H', 'KS');
  expect(table.sheet).toMatchObject({ sideCards: [2, 0], tops: ['6H', 'KS'], result: null });
  table.wait(4000).lay('7C', 0, null).wait(3000);
  expect(table.sheet).toMatchObject({ sideCards: [1, 0], cardsLeft: [23, 25] });
  expect([...accusations(table), ...table.said('flip-other')]).toEqual([]);
});

describe('a card that comes too soon goes back, and is no foul', () => {
  test('after a foul', () => {
    const table = opened({ penaltySeconds: 5 }).play('9C', 0, 0).wait(500).takeBack();
    expect(holdOn(table.sheet, 0)).toMatchObject({ reason: 'penalty', until: table.last.t + 5000 });
    table.play('7D', 0, 1).play('8C', 0, 0).wait(300);
    expect(table.last).toMatchObject({ type: 'beaten', reason: 'penalty' });
    table.takeBack().wait(2500).play('8C', 0, 0);
    expect([table.last.type, table.sheet.cardsLeft]).toEqual(['play', [19, 19]]);
  });

  test('in turns, until the other has played or passed', () => {
    const table = opened({ turnSeconds: 8 }).play('7C', 0, 0).play('8D', 0, 1).play('9C', 0, 0);
    expect(table.said('play')).toHaveLength(3);
    expect(table.play('TC', 0, 0).wait(300).last.reason).toBe('out-of-turn');
    table.takeBack().wait(6000);
    expect(table.said('stall')).toEqual([]);
    expect(table.play('TC', 0, 0).last.type).toBe('play');
  });

  test('a turn begins again when its foul has gone back', () => {
    const table = opened({ turnSeconds: 8 }).play('7C', 0, 0).play('JD', 0, 1).wait(2000);
    expect(holdOn(table.takeBack(0, 1).sheet, 0).until).toBe(table.last.t + 8000);
  });

  test('for the one who must wait, and not the other', () => {
    const table = opened({ waitSeconds: -3 }).run('7C 8C', 0, 0).run('9D TD', 0, 1).wait(300);
    expect(table.calls.slice(2).map(({ type }) => type)).toEqual([
      'play',
      'play',
      'play',
      'beaten',
    ]);
  });

  test('but stands when it is unsure whose it was', () => {
    const table = opened({ turnSeconds: 8 }).play('7C', 0, 0).play('8D', 0, 0, { armless: true });
    expect(table.wait(3000).said('beaten')).toEqual([]);
  });

  test('and wins nothing', () => {
    const table = opened({ handicap: -15, waitSeconds: 3 });
    for (const card of ['7C', '8C', '9C', 'TC']) table.wait(3000).lay(card, 0, 0);
    expect(table.play('JC', 0, 0).wait(4000).sheet.result).toBeNull();
    expect(table.takeBack().play('JC', 0, 0).wait(3000).sheet.result).toMatchObject({ seat: 0 });
  });
});
