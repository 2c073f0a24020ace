import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL, rungFor, rungIn } from '@/lib/games/rung';
import { DEFAULT_RULES } from '@/lib/games/speed';
import {
  EMPTY_CHAIR,
  helpedIn,
  occupied,
  rulesBetween,
  learnerRules,
  rungBetween,
  withRung,
} from '@/lib/players/chairs';
import { deleted, merged, met, playerIn, relisted, renamed } from '@/lib/players/changes';
import { freeName, listed, playerKey, playerNamed, playerWith } from '@/lib/players/players';

const family = [
  { name: 'Sam', handicap: 5 },
  { name: 'Dad' },
  { name: 'Kim' },
  { name: 'Smm', coached: true },
].map(playerIn);
const chairsOf = (...names) => names.map((name) => ({ ...EMPTY_CHAIR, name }));

test('“Sam” and “sam ” are one person, and a second Sam gets a name of their own', () => {
  expect(playerNamed(family, ' sam ').id).toBe('sam');
  expect(freeName(family, 'Sam')).toBe('Sam 2');
  const long = playerIn({ name: 'W'.repeat(24) });
  expect(freeName([long], long.name)).toBe(`${'W'.repeat(22)} 2`);
  expect(() => renamed(family, 'kim', 'SAM')).toThrow('Sam is on the list already');
  expect(() => renamed(family, 'kim', ' ')).toThrow('needs a name');
});

test('a merge gives one player the records and help of both, and can be undone', () => {
  const one = merged(family, 'smm', 'sam');
  expect(playerWith(one, 'smm')).toMatchObject({ name: 'Sam', coached: true, handicap: 5 });
  expect(merged(one, 'sam', 'smm')).toBe(one);
  expect(occupied(chairsOf('Sam', 'Smm'), one).map(({ name }) => name)).toEqual(['Sam', '']);
  expect(playerWith(relisted(one, 'smm'), 'smm').name).toBe('Smm');
});

test('whatever is done to the list, listed names differ and every entry has one owner', () => {
  const [id, name] = [
    fc.constantFrom('a', 'b', 'c', 'd'),
    fc.constantFrom('Sam', 'sam ', 'Kim', 'Sam 2'),
  ];
  const step = fc.oneof(
    fc.tuple(id, name).map(
      ([player, name]) =>
        (all) =>
          met(all, playerIn({ player, name })),
    ),
    fc.tuple(id, id).map((pair) => (all) => merged(all, ...pair)),
    id.map((one) => (all) => (playerWith(all, one)?.id === one ? deleted(all, one, 1) : all)),
    id.map((one) => (all) => relisted(all, one)),
  );
  const check = (steps) => {
    const players = steps.reduce((all, change) => change(all), []);
    const keys = listed(players).map(({ name }) => playerKey(name));
    expect(new Set(keys).size).toBe(keys.length);
    const back = players
      .filter(({ deletedAt }) => deletedAt)
      .map(({ id }) => id)
      .reduce(relisted, players);
    for (const { id } of back) expect(playerWith(back, id)).toBeDefined();
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 25, size: 'max' }), check), {
    seed: 1,
    numRuns: 300,
  });
});

test('each learner gets their own deal, at either end or with no chair', () => {
  const deal = (learner, ...names) =>
    learnerRules(DEFAULT_RULES, chairsOf(...names), family, learner).handicap;
  for (const pair of [
    ['Sam', 'Dad'],
    ['Dad', 'Sam'],
  ])
    expect(['sam', 'dad', 'kim', ''].map((learner) => deal(learner, ...pair))).toEqual([
      -5, 5, 0, 0,
    ]);
  expect(deal('sam', 'Kim', 'Dad')).toBe(-5);
});

test('any rung can be chosen for either, whatever the two had, and the other gets no turns', () => {
  const own = fc.record({ turnSeconds: fc.nat(15), waitSeconds: fc.nat(15), handicap: fc.nat(20) });
  const wanted = fc.record({
    turnSeconds: fc.nat(15),
    waitSeconds: fc.nat(15),
    handicap: fc.integer({ min: -15, max: 15 }),
  });
  const check = (first, second, place, rung) => {
    const pair = withRung([first, second], place, rung);
    expect(rungFor(rungIn(rulesBetween(DEFAULT_RULES, pair)), place)).toEqual({ ...rung });
    expect(pair[1 - place].turnSeconds).toBe(0);
    if (rung.turnSeconds) expect(helpedIn(pair)).toBe(place);
  };
  fc.assert(fc.property(own, own, fc.nat(1), wanted, check), { seed: 1 });
});

test('a rung is not mixed with another by a merge, and lessons take only its deal', () => {
  const players = [...family, playerIn({ name: 'Mia', waitSeconds: 5 })];
  expect(rungIn(playerWith(merged(players, 'mia', 'sam'), 'mia'))).toEqual({
    ...LEVEL,
    handicap: 5,
  });
  expect(playerWith(merged(players, 'mia', 'kim'), 'mia').waitSeconds).toBe(5);
  expect(rungBetween(occupied(chairsOf('Mia', 'Dad'), players)).waitSeconds).toBe(-5);
  expect(learnerRules(DEFAULT_RULES, chairsOf('Mia', 'Dad'), players, 'mia')).toStrictEqual(
    DEFAULT_RULES,
  );
});
