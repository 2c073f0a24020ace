import { expect, test } from 'vitest';
import { bannerFor } from '@/app/referee/banner';
import { announce, restate } from '@/lib/browser/session/announcement';
import { hexalRules, OUR_NAMES } from '@/lib/games/hexal';
import { scriptedTable } from '../browser/table-script';

const names = ['Sam', 'Ada', 'Kim', 'Noor'];

/** Four players, with a blue star one for the target. */
function hexalTable(deck = null) {
  const rules = hexalRules({ winsNeeded: 2 });
  const { keeper, table, entriesOf, lay } = scriptedTable(() => rules);
  let announcement = null;
  function play(card: string, seat: number | null) {
    const entries = lay(card, 0, seat);
    announcement = announce(entries, keeper.referee.sheet, names, deck?.names);
  }
  table.see('dealt', { opening: 'bare' });
  table.see('seated', { bearings: [1, 2, 3, 4].map((quarter) => (quarter * Math.PI) / 2) });
  play('blue-star-1', null);
  const banner = () =>
    bannerFor({ ...keeper.standing(), names, coached: [], deck, announcement }, 'camera');
  return { keeper, table, entriesOf, play, banner };
}

test('shows the matching value in the words of the deck in use', () => {
  const colour = OUR_NAMES.colour.with(3, 'navy');
  const { play, banner } = hexalTable({ names: { ...OUR_NAMES, colour }, inks: [] });
  play('blue-moon-2', 1);
  expect(banner()).toEqual({ words: 'Navy.', look: 'calm' });
});

test('one tap says which neighbour played a card, even when play has gone on', () => {
  const { keeper, play, banner } = hexalTable();
  play('blue-moon-2', 1.46);
  play('red-moon-3', 0);
  const { words, note, answers } = banner();
  expect([words, note]).toEqual(['Moon.', 'Who played the blue moon two?']);
  expect(answers.map(({ words }) => words).sort()).toEqual(['Ada', 'Kim']);
  keeper.correct(answers.find(({ words }) => words === 'Kim').correction);
  expect(keeper.referee.sheet.hands).toEqual([5, 6, 5, 6]);
  expect(banner().answers).toBeUndefined();
});

test('the pause stays on show while a late card goes back, and nobody is told to play on', () => {
  const { keeper, table, entriesOf, play, banner } = hexalTable();
  for (const number of [1, 2, 3, 4, 5, 6]) play(`blue-moon-${number}`, 3);
  expect(banner().words).toBe("Hexal! Noor's hand is empty.");
  play('red-moon-6', 1);
  expect(banner().words).toBe('Too late, a hand is empty. Ada, take it back.');
  const entries = entriesOf(() => table.takeBack());
  expect(announce(entries, keeper.referee.sheet, names).words).toBe('Taken back.');
  expect(banner().words).toBe("Hexal! Noor's hand is empty.");
});

test('the button calls the pause aloud, and asks whose hand when the arm was not told', () => {
  const { keeper, play, banner } = hexalTable();
  play('blue-moon-2', 1.46);
  const [{ t }] = keeper.correct({ type: 'hexal', seat: null }).entries;
  expect(restate(keeper.referee.sheet, names, t)).toMatchObject({ spoken: true });
  expect(banner().note).toBe('Whose?');
  keeper.correct(banner().answers[2].correction);
  expect(banner().words).toBe("Hexal! Kim's hand is empty.");
  expect(keeper.referee.sheet.draws).toEqual([0, 0, 6, 0]);
  keeper.correct({ type: 'overrule', call: keeper.referee.sheet.pause.id, note: '' });
  expect(banner().words).not.toContain('Hexal');
});

test('wins are counted over rounds for every seat, and the next target begins the next', () => {
  const { keeper, table, play, banner } = hexalTable();
  const noorWins = () => {
    keeper.correct({ type: 'result', outcome: { type: 'win', seat: 3, reason: 'agreed' } });
    table.wait(500).moveAside();
  };
  noorWins();
  expect(banner().note).toBe('Sam 0, Ada 0, Kim 0, Noor 1. Deal to play again.');
  play('red-star-4', null);
  expect(keeper.standing()).toMatchObject({ match: 0, logs: { length: 2 } });
  noorWins();
  expect(banner().note).toContain('Noor takes the match.');
  play('red-star-5', null);
  expect(keeper.standing()).toMatchObject({ match: 1, sheet: { tops: ['red-star-5'] } });
});
