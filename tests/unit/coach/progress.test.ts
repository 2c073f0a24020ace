import { expect, test } from 'vitest';
import {
  countMistakes,
  foulsIn,
  newLearner,
  nextLesson,
  withLessonDone,
  withSlip,
} from '@/lib/coach/progress';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { houseRules } from '@/lib/games/speed';
import { fairDeal } from '@/lib/games/speed/coach/fair-deal';
import { SPEED } from '@/lib/games/speed/game';
import { correctionEntry, foldLog, logOfSteps } from '@/lib/log';

const { gentle, brisk } = BOT_STYLES;

function game(seed, styles, rules = houseRules(), seat = 0) {
  const log = logOfSteps(botGame(seed, rules, styles));
  return { at: 50, rules, log, sheet: foldLog(rules, log), seat, rival: 'Ana' };
}

test('the commonest mistake comes first, until its drill is done cleanly', () => {
  const slipped = ['ace', 'court', 'ace'].reduce(
    (who, kind) => withSlip(who, kind, 1),
    newLearner('Sam'),
  );
  const worst = (learner) => countMistakes(learner, [], SPEED.course)[0].kind;
  expect(worst(withLessonDone(slipped, 'ace', false, 2))).toBe('ace');
  const cured = withLessonDone(slipped, 'ace', true, 2);
  expect(worst(cured)).toBe('court');
  expect(countMistakes(cured, [], SPEED.course)[1]).toEqual({
    kind: 'ace',
    learning: 2,
    refereed: 0,
    open: 0,
  });
});

test('the next lesson is the first not done', () => {
  expect(nextLesson(withLessonDone(newLearner(''), 'deal', false, 1), SPEED.course).id).toBe(
    'up-or-down',
  );
});

test('a player’s own fouls count, and an overruled one does not', () => {
  const played = game(3, [
    { ...brisk, blunders: 0.5 },
    { ...brisk, blunders: 0.5 },
  ]);
  const { log, rules } = played;
  const own = log.filter(({ type, seat }) => type === 'foul' && seat === 0);
  const counts = countMistakes(newLearner('Sam'), [played], SPEED.course);
  expect(counts.reduce((sum, { refereed }) => sum + refereed, 0)).toBe(own.length);

  const overruling = correctionEntry(
    rules,
    log,
    { type: 'overrule', call: own[0].id, note: '' },
    1e6,
  );
  const sheet = foldLog(rules, [...log, overruling]);
  expect(foulsIn({ ...played, sheet })).toHaveLength(own.length - 1);
});

test('the suggested deal makes an uneven pair’s games closer', () => {
  const styles = [gentle, brisk];
  const games = (from, count, rules) =>
    Array.from({ length: count }, (_, i) => game(from + i, styles, rules));
  const lead = (played) =>
    played.reduce((sum, { sheet }) => sum + sheet.cardsLeft[0] - sheet.cardsLeft[1], 0);
  const before = games(0, 5, houseRules());
  const { handicap } = fairDeal(before, houseRules());
  expect(handicap).toBeLessThan(0);
  expect(
    fairDeal(
      before.map((one) => ({ ...one, seat: 1 })),
      houseRules(),
    ).handicap,
  ).toBe(-handicap);
  const [even, fair] = [0, handicap].map((cards) =>
    lead(games(100, 60, houseRules({ handicap: cards }))),
  );
  expect(Math.abs(fair)).toBeLessThan(even / 2);
});

test('with no finished game there is no suggestion', () => {
  const played = game(1, [gentle, brisk]);
  const sheet = foldLog(played.rules, played.log.slice(0, 9));
  expect(fairDeal([{ ...played, sheet }], houseRules())).toBeNull();
});
