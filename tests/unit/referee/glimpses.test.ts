import { expect, test } from 'vitest';
import { nearlyOut, opened } from './table';

/** Seat 1 lays `card` on the six, just after seat 0's `glimpse` was read there. */
function over(glimpse, card, doubts = {}) {
  const table = opened().wait(1000);
  const path = {
    seats: [0.99, 0.01],
    fromSidePile: 0.02,
    visits: 1,
    hiddenMs: 100,
    sameTrip: false,
  };
  const read = { card: glimpse, rankConfidence: 0.9, suitConfidence: 0.99, alternatives: [] };
  const glimpsed = [
    { id: 99, touchedAt: table.t - 300, withNext: false, ...path, ...read, ...doubts },
  ];
  table.lay(card, 0, 1, { visits: 2, glimpsed }).wait(1600);
  return table.calls.slice(2).map(({ type, card, seat }) => `${type} ${card} ${seat}`);
}

test('a glimpsed card that makes the next one legal was played', () => {
  expect(over('7C', '8D')).toEqual(['play 7C 0', 'play 8D 1']);
});

test('a glimpsed card that won a race makes the next one beaten', () => {
  expect(over('7C', '7D')).toEqual(['play 7C 0', 'beaten 7D 1']);
});

test('a glimpse that makes no sense is dropped, and accuses nobody', () => {
  expect(over('JC', '7D')).toEqual(['play 7D 1']);
  expect(over('7C', '7D', { rankConfidence: 0.6 })).toEqual(['play 7D 1']);
});

test('a glimpse does not excuse a card that misfits it too', () => {
  expect(over('7C', 'JD', { rankConfidence: 0.8 })).toEqual(['foul JD 1']);
});

test('a plain glimpse that fits is counted, and a misfit over it is queried', () => {
  expect(over('7C', 'JD')).toEqual(['play 7C 0', 'query JD 1']);
});

test('a card that shows from under one that hid a trip is never a foul', () => {
  const table = opened().play('7D', 0, 1, { visits: 2 }).play('7C', 0, 1).wait(1600);
  expect(table.last).toMatchObject({ type: 'query', reason: 'maybe-taken-back' });
});

test('a winning card that is corrected to a misfit undoes the win, even over a doubtful card', () => {
  const table = nearlyOut({}, { rankConfidence: 0.9 }).play('JC', 0, 0).wait(3000);
  expect(table.sheet.result).toMatchObject({ type: 'win', seat: 0 });
  table.correct({ type: 'card', call: table.said('play').at(-1).id, card: '4H' });
  expect([table.last.type, table.sheet.result]).toEqual(['query', null]);
});

test('a card that is misread as it is turned is one flip', () => {
  const table = opened().wait(3000);
  const path = { seats: [0.9, 0.1], fromSidePile: 0.97, visits: 2, hiddenMs: 100, sameTrip: false };
  const read = { card: '9H', rankConfidence: 0.6, suitConfidence: 0.99, alternatives: [] };
  const glimpsed = [{ id: 99, touchedAt: table.t - 200, withNext: false, ...path, ...read }];
  table
    .lay('TH', 0, null, { ...path, glimpsed })
    .lay('4C', 1, null)
    .wait(1600);
  expect(table.calls.slice(2).map(({ card }) => card)).toEqual(['TH', '4C']);
});

test('a card that landed unseen counts for the seat whose hand came', () => {
  const finish = (unseenSeats) =>
    opened({ handicap: -15 })
      .run('7C', 0, 0)
      .play('9C', 0, 1, { visits: 2, unseenSeats })
      .run('TC JC QC', 0, 0)
      .wait(3000).last.type;
  expect(finish([0.9, 0.1])).toBe('win');
  expect(finish([0.1, 0.9])).toBe('play');
});
