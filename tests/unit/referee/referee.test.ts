import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { hexalRules } from '@/lib/games/hexal';
import { houseRules } from '@/lib/games/speed';
import { callWords, foldLog, isCardCall, logOfSteps, report, termsOf } from '@/lib/log';
import { Referee } from '@/lib/referee/referee';
import { nearlyOut, opened, speedTable, Table } from './table';

const stored = (log) => JSON.parse(JSON.stringify(log));
const CARELESS = { ...BOT_STYLES.brisk, blunders: 0.04 };

/** Shows the referee the cards of a known game, each in clear view. */
function replayed(rules, known) {
  const table = new Table(new Referee(rules)).see('dealt', {
    opening: 'players' in rules ? 'bare' : 'dealt',
  });
  const calls = known.filter(({ kind, type }) => kind === 'call' || type === 'aside');
  calls.forEach(({ type, card, pile, seat, t }, i) => {
    const gapMs = t - (calls[i - 1]?.t ?? 0);
    table.wait(type === 'flip' && gapMs === 0 ? 100 : Math.max(gapMs, 300));
    if (type === 'aside') table.moveAside();
    else if (type === 'take-back') table.takeBack(pile, seat);
    else if (card) table.send(card, pile, seat).wait(type === 'flip' && gapMs === 0 ? 400 : 0);
  });
  return table.wait(10_000);
}

function expectAsKnown(rules, known) {
  const { sheet, referee, withdrawn, said } = replayed(rules, known);
  const truth = foldLog(rules, known);
  const misfits = truth.lines.filter(
    ({ call }) => isCardCall(call) && !['play', 'flip'].includes(call.type),
  );
  expect(misfits.map(({ call }) => call.card)).toEqual(
    expect.arrayContaining(said('foul').map(({ card }) => card)),
  );
  expect(withdrawn.filter(({ type }) => type === 'win' || type === 'foul')).toEqual([]);
  // Fouls in a row can leave the count in doubt, and then it must ask.
  const outcome = sheet.result ?? (misfits.length > 0 && sheet.question?.likely[0]);
  expect([outcome.type, outcome.seat]).toEqual([truth.result.type, truth.result.seat]);

  const { log } = referee;
  expect(stored(log)).toStrictEqual(log);
  expect(log.map(({ t }) => t)).toEqual(log.map(({ t }) => t).sort((a, b) => a - b));
  for (const { call } of sheet.lines)
    expect(callWords(call, [], termsOf(rules))).toMatch(/^[A-Z].*[.!?]$/);
}

test('a game of Speed in clear view gets its result, and no false foul or win', () => {
  const check = (seed, equalRanks, handicap) => {
    const rules = houseRules({ equalRanks, handicap });
    expectAsKnown(rules, logOfSteps(botGame(seed, rules, [CARELESS, CARELESS])));
  };
  fc.assert(fc.property(fc.nat(), fc.boolean(), fc.integer({ min: -5, max: 5 }), check), {
    seed: 52,
    numRuns: 8,
  });
});

test.each([2, 5, 8])('so does a round of Hexal Speed for %i', (players) => {
  const rules = hexalRules({ players });
  expectAsKnown(rules, logOfSteps(botGame(players, rules, [CARELESS])));
});

describe('resuming from a stored log', () => {
  function resumed(before, ...tops) {
    const table = speedTable(before.referee.rules, { log: stored(before.referee.log) });
    tops.forEach((card, pile) => table.unseen(pile, card));
    table.t = before.t + 10_000;
    return table.see('dealt', { opening: 'midway' }).wait(2500);
  }
  const played = () => opened().run('7C 8C', 0, 0).see('lost', { cause: 'paused' });

  test('counts the visible tops once', () => {
    const table = resumed(played(), '8C', 'KS').play('9C', 0, 1);
    expect(table.sheet).toMatchObject({
      cardsLeft: [18, 19],
      flipsLeft: 5,
      lost: null,
      counted: true,
    });
    expect(table.calls).toHaveLength(5);
  });

  test('picks up from a top that changed meanwhile, and accuses nobody', () => {
    expect(resumed(played(), '2D', 'KS').words).toBe(
      'I lost sight of the left pile. Picking up from the two.',
    );
  });

  test('keeps time running forward when the clock starts again', () => {
    const before = played();
    const table = speedTable({}, { log: stored(before.referee.log) })
      .unseen(0, '8C')
      .unseen(1, 'KS');
    expect(
      table.see('dealt', { opening: 'midway' }).wait(500).play('9C', 0, 1).last.t,
    ).toBeGreaterThan(before.t);
  });

  test('after a result, the cards that lie there change nothing', () => {
    const { sheet, referee } = resumed(nearlyOut().play('JC', 0, 0).wait(2900), 'JC', 'KS');
    expect([referee.logs.length, sheet.result.type]).toEqual([1, 'win']);
  });
});

describe("the players' word binds the stories", () => {
  test('a card that they have named stays named, though it still reads as another', () => {
    const table = opened().play('9C', 0, 0);
    table.correct({ type: 'card', call: table.last.id, card: '5C' }).wait(2000).play('4C', 0, 1);
    expect(table.sheet.piles[0].map(({ type, card }) => `${type} ${card}`)).toEqual([
      'flip 6H',
      'play 5C',
      'play 4C',
    ]);
  });

  test('a card that they have given to the other player counts towards that one’s win', () => {
    const table = opened({ handicap: -15 }).play('7C', 0, 1);
    table.correct({ type: 'seat', call: table.last.id, seat: 0 });
    expect(table.run('8C 9C TC JC', 0, 0).wait(2000).words).toBe('Sam wins!');
  });
});

describe('the report', () => {
  const reportOf = ({ referee }) => report(referee.rules, referee.logs);

  test('gives each game of a stream, but no deal that was never played', () => {
    const table = nearlyOut().play('JC', 0, 0).wait(2900).see('gathered');
    table.see('dealt', { opening: 'dealt' }).see('gathered').open('2D', '9S').see('gathered');
    table.see('dealt', { opening: 'dealt' });
    expect(table.entries).toEqual(table.referee.logs.flat());
    const { result, games } = reportOf(table);
    expect([result.type, games.map((game) => game.result.type)]).toEqual([
      'win',
      ['win', 'unfinished'],
    ]);
  });

  test('is unfinished when nothing was dealt', () => {
    expect(reportOf(speedTable().wait(5000))).toMatchObject({
      result: { type: 'unfinished' },
      calls: [],
    });
  });
});
