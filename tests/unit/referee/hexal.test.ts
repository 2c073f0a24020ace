import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOISE } from '@/bench/noise/levels';
import { marks, roundTrial } from '@/bench/noise/marks';
import { cardsHeld, drawsOwed, hexalRules } from '@/lib/games/hexal';
import { callWords, foldLog, logOfRound, report } from '@/lib/log';
import { PLAYER_COUNTS, forAnyRound } from '../games/hexal/any-round';
import { HexalTable } from './hexal-table';
import { opened } from './table';

describe.each(PLAYER_COUNTS)('with %i players', (players) => {
  test('the log of a known round folds to its hands, stacks, draws and winner', () => {
    forAnyRound(players, 2, (steps, rules) => {
      const log = logOfRound(steps);
      for (const { t, after } of steps.filter(({ action }) => action.type === 'turn')) {
        const { round, cardsLeft } = foldLog(rules, log, t);
        expect(round.hands).toEqual(after.hands.map((hand) => hand.length));
        expect(cardsLeft).toEqual(cardsHeld(after));
      }
      for (const { t, after } of steps.filter(
        ({ before, after }) => after.pause && !before.pause,
      )) {
        expect(foldLog(rules, log, t).round.draws).toEqual(drawsOwed(after));
      }
      expect(foldLog(rules, log).result).toMatchObject(steps.at(-1).after.outcome);
    });
  });

  test('a faultless tracker gets every pause, every foul and the winner, and nothing false', () => {
    const check = (seed, sixAtMost) => {
      const marked = marks(roundTrial(seed, NOISE.none, hexalRules({ players, sixAtMost })));
      expect(marked).toMatchObject({ falseFouls: 0, falseWins: 0, falsePauses: 0, right: 1 });
      expect(marked).toMatchObject({ flagged: marked.fouls, paused: marked.pauses });
    };
    fc.assert(fc.property(fc.nat(), fc.boolean(), check), { seed: 216, numRuns: 2 });
  });

  test('under heavy noise the log is still plain JSON, and every call has its words', () => {
    const { log, rules, sheet } = roundTrial(players, NOISE.heavy, hexalRules({ players })).referee;
    expect(foldLog(rules, JSON.parse(JSON.stringify(log)))).toStrictEqual(sheet);
    for (const { call } of sheet.lines) expect(callWords(call)).toMatch(/^[A-Z].*[.!?]$/);
    expect(Math.min(...sheet.round.hands, ...sheet.round.stacks)).toBeGreaterThanOrEqual(0);
  });
});

describe('the pause', () => {
  const paused = () => new HexalTable().puts(1, 2).puts(0, 6);

  test('comes with the card that empties a hand, and says what each player draws', () => {
    const table = paused();
    expect(table.words).toBe("Hexal! Sam's hand is empty. Sam draws 6, Alex draws 2.");
    expect(table.newTarget('red-star-2').words).toBe('Target: red star two.');
    expect(table.sheet.round).toMatchObject({
      hands: [6, 6, 6, 6],
      stacks: [12, 16, 18, 18],
      pause: null,
    });
  });

  test('sends a late card back, which changes no draw', () => {
    const table = paused().put(1, undefined, 300);
    expect(table.words).toBe('Too late, a hand is empty. Alex, take it back.');
    expect(table.sheet.round.draws).toEqual([6, 2, 0, 0]);
    expect(table.wait(1000).remove().sheet.round).toMatchObject({
      hands: [0, 4, 6, 6],
      draws: [6, 2, 0, 0],
    });
  });

  test('is withdrawn when the empty hand plays on', () => {
    const table = new HexalTable().put([0.99, 0.01, 0, 0]).puts(0, 5).wait(300);
    expect(table.said('pause')).toHaveLength(1);
    table.put(0);
    expect(table.withdrawn).toMatchObject([{ type: 'pause' }]);
    expect(table.said('beaten')).toEqual([]);
  });

  test('that was withdrawn is not called again in the thick of play', () => {
    const table = new HexalTable().puts(0, 7).put(1).put(2).put(1);
    expect(table.withdrawn.filter(({ type }) => type === 'pause')).toHaveLength(1);
  });

  test('that was withdrawn is not called again in a lull, to make the next cards late', () => {
    const table = new HexalTable().puts(0, 6).put(1, undefined, 300);
    table.put(2, undefined, 400).put(3, undefined, 200).wait(3000);
    expect(table.withdrawn.filter(({ type }) => type === 'pause')).toHaveLength(1);
    expect([table.said('pause'), table.said('beaten')]).toEqual([[], []]);
  });

  test('is taken to have come when the pile is moved aside with many cards held', () => {
    const table = new HexalTable().puts(0, 5).newTarget();
    expect(table.said('pause')).toMatchObject([{ basis: 'unknown' }]);
    expect(table.sheet.round.hands).toEqual([6, 6, 6, 6]);
  });

  test('is called when a matching card goes back after a hand that may be empty', () => {
    const table = new HexalTable().put([0.5, 0, 0.5, 0]).puts(0, 5).put(1, undefined, 300);
    expect(table.wait(500).said('pause')).toEqual([]);
    expect(table.remove().wait(100).last).toMatchObject({ type: 'pause', seat: 0 });
  });

  test('comes before the take-back of a card that was late for it', () => {
    const table = new HexalTable().put([0.5, 0, 0.5, 0]).puts(0, 5).put(1, undefined, 300);
    const called = table
      .wait(1700)
      .remove()
      .calls.slice(-2)
      .map(({ type }) => type);
    expect(called).toEqual(['pause', 'take-back']);
  });

  test('is not called on an illegal card', () => {
    const table = new HexalTable().puts(0, 5).put(0, 'red-star-1').wait(3000);
    expect([table.last.type, table.said('pause')]).toEqual(['foul', []]);
  });

  test('waits for the quiet when a card was in doubt, and then credits that card', () => {
    const table = new HexalTable().put([0.6, 0.4, 0, 0]).puts(0, 5);
    expect(table.said('pause')).toEqual([]);
    expect(table.wait(2500).last).toMatchObject({ type: 'pause', seat: 0, draws: [6, 0, 0, 0] });
    expect(table.said('play').map(({ seat }) => seat)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('can be called by the button, whatever the count says, and undone', () => {
    const table = new HexalTable().puts(2, 5).correct({ type: 'hexal', seat: null });
    expect(table.last).toMatchObject({
      type: 'pause',
      reason: 'called',
      seat: 2,
      draws: [0, 0, 6, 0],
    });
    expect(() => table.correct({ type: 'hexal', seat: 2 })).toThrow('already paused');
    table.correct({ type: 'strike', call: table.last.id });
    expect(table.sheet.round).toMatchObject({ hands: [6, 6, 1, 6], pause: null });
    expect(() => opened().correct({ type: 'hexal', seat: 0 })).toThrow('Only Hexal');
  });

  test('goes when a correction gives the last card to another player', () => {
    const table = paused();
    table.correct({ type: 'seat', call: table.said('play').at(-1).id, seat: 3 }).wait(200);
    expect(table.sheet.round).toMatchObject({ hands: [1, 4, 6, 5], pause: null });
  });

  test('ends with a target that is turned onto the old pile', () => {
    const table = paused().turn('red-star-2', 6000);
    expect(table.last).toMatchObject({ type: 'flip', reason: 'target' });
    expect(table.sheet.round.hands).toEqual([6, 6, 6, 6]);
  });
});

describe('a stall', () => {
  test('is prompted, and its new target is not judged and brings no refill', () => {
    const table = new HexalTable().puts(0, 2).wait(4100);
    expect(table.words).toBe('All stuck? Move the pile aside and turn a new target.');
    expect(table.newTarget('red-star-2').last).toMatchObject({ reason: 'target', seat: null });
    expect(table.sheet).toMatchObject({ round: { hands: [4, 6, 6, 6] }, piles: [[table.last]] });
  });

  test('accuses nobody when the new target goes onto the old pile', () => {
    const table = new HexalTable().put(0).put(1, 'red-star-5', 6000);
    expect(table.words).toBe('Red star five. Was that a new target?');
  });
});

describe('the end of a round', () => {
  test('is a win and no pause, and a target after the next deal starts a new round', () => {
    const table = new HexalTable().nearlyOut().put(0).wait(2900);
    expect([table.words, table.said('pause').length]).toEqual(['Sam wins!', 3]);
    table.see('moved-aside').turn('red-star-2', 30_000);
    const { games } = report(table.referee.rules, table.referee.logs);
    expect(games.map(({ result }) => result.type)).toEqual(['win', 'unfinished']);
    expect(games[1].calls).toMatchObject([{ type: 'target', card: 'red-star-2' }]);
  });

  test('is still called after a card was missed, since the next pause made up for it', () => {
    const table = new HexalTable().puts(0, 5).newTarget();
    table.puts(0, 6).newTarget().puts(0, 6).newTarget().puts(0, 6);
    expect(table.wait(2900).words).toBe('Sam wins!');
  });

  test('is withdrawn when the players go straight on to a new target', () => {
    const table = new HexalTable().nearlyOut().put(0).wait(2900).newTarget();
    expect([table.sheet.result, table.referee.logs.length]).toEqual([null, 1]);
  });

  test('is asked about when the last card may not match', () => {
    const table = new HexalTable().nearlyOut().wait(900);
    table.lay('red-circle-1', 0, 0, { seats: [1, 0, 0, 0], rankConfidence: 0.9 }).wait(3000);
    expect([table.sheet.result, table.words]).toEqual([null, 'Sam, are you out? Tap to say.']);
  });
});
