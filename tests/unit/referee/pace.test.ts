import { expect, test } from 'vitest';
import { gapsIn, quietChance } from '@/lib/referee/hexal/pace';

test('the wait for a new target is no part of the pace', () => {
  const calls = ['flip', 'play', 'flip', 'play'].map((type, i) => ({
    type,
    touchedAt: [0, 400, 9000, 9700][i],
  }));
  expect(gapsIn(calls)).toEqual([400, 700]);
});

test('two seconds of quiet mean more among quick players than among slow ones', () => {
  const [quick, unknown, slow] = [Array(40).fill(500), [], Array(40).fill(3000)].map((gaps) =>
    quietChance(gaps, 2000),
  );
  expect(quick).toBeLessThan(unknown / 4);
  expect(slow).toBeGreaterThan(0.8);
});
