import { describe, expect, test } from 'vitest';
import { OUR_NAMES } from '@/lib/games/hexal';
import { callWords, likelySeats } from '@/lib/log';
import { HexalTable } from './hexal-table';

describe('a card', () => {
  test("is called by its matching values, in the deck's own names", () => {
    const table = new HexalTable().put(1, 'blue-star-1');
    expect(table.words).toBe('Blue, one.');
    const colour = OUR_NAMES.colour.with(3, 'teal');
    expect(callWords(table.last, [], { ...OUR_NAMES, colour })).toBe('Teal, one.');
    expect(table.sheet.round.hands).toEqual([6, 5, 6, 6]);
  });

  test('that matches nothing is a foul, and counts again once it is taken back', () => {
    const table = new HexalTable().put(1, 'red-star-2');
    expect(table.words).toBe('Red star two matches nothing. Alex, take it back.');
    expect(table.wait(2000).remove().sheet).toMatchObject({
      cardsLeft: [24, 24, 24, 24],
      pendingFoul: null,
    });
  });

  test('that was only glimpsed counts if another hand brought the next', () => {
    const played = (seat) =>
      new HexalTable()
        .over('green-circle-2', seat, 'green-circle-4')
        .said('play')
        .map((call) => call.card);
    expect(played(0)).toEqual(['green-circle-2', 'green-circle-4']);
    expect(played(1)).toEqual(['green-circle-4']);
  });

  test('that was misread in a glimpse is put right when it is uncovered', () => {
    const table = new HexalTable().over('green-circle-2', 0, 'green-star-4').wait(2000);
    table.see('removed', { id: table.ids - 1, pile: 0, shows: 'green-circle-3' });
    expect(table.sheet.piles[0].at(-1)).toMatchObject({ card: 'green-circle-3', seat: 0 });
  });

  test('that is misread in the air does not hide its own foul', () => {
    const table = new HexalTable().over('red-circle-3', 1, 'red-moon-2', 70);
    expect(table.calls.slice(1)).toMatchObject([{ type: 'foul', card: 'red-moon-2' }]);
  });

  test('that covers a new target at once is a play on it', () => {
    const table = new HexalTable().put(0).wait(3000).see('moved-aside');
    expect(table.over('red-star-2', 0, 'red-moon-5').calls.slice(-2)).toMatchObject([
      { reason: 'target', card: 'red-star-2' },
      { type: 'play', card: 'red-moon-5', seat: 1 },
    ]);
  });

  test('that covers a plainly seen target is judged on it, whoever turned that', () => {
    const calls = (seat, card) =>
      new HexalTable()
        .put(0)
        .wait(3000)
        .see('moved-aside')
        .over('red-star-2', seat, card, 400, 0.9)
        .calls.slice(-2);
    const target = { reason: 'target', card: 'red-star-2' };
    expect(calls(1, 'red-moon-2')).toMatchObject([target, { type: 'play' }]);
    expect(calls(0, 'blue-moon-5')).toMatchObject([target, { type: 'query' }]);
  });

  test('that hides an unlike card from the same hand is asked about, though it matches', () => {
    const last = (glimpse) =>
      new HexalTable().over(glimpse, 1, 'green-circle-4', 300, 0.85).calls.at(-1);
    expect(last('green-moon-1')).toMatchObject({ type: 'query', reason: 'maybe-two-at-once' });
    expect(last('green-circle-2')).toMatchObject({ type: 'play' });
  });

  test('that was seen to lie on its near twin from the same hand is asked about too', () => {
    const buried = { buried: true, withNext: true };
    const table = new HexalTable().over('green-circle-2', 1, 'green-circle-4', 1, 0.85, buried);
    expect(table.calls.slice(1)).toMatchObject([
      { type: 'play', card: 'green-circle-2' },
      { type: 'query', reason: 'maybe-two-at-once', card: 'green-circle-4' },
    ]);
  });

  test('that came after its arm seemed to stay is a play, if the one beneath lay alone first', () => {
    const alone = { buried: true, withNext: true, laidAlone: true };
    const table = new HexalTable().over('green-circle-2', 1, 'green-circle-4', 250, 0.9, alone);
    expect(table.calls.slice(1).map(({ type }) => type)).toEqual(['play', 'play']);
  });

  test('that matches nothing is asked about, though it was covered at once', () => {
    const table = new HexalTable().over('red-moon-2', 0, 'red-moon-4', 300, 0.9, { buried: true });
    expect(table.calls.slice(1)).toMatchObject([
      { type: 'query', card: 'red-moon-2' },
      { type: 'play', card: 'red-moon-4' },
    ]);
  });

  test('that was doubtfully glimpsed is dropped if it is nearly the top card', () => {
    const table = new HexalTable().over('blue-circle-2', 0, 'green-circle-4');
    expect(table.said('play').map((call) => call.card)).toEqual(['green-circle-4']);
  });

  test('that is nearly the top card counts, if it was well read in another hand', () => {
    const table = new HexalTable().over('blue-circle-2', 0, 'green-circle-4', 300, 0.83);
    expect(table.said('play').map((call) => call.card)).toEqual([
      'blue-circle-2',
      'green-circle-4',
    ]);
  });

  test('that is glimpsed again shows that the foul on it went back, before the next cards', () => {
    const table = new HexalTable().put(0, 'red-star-4').wait(2000);
    const glimpsed = ['blue-circle-1', 'green-circle-2'].map((card, seat) => ({
      ...table.sighting,
      id: 90 + seat,
      card,
      rankConfidence: 0.9,
      seats: [0, 1, 2, 3].map((i) => +(i === seat)),
      touchedAt: table.t - 600 + 300 * seat,
    }));
    table.lay('green-moon-5', 0, 0, { seats: [0, 0, 1, 0], visits: 3, glimpsed });
    expect(table.calls.slice(1).map(({ type, card }) => `${type} ${card}`)).toEqual([
      'foul red-star-4',
      'take-back red-star-4',
      'play green-circle-2',
      'play green-moon-5',
    ]);
  });

  test('that was plainly glimpsed counts beside an unlike one that seemed the same hand’s', () => {
    const table = new HexalTable().wait(2000);
    const glimpsed = ['blue-moon-6', 'purple-moon-1'].map((card, i) => ({
      ...table.sighting,
      id: 90 + i,
      card,
      rankConfidence: 0.9,
      seats: [1, 0, 0, 0],
      touchedAt: table.t - 800 + 500 * i,
    }));
    table.lay('yellow-moon-4', 0, 0, { seats: [0, 0, 1, 0], visits: 3, glimpsed });
    expect(table.said('play').map(({ card }) => card)).toEqual([
      'blue-moon-6',
      'purple-moon-1',
      'yellow-moon-4',
    ]);
  });

  test('that matches nothing is only asked about if hands hid the pile for long before it', () => {
    const call = (hiddenMs) =>
      new HexalTable()
        .wait(2000)
        .lay('red-moon-2', 0, 0, { seats: [0, 1, 0, 0], hiddenMs })
        .calls.at(-1);
    expect(call(150)).toMatchObject({ type: 'foul' });
    expect(call(350)).toMatchObject({ type: 'query', reason: 'unseen-card' });
  });

  test('is only asked about as one of two at once if another hand came between them', () => {
    const second = (visits) =>
      new HexalTable()
        .put(0)
        .wait(200)
        .lay('blue-star-4', 0, 0, { seats: [1, 0, 0, 0], sameTrip: true, visits }).last;
    expect([1, 2].map((visits) => second(visits).reason)).toEqual([
      'two-at-once',
      'maybe-two-at-once',
    ]);
  });

  test('that is blurred in the air is one card, though it seemed to be in another hand', () => {
    const table = new HexalTable().over('green-circle-2', 0, 'green-circle-4', 60);
    expect(table.said('play')).toMatchObject([{ card: 'green-circle-4', seat: 1 }]);
  });

  test.each([
    ['the next card', 'green-circle-4'],
    ['one that the pile holds', 'blue-circle-1'],
  ])('that was doubtfully glimpsed is not taken for %s', (_, other) => {
    const table = new HexalTable().put(2, 'red-circle-3');
    table.over('yellow-moon-5', 0, 'green-circle-4', 300, 0.6, { alternatives: [other] });
    expect(table.calls.slice(2)).toMatchObject([{ type: 'play', card: 'green-circle-4', seat: 1 }]);
  });

  test('that came with another is asked about, though either may have been the neighbour’s', () => {
    const seats = [0.48, 0.48, 0.02, 0.02];
    const table = new HexalTable().put(seats).wait(200);
    table.lay('blue-star-4', 0, 0, { seats, sameTrip: true });
    expect(table.last).toMatchObject({ type: 'query', reason: 'maybe-two-at-once' });
  });

  test('is not taken back when a new one that matches it shows in no hand', () => {
    const table = new HexalTable().over('red-circle-3', 0, 'black-moon-3', 300, 0.9, {
      buried: true,
    });
    table.wait(700).see('removed', { id: table.ids - 1, pile: 0, shows: 'yellow-star-3' });
    expect(table.sheet.tops).toEqual(['black-moon-3']);
  });

  test('that may have lost a race to a card with an unseen one beneath is asked about', () => {
    const call = (visits) =>
      new HexalTable()
        .wait(2000)
        .lay('blue-moon-3', 0, 0, { seats: [1, 0, 0, 0], visits })
        .put(2, 'green-star-2', 400).last;
    expect([1, 2].map((visits) => call(visits).reason)).toEqual(['no-match', 'maybe-race']);
  });

  test('that matches nothing and was read a little differently from beneath is asked about', () => {
    const table = new HexalTable().over('red-moon-2', 0, 'red-moon-4', 300, 0.85, { buried: true });
    expect(table.calls[1]).toMatchObject({ type: 'query', card: 'red-moon-2' });
  });

  test('that lost a race is no foul', () => {
    const table = new HexalTable().put(1, 'blue-star-2').put(2, 'red-moon-1', 300);
    expect(table.last).toMatchObject({ type: 'beaten', reason: 'lost-race', seat: 2 });
  });

  test('from between two neighbours is unknown until one tap, and accuses neither', () => {
    const table = new HexalTable().put([0.45, 0.55, 0, 0], 'red-star-2');
    expect(table.words).toBe('Red star two matches nothing. Take it back.');
    expect([table.last.seat, likelySeats(table.last)]).toEqual([null, [1, 0]]);
    table.correct({ type: 'seat', call: table.last.id, seat: 0 });
    expect(table.sheet.cardsLeft).toEqual([23, 24, 24, 24]);
  });
});
