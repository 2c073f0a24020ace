import { describe, expect, test } from 'vitest';
import { act, cardsLeft, flipsLeft, houseRules, topsOf } from '@/lib/games/speed';
import { certainEvidence, entriesBetween, foldLog, outcomeOf, stamped } from '@/lib/log';
import { forAnyGame } from '../games/speed/any-game';
import { nearlyOut, opened } from '../referee/table';

test('a folded log gives the live game, at the end and at any earlier time', () => {
  forAnyGame(40, (steps, rules) => {
    const written = [];
    for (const { before, action, t } of steps)
      written.push(...entriesBetween(written, before, act(before, action), t));
    const log = JSON.parse(JSON.stringify(written));
    // The cards of a run land in one instant.
    const moments = steps.filter(({ t }, i) => t !== steps[i + 1]?.t);
    for (const { t, after } of moments.filter((_, i) => (moments.length - 1 - i) % 5 === 0)) {
      const sheet = foldLog(rules, log, t);
      expect(sheet.piles.map((pile) => pile.map(({ card, seat }) => ({ card, seat })))).toEqual(
        after.piles,
      );
      expect([sheet.tops, sheet.cardsLeft, sheet.flipsLeft]).toEqual([
        topsOf(after),
        cardsLeft(after),
        flipsLeft(after),
      ]);
      expect(sheet.result && outcomeOf(sheet.result)).toEqual(after.outcome);
    }
  });
});

test('a log may have any number of seats and piles', () => {
  const flip = {
    kind: 'call',
    type: 'flip',
    reason: 'opening',
    basis: 'seen',
    pile: 0,
    card: '6H',
    seat: null,
    on: null,
    touchedAt: 0,
    alternatives: [],
    evidence: certainEvidence(null, 3),
  };
  const play = { ...flip, type: 'play', reason: 'one-up', card: '7H', on: '6H', seat: 2 };
  const log = stamped(
    [],
    0,
    { kind: 'table', type: 'deal', cards: [9, 9, 9], sideCards: [4] },
    flip,
    play,
  );
  expect(foldLog(houseRules(), log)).toMatchObject({
    tops: ['7H'],
    cardsLeft: [9, 9, 8],
    flipsLeft: 4,
  });
});

test('an uncorrected call stays as it was made, whatever the rules would say now', () => {
  const { log } = opened({ equalRanks: true }).play('6C', 0, 0).referee;
  expect(foldLog(houseRules(), log).latest.type).toBe('play');
});

describe('corrections', () => {
  const verdicts = (table) => table.sheet.piles[0].slice(1).map(({ type }) => type);

  test('a changed card is judged again with the one above it, and the original stays', () => {
    const table = opened().run('7C 8C', 0, 0);
    const { id } = table.calls[2];
    table.correct({ type: 'card', call: id, card: '5C' });
    expect(verdicts(table)).toEqual(['play', 'foul']);
    expect(table.sheet.lines[2]).toMatchObject({
      call: { card: '5C' },
      original: { card: '7C' },
      corrected: true,
    });
    expect(table.sheet.lines[3].original.type).toBe('play');
  });

  test('striking a correction undoes it', () => {
    const table = opened().play('7C', 0, 0);
    table.correct({ type: 'seat', call: table.last.id, seat: 1 });
    expect(table.sheet.cardsLeft).toEqual([20, 19]);
    table.correct({ type: 'strike', call: table.entries.at(-1).id });
    expect(table.sheet.cardsLeft).toEqual([19, 20]);
  });

  test('a play becomes a flip and back', () => {
    const table = opened().play('9C', 0, 0);
    const call = table.last.id;
    expect(table.correct({ type: 'as-flip', call }).sheet).toMatchObject({
      cardsLeft: [20, 20],
      sideCards: [4, 5],
      pendingFoul: null,
    });
    table.correct({ type: 'as-play', call, seat: 1 });
    expect([table.last.type, table.sheet.cardsLeft]).toEqual(['foul', [20, 19]]);
  });

  test('an inserted card clears the query above it', () => {
    const table = opened()
      .lay('7D', 0, 0, { hidden: true, dwellMs: 600 })
      .lay('8C', 0, 0)
      .wait(2000);
    table.correct({ type: 'insert', before: table.last.id, pile: 0, card: '7D', seat: 0 });
    expect([verdicts(table), table.sheet.cardsLeft]).toEqual([
      ['play', 'play'],
      [18, 20],
    ]);
  });

  test('a struck card leaves the pile, and one taken back stays in the record', () => {
    for (const [type, fouls] of [
      ['strike', 0],
      ['taken-back', 1],
    ]) {
      const table = opened().play('9C', 0, 0);
      table.correct({ type, call: table.last.id });
      expect([table.sheet.tops[0], table.said('foul').length]).toEqual(['6H', fouls]);
    }
  });

  test('overruling turns the verdict that the players saw', () => {
    const table = opened().play('7C', 0, 0);
    const call = table.last.id;
    table
      .correct({ type: 'card', call, card: '9C' })
      .correct({ type: 'overrule', call, note: '<b>fine</b>' });
    expect(table.sheet.lines[2]).toMatchObject({
      call: { type: 'play', reason: 'overruled' },
      note: '<b>fine</b>',
    });
    expect(table.correct({ type: 'overrule', call, note: '' }).last.type).toBe('foul');
  });

  test("the referee does not go back on the players' word", () => {
    const table = opened().play('7C', 0, 0);
    table.correct({ type: 'card', call: table.last.id, card: '5C' }).wait(3000);
    expect(table.last).toMatchObject({ type: 'play', card: '5C' });
  });

  test.each([
    [{ type: 'seat', seat: 1 }, null],
    [{ type: 'card', card: '3C' }, null],
    [{ type: 'taken-back' }, null],
    [{ type: 'card', card: 'JD' }, 'win'],
  ])('correcting the winning card with %j', (correction, type) => {
    const table = nearlyOut().play('JC', 0, 0);
    const call = table.last.id;
    expect(table.wait(2900).correct({ ...correction, call }).sheet.result?.type ?? null).toBe(type);
  });

  test('a correction that empties a hand gives a win to confirm', () => {
    const table = nearlyOut().play('JC', 0, 1);
    table.correct({ type: 'seat', call: table.last.id, seat: 0 });
    expect(table.sheet.result).toMatchObject({ seat: 0, provisional: true, by: 'count' });
    expect(table.correct({ type: 'confirm' }).sheet.result.provisional).toBe(false);
  });

  test.each([
    [{ type: 'strike', call: 99 }, 'no call 99'],
    [{ type: 'card', call: 1, card: '1X' }, 'not a card'],
    [{ type: 'as-play', call: 1, seat: 0 }, 'always a flip'],
    [{ type: 'insert', before: null, pile: 2, card: '7C', seat: 0 }, 'no pile 2'],
    [{ type: 'result', outcome: { type: 'win', seat: 2, reason: 'agreed' } }, 'no seat 2'],
    [{ type: 'confirm' }, 'no result'],
  ])('%j is refused and changes nothing', (correction, message) => {
    const { referee } = opened();
    const { log } = referee;
    expect(() => referee.correct(correction)).toThrow(message);
    expect(referee.log).toBe(log);
  });
});
