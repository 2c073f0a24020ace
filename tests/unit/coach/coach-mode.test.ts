import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coachedWords, hintableTops, patientStallMs, spokenHint } from '@/lib/coach/coach-mode';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { foldLog, logOfSteps } from '@/lib/log';
import { anyRules, anySeed, expectTrue, forAll, nameOf } from './oracle';

const CLUMSY = { ...BOT_STYLES.casual, blunders: 0.2 };
const SAM_ONLY = { coached: [true, false], hintMs: 6000 };

test('under any house rules the coach tells the truth, about the piles, to the coached player', () => {
  const met = { hints: 0, fouls: 0 };
  forAll(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const log = logOfSteps(botGame(seed, rules, [CLUMSY, CLUMSY]));
      log.forEach((entry, i) => {
        const sheet = foldLog(rules, log.slice(0, i + 1));
        const hint = spokenHint(sheet, rules, SAM_ONLY, ['Sam', 'Ana']);
        if (sheet.pendingFoul || sheet.result) {
          expect([hint, ...hintableTops(sheet)]).toEqual([null, null, null]);
        } else if (hint) {
          met.hints += expectTrue(hint, rules);
          expect(hint).toMatch(/^Sam, look at your cards\.( An? \w+ takes [^.]+\.){1,2}$/);
          for (const top of sheet.tops) if (top) expect(hint).toContain(`${nameOf(top)} takes`);
        }
        if (entry.type !== 'foul') return;
        const words = coachedWords(entry, rules, SAM_ONLY);
        expect(words !== null).toBe(entry.seat === 0);
        if (words) met.fouls += expectTrue(words, rules);
      });
    }),
    40,
  );
  expect(Math.min(met.hints, met.fouls)).toBeGreaterThan(20);
});

test('the stall prompt waits well past the hint, but only when somebody is coached', () => {
  expect(patientStallMs({ ...SAM_ONLY, stallMs: 4000 })).toBe(18_000);
  expect(patientStallMs({ ...SAM_ONLY, stallMs: 20_000 })).toBe(20_000);
  expect(patientStallMs({ ...SAM_ONLY, coached: [false, false], stallMs: 4000 })).toBe(4000);
});
