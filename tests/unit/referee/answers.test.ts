import { describe, expect, test } from 'vitest';
import { tableAnswer, termsOf } from '@/lib/log';
import { HexalTable, nearlyOut, opened } from './table';

const names = ['Sam', 'Alex', 'Kim', 'Noor'];
const heard = (table) => ((table.referee.isHeard = true), table);
const told = ({ sheet, last }) => tableAnswer(sheet, last, names, termsOf(sheet.rules));

describe('the count in doubt', () => {
  const asked = () =>
    heard(nearlyOut({}, { armless: true }))
      .play('JC', 0, 0)
      .wait(3000);

  test('each player is told a card, and turning it down and up wins', () => {
    expect(told(asked())).toBe(
      "Sam, if you're out, lay the jack of clubs face down for a second, then turn it up. " +
        "Alex, if you're out, do that with the king of spades. Or play on.",
    );
    for (const seat of [0, 1]) {
      const { result } = asked().turnOver(seat).turnOver(seat).sheet;
      expect(result).toMatchObject({ type: 'win', seat, by: 'players', provisional: false });
    }
  });

  test('the answer counts though the card beneath showed as it was turned', () => {
    const table = asked().takeBack(0, 0).wait(500).lay('JC', 0, 0, { faceDown: true }).turnOver(0);
    expect(table.sheet).toMatchObject({ result: { seat: 0 }, tops: ['JC', 'KS'] });
  });

  test.each([
    ['silence', (table) => table.wait(60_000)],
    ['a pile left face down', (table) => table.turnOver(1).wait(9000)],
    ['both players claiming', (table) => table.turnOver(0).turnOver(1).turnOver(0).turnOver(1)],
    ['a hand on a pile', (table) => table.lay('JC', 1, 1, { hidden: true }).takeBack(1, 1)],
    ['a claim after play went on', (table) => table.play('QD', 1, 1).turnOver(1).turnOver(1)],
  ])('%s names no winner', (_, act) => {
    expect(act(asked()).sheet.result).toBeNull();
  });

  test('nothing is an answer unless a question was asked, and heard', () => {
    expect(heard(opened()).turnOver(0).turnOver(0).sheet.result).toBeNull();
    const video = nearlyOut({}, { armless: true }).play('JC', 0, 0).wait(3000);
    expect(video.turnOver(1).turnOver(1).sheet.result).toBeNull();
  });

  test('no flip is counted over the question', () => {
    const table = asked().wait(10_000);
    expect(table.last.type).toBe('question');
    expect(table.wait(3000).last.type).toBe('stall');
  });

  test('with one pile the likely winners are asked in turn', () => {
    const unsure = () => {
      const table = heard(new HexalTable().nearlyOut()).put(0, undefined, { armless: true });
      const likely = [0, 2].map((seat) => ({ type: 'win', seat, reason: 'out' }));
      const question = { type: 'question', reason: 'count-in-doubt', basis: 'unknown', likely };
      table.wait(3000).referee.game.book.write(table.t, { kind: 'call', ...question });
      table.referee.game.answers.asked = null;
      return table.wait(100);
    };
    const first = unsure().turnOver(0).turnOver(0).wait(3000);
    expect([first.sheet.result.seat, first.referee.logs.length]).toEqual([0, 1]);
    expect(unsure().wait(24_000).turnOver(0).turnOver(0).sheet.result).toBeNull();
    const second = unsure().wait(29_000);
    expect(told({ sheet: second.sheet })).toMatch(/^Kim, if you're out/);
    expect(second.turnOver(0).turnOver(0).sheet.result.seat).toBe(2);
  });
});

describe('a queried card', () => {
  const queried = () => heard(opened()).play('9S', 0, 0, { rival: '7S', chance: 0.02 }).wait(3000);

  test('was a foul if it is taken back', () => {
    expect(told(queried())).toBe('Take it back if it was a foul, or play on.');
    const table = queried().takeBack(0, 0).wait(3000);
    expect(table.said('foul')).toMatchObject([{ card: '9S', seat: 0 }]);
    expect(table.sheet).toMatchObject({ pendingFoul: null, cardsLeft: [20, 20] });
  });

  test('is not admitted to be one by being slid off and back', () => {
    const { referee } = queried().spread(0, 0).wait(5000);
    expect(referee.log.filter(({ kind }) => kind === 'correction')).toEqual([]);
  });

  test('is no foul after silence, or when play goes on', () => {
    expect(queried().wait(30_000).said('foul')).toEqual([]);
    expect(queried().play('8D', 0, 1).wait(3000).said('foul')).toEqual([]);
  });

  test('is cleared by showing the card that was missed beneath it', () => {
    const table = heard(opened()).lay('7C', 0, 1, { hidden: true }).wait(1500);
    table.piles[0].at(-1).hidden = false;
    table.unseen(0, '8D').wait(3000);
    expect(table.said('query')).toMatchObject([{ reason: 'unseen-card', card: '8D' }]);
    table.spread(0, 0).wait(2500);
    expect(table.sheet.piles[0].map(({ type, card }) => `${type} ${card}`)).toEqual([
      'flip 6H',
      'play 7C',
      'play 8D',
    ]);
    expect(table.sheet.piles[0][1].seat).toBeNull();
  });
});

test('gathering agrees to a result that follows from a correction', () => {
  const table = heard(nearlyOut()).correct({
    type: 'insert',
    before: null,
    pile: 0,
    card: 'JC',
    seat: 0,
  });
  expect(told(table)).toBe('Gather the cards to agree.');
  expect(table.see('gathered').sheet.result).toMatchObject({ seat: 0, provisional: false });
});
