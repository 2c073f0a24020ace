import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { PracticeTable } from '@/lib/browser/session/practice-table';
import { progress } from '@/lib/browser/storage/progress-store';
import { settings } from '@/lib/browser/storage/settings';
import { BOTS } from '@/lib/coach/practice';
import { DEFAULT_RULES, fits } from '@/lib/games/speed';
import { SPEED } from '@/lib/games/speed/game';

afterEach(() => void vi.useRealTimers());

test('in practice two quick draws are two cards, and a double tap is never a mistake', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.spyOn(Math, 'random').mockReturnValue(0.75);
  settings.update({ ticks: false });
  const table = new PracticeTable(BOTS[0], DEFAULT_RULES, { name: 'Sam' });
  const position = () => table.state.get().practice.position;
  const slips = () => progress.learner.slips.map(({ kind }) => kind);
  const drawAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    table.move({ type: 'refill' });
    return position().hands[0].length;
  };
  vi.advanceTimersByTime(2800);
  for (let cards = 0; cards < 2; cards++) table.move(SPEED.course.hint(position()).move);

  expect([position().hands[0].length, ...[150, 150, 300].map(drawAfter)]).toEqual([3, 4, 5, 5]);
  expect(slips()).toEqual([]);
  drawAfter(1000);
  expect(slips()).toEqual(['sixth-card']);
  table.close();
});

test('a penalty is counted down by the second, and not during a pause', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.spyOn(Math, 'random').mockReturnValue(0.75);
  const table = new PracticeTable(BOTS[0], { ...DEFAULT_RULES, penaltySeconds: 3 }, { name: '' });
  const waitAfter = (ms: number) => vi.advanceTimersByTime(ms) && table.state.get().wait;
  vi.advanceTimersByTime(2800);
  const { hands, piles } = table.state.get().practice.position;
  const card = hands[0].find((held) => !fits(held, piles[0][0].card, DEFAULT_RULES));
  table.move({ type: 'play', card, pile: 0 });
  expect([0, 999, 1].map(waitAfter)).toEqual([3, 3, 2]);
  table.setPaused(true);
  expect(waitAfter(60_000)).toBe(2);
  table.setPaused(false);
  expect([1000, 1000].map(waitAfter)).toEqual([1, 0]);
  table.close();
});
