import { expect, it } from 'vitest';
import { DEFAULT_RULES } from '../../../lib/games/speed/house-rules';
import { scriptedTable } from '../browser/table-script';

it('keeps a match’s rules and score until it is won, and begins the next with the next deal', () => {
  let rules = { ...DEFAULT_RULES, winsNeeded: 2 };
  const { keeper, deal } = scriptedTable(() => rules);
  const win = (seat: number) =>
    keeper.correct({ type: 'result', outcome: { type: 'win', seat, reason: 'agreed' } });

  deal();
  win(1);
  rules = { ...rules, equalRanks: true };
  deal();
  expect(keeper.standing()).toMatchObject({
    match: 0,
    rules: { equalRanks: false },
    score: { wins: [0, 1], winner: null },
  });

  win(1);
  const [closing, opening] = deal();
  expect(closing.entries).toMatchObject([{ type: 'gathered' }]);
  expect(closing.standing).toMatchObject({ match: 0, score: { wins: [0, 2], winner: 1 } });
  expect(closing.standing.logs).toHaveLength(2);
  expect(opening.entries).toMatchObject([{ type: 'deal' }]);
  expect(keeper.standing()).toMatchObject({ match: 1, rules, score: { wins: [0, 0] } });
  expect(keeper.standing().sheet.tops).toEqual(['5H', 'QS']);
});
