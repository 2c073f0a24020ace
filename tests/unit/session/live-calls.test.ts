import { expect, test } from 'vitest';
import { liveCalls } from '@/lib/session/live-calls';
import { scriptedTable } from '../browser/table-script';

const NAMES = ['Sam', 'Ada'];

function dealt() {
  const { keeper: session, deal } = scriptedTable();
  deal();
  const correct = (correction) => liveCalls(session.correct(correction), NAMES);
  const see = (seen) => session.observe(seen).flatMap((written) => liveCalls(written, NAMES));
  return { session, correct, see, deal };
}

test('a call is told once, and again when it changes or is withdrawn', () => {
  const { session, correct } = dealt();
  const [six, ...others] = correct({ type: 'insert', before: null, pile: 0, card: '6H', seat: 1 });
  expect([six, others]).toMatchObject([{ match: 0, game: 0, type: 'play', player: 1 }, []]);
  expect(six.revised).toBeUndefined();
  expect(correct({ type: 'card', call: six.id, card: '9H' })).toMatchObject([
    { id: six.id, type: 'foul', revised: true, words: expect.stringContaining('Ada') },
  ]);
  expect(correct({ type: 'strike', call: six.id })).toMatchObject([
    { id: six.id, card: '9H', revised: true, withdrawn: true },
  ]);
  const standing = session.standing();
  const lateListener = liveCalls({ entries: standing.logs.flat(), standing }, NAMES);
  expect(lateListener.map(({ card }) => card).sort()).toEqual(['5H', 'QS']);
});

test('a gap is told when it begins and when it ends', () => {
  const { see } = dealt();
  const [gap] = see({ type: 'lost', t: 20_000, cause: 'too-dark' });
  expect(gap).toMatchObject({ type: 'gap', t: 20, cause: 'too-dark' });
  expect(see({ type: 'found', t: 21_000 })).toEqual([{ ...gap, until: 21, revised: true }]);
});

test('the game after a won match is the first of the next', () => {
  const { session, correct, deal } = dealt();
  const { referee } = session;
  correct({ type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } });
  deal();
  expect(correct({ type: 'insert', before: null, pile: 0, card: '6H', seat: 1 })).toMatchObject([
    { match: 1, game: 0 },
  ]);
  expect(session.standing().score.wins).toEqual([0, 0]);
  expect(session.referee).toBe(referee);
});

test('a result that the players set is told, changed and withdrawn like a call', () => {
  const { correct } = dealt();
  const won = (seat) =>
    correct({ type: 'result', outcome: { type: 'win', seat, reason: 'agreed' } });
  const [line, ...others] = won(1);
  expect([line, others]).toMatchObject([{ type: 'win', player: 1, words: 'Ada wins!' }, []]);
  expect(won(0)).toMatchObject([{ id: line.id, player: 0, revised: true }]);
  expect(correct({ type: 'result', outcome: null })).toMatchObject([
    { id: line.id, player: 0, withdrawn: true },
  ]);
});
