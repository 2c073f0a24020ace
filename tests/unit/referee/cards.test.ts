import { describe, expect, test } from 'vitest';
import { opened, speedTable } from './table';

const verdicts = (table, pile = 0) =>
  table.sheet.piles[pile].map(({ type, card }) => `${type} ${card}`);

describe('plays', () => {
  test('the first card on each pile is the opening flip', () => {
    expect(opened().calls).toMatchObject([
      { type: 'flip', reason: 'opening', card: '6H', seat: null },
      { type: 'flip', reason: 'opening', card: 'KS', seat: null },
    ]);
  });

  test('a legal card is called within a quarter of a second, for the seat whose arm brought it', () => {
    const { last, sheet } = opened().play('7C', 0, 1);
    expect(last).toMatchObject({ type: 'play', reason: 'one-up', card: '7C', seat: 1 });
    expect(last.t - last.touchedAt).toBeLessThanOrEqual(250);
    expect(sheet.cardsLeft).toEqual([20, 19]);
  });

  test('a legal card that is taken back returns to its owner', () => {
    const table = opened().play('7C', 0, 0).takeBack();
    expect(table.last).toMatchObject({ type: 'take-back', card: '7C' });
    expect(table.sheet).toMatchObject({ tops: ['6H', 'KS'], cardsLeft: [20, 20] });
  });

  test('7, 8, 7 is a run, but the same 7 again is a take-back', () => {
    expect(opened().run('7C 8C 7D', 0, 0).sheet.cardsLeft).toEqual([17, 20]);
    expect(opened().run('7C 8C', 0, 0).takeBack().sheet.cardsLeft).toEqual([19, 20]);
  });

  test('a card that went back and is laid again at once is called again', () => {
    const table = opened().play('8C', 0, 0).takeBack().lay('7D', 0, 1).lay('8C', 0, 0);
    expect(verdicts(table)).toEqual(['flip 6H', 'play 7D', 'play 8C']);
  });

  test('a nudged top card is no new card', () => {
    expect(opened().play('7C', 0, 0).nudge(0).wait(2000).calls).toHaveLength(3);
  });

  test('a blurred card is taken for the one that fits, but a clear one never is', () => {
    expect(opened().play('9C', 0, 0, { rival: '7C', chance: 0.4 }).last).toMatchObject({
      type: 'play',
      card: '7C',
    });
    const clear = opened().play('9C', 0, 0, { rival: '7C', chance: 0.02 }).wait(2000);
    expect(clear.last).toMatchObject({
      type: 'query',
      reason: 'unsure-card',
      card: '9C',
      alternatives: ['7C'],
    });
  });
});

test('a card goes to the hand that came first, not to one that gets there just after', () => {
  const table = opened().wait(400).send('7C', 0, 1).wait(100);
  expect(table.reach(0, 0, () => {}).settle().last).toMatchObject({ card: '7C', seat: 1 });
});

describe('fouls', () => {
  test('are not called on a card that is itself in question', () => {
    const table = opened().play('9C', 0, 0, { rival: '7C', chance: 0.02 }).wait(2500);
    expect(table.last.type).toBe('query');
    expect(table.play('2D', 0, 1).wait(2500).last).toMatchObject({ type: 'query', card: '2D' });
  });

  test('are not called on a card that juts out and goes again, though no hand shows on it', () => {
    const table = opened().send('9C', 0, 0, { pose: { x: 0, y: 0.45, turn: 0 } });
    expect(table.wait(1000).takeBack().said('foul')).toEqual([]);
  });

  test('are called by name, and go back with no penalty', () => {
    const table = opened().play('9C', 0, 0);
    expect(table.words).toBe('Nine on a six. Sam, take it back.');
    expect(table.takeBack().sheet).toMatchObject({ pendingFoul: null, cardsLeft: [20, 20] });
  });

  test('stand when they are played over', () => {
    const table = opened().play('9C', 0, 0).play('TC', 0, 1);
    expect([verdicts(table), table.sheet.cardsLeft]).toEqual([
      ['flip 6H', 'foul 9C', 'play TC'],
      [19, 19],
    ]);
  });

  test('an equal rank is flagged unless the house allows it', () => {
    expect(opened().play('6C', 0, 0).wait(2000).last.type).toMatch(/foul|query/);
    expect(opened({ equalRanks: true }).play('6C', 0, 0).last.type).toBe('play');
  });

  test.each([400, 1100, 2000])(
    'a card that is held over the pile for %i ms and withdrawn is none',
    (ms) => {
      const { lines } = opened().hold('TC', 0, 0, ms).wait(3000).sheet;
      expect(lines.filter(({ call }) => call.card === 'TC')).toEqual([]);
    },
  );

  test('are only asked about while a hand stays on the card, or when no arm brought it', () => {
    expect(opened().send('TC', 0, 0, { dwellMs: 5000 }).wait(3000).last.type).toBe('query');
    expect(opened().play('TC', 0, 0, { armless: true }).wait(2000).last.type).toBe('query');
  });

  test('a card that hid another accuses nobody, and counts that one', () => {
    const table = opened({ handicap: -15 })
      .lay('7C', 0, 0, { hidden: true, dwellMs: 600 })
      .lay('8C', 0, 0)
      .wait(2000);
    expect(table.last).toMatchObject({ type: 'query', reason: 'unseen-card', card: '8C' });
    expect(table.play('9C', 0, 0).last.type).toBe('play');
  });

  test('a card that landed out of sight accuses nobody', () => {
    const table = opened().see('lost', { cause: 'too-dark' }).unseen(0, 'JD');
    table.t += 3000;
    expect(table.see('found').wait(2500).words).toBe(
      'I lost sight of the left pile. Picking up from the jack.',
    );
  });

  test('stop when most cards make no sense, and start again when they do', () => {
    const table = opened().run('9C 2C JC', 0, 0).wait(2000);
    expect(table.sheet.lost).toBe('no-sense');
    expect(table.play('5C', 0, 0).wait(2000).last.type).toBe('query');
    expect(table.run('4C 3C 4D', 0, 1).sheet.lost).toBeNull();
  });
});

describe('two cards on one pile', () => {
  test('the loser of a race is beaten, with the margin', () => {
    const table = opened().send('7C', 0, 0).wait(300).lay('5D', 0, 1);
    expect(table.last).toMatchObject({ type: 'beaten', card: '5D', seat: 1, marginMs: 300 });
  });

  test('too late for a race, it is flagged', () => {
    expect(opened().send('7C', 0, 0).wait(1200).lay('5D', 0, 1).wait(2000).last.type).toMatch(
      /foul|query/,
    );
  });

  test('two from one hand in one trip are flagged', () => {
    const table = opened()
      .wait(500)
      .send('7C', 0, 0, { dwellMs: 500 })
      .wait(150)
      .lay('8C', 0, 0)
      .wait(2000);
    expect(table.last.reason).toMatch(/two-at-once/);
  });
});

describe('flip or play', () => {
  test('flips that nobody was told to make are counted, even when both would fit', () => {
    const table = opened().wait(2500).flip('7C', 'QD');
    expect(table.sheet).toMatchObject({ tops: ['7C', 'QD'], flipsLeft: 4, cardsLeft: [20, 20] });
  });

  test('twin misfits after a quiet spell are flips even when no path was seen', () => {
    expect(
      opened().wait(3000).flip('TC', '4D', { armless: true }).wait(2000).said('flip'),
    ).toHaveLength(4);
  });

  test('two plays at once after a long thought stay plays', () => {
    expect(
      opened().wait(3000).send('7C', 0, 0).lay('QD', 1, 1).wait(2000).said('play'),
    ).toHaveLength(2);
  });

  test('a one-sided flip gets a prompt, and the late twin is a flip', () => {
    const table = opened().wait(3000).lay('TC', 0, null).wait(2000);
    expect(table.words).toBe('Flip onto the right pile too.');
    expect(table.lay('4D', 1, null).sheet.sideCards).toEqual([4, 4]);
  });
});

describe('the deal', () => {
  test.each([5, 6])(
    'a bare centre is the usual game, with the side piles set to %i',
    (sidePileSize) => {
      const { sheet } = speedTable({ sidePileSize })
        .see('dealt', { opening: 'bare' })
        .flip('6H', 'KS');
      expect(sheet).toMatchObject({ cardsLeft: [20, 20], flipsLeft: 5 });
    },
  );

  test('cards that were called on the wrong stacks are withdrawn', () => {
    const table = opened().open('2D', '9S');
    expect([table.referee.logs.length, table.sheet.tops, table.withdrawn.length]).toEqual([
      1,
      ['2D', '9S'],
      2,
    ]);
  });

  test('a game that is joined midway has its cards judged, and no winner by a made-up count', () => {
    const table = speedTable({ handicap: -15 })
      .unseen(0, '6H')
      .unseen(1, 'KS')
      .see('dealt', { opening: 'midway' })
      .wait(1000);
    expect(table.play('TD', 0, 1).wait(1000).takeBack().said('foul')).toHaveLength(1);
    expect(table.run('7C 8C 9C TC JC', 0, 0).wait(6000).sheet).toMatchObject({
      counted: false,
      result: null,
    });
  });
});
