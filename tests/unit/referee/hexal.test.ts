import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOISE } from '@/bench/noise/levels';
import { marks, roundTrial } from '@/bench/noise/marks';
import { HEXAL_DECK, OUR_NAMES, cardsHeld, drawsOwed, hexalRules } from '@/lib/games/hexal';
import { Referee, callWords, foldLog, likelySeats, logOfRound, report } from '@/lib/referee';
import { PLAYER_COUNTS, forAnyRound } from '../games/hexal/any-round';
import { Table, opened } from './table';

const BLUES = HEXAL_DECK.filter((card) => card.startsWith('blue'));

/** Four players, and a blue circle one turned up. */
class HexalTable extends Table {
  blues = [...BLUES];

  constructor(options) {
    super();
    this.referee = new Referee(hexalRules({ players: 4 }), options);
    this.see('dealt', { faceUp: true }).turn();
  }

  /** Any blue card matches the last. `seat` may be the chance of each seat instead. */
  put(seat, card = this.blues.shift(), ms = 900) {
    const seats = Array.isArray(seat)
      ? seat
      : [0, 1, 2, 3].map((i) => (i === seat ? 0.997 : 0.001));
    return this.wait(ms).lay(card, 0, 0, { seats });
  }

  puts = (seat, count) => Array.from({ length: count }).reduce((table) => table.put(seat), this);

  turn = (card, ms = 3000) => this.put([0.25, 0.25, 0.25, 0.25], card, ms);

  newTarget = (card) => this.wait(1000).see('moved-aside').turn(card);

  /** Seat 1 lays `card`, `ms` after a glimpse of one that `seat` brought. */
  over(glimpse, seat, card, ms = 300, rankConfidence = 0.7, more = {}) {
    const seen = { ...more, card: glimpse, rankConfidence, suitConfidence: 1, alternatives: [] };
    const seats = [0, 1, 2, 3].map((i) => +(i === seat));
    const path = { seats, fromSidePile: 0, visits: 1, hiddenMs: 0 };
    const glimpsed = [{ ...seen, ...path, id: 99, touchedAt: this.wait(2000).t - ms }];
    return this.lay(card, 0, 0, { seats: [0, 1, 0, 0], visits: seat === 1 ? 1 : 2, glimpsed });
  }

  /** Seat 0 has played 23 cards, and nobody else any. */
  nearlyOut() {
    for (let leg = 0; leg < 3; leg++) this.puts(0, 6).newTarget();
    return this.puts(0, 5);
  }
}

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

describe('a card', () => {
  test("is called by its matching values, in the deck's own names", () => {
    const table = new HexalTable().put(1, 'blue-star-1');
    expect(table.words).toBe('Blue, one.');
    const colour = OUR_NAMES.colour.with(3, 'teal');
    expect(callWords(table.last, [], { ...OUR_NAMES, colour })).toBe('Teal, one.');
    expect(table.sheet.round.hands).toEqual([6, 5, 6, 6]);
  });

  test('that matches nothing is a foul, and counts again once it is taken back', () => {
    const table = new HexalTable().put(1, 'red-star-2');
    expect(table.words).toBe('Red star two matches nothing. Alex, take it back.');
    expect(table.wait(2000).remove().sheet).toMatchObject({
      cardsLeft: [24, 24, 24, 24],
      pendingFoul: null,
    });
  });

  test('that was only glimpsed counts if another hand brought the next', () => {
    const played = (seat) =>
      new HexalTable()
        .over('green-circle-2', seat, 'green-circle-4')
        .said('play')
        .map((call) => call.card);
    expect(played(0)).toEqual(['green-circle-2', 'green-circle-4']);
    expect(played(1)).toEqual(['green-circle-4']);
  });

  test('that was misread in a glimpse is put right when it is uncovered', () => {
    const table = new HexalTable().over('green-circle-2', 0, 'green-star-4').wait(2000);
    table.see('removed', { id: table.ids - 1, pile: 0, shows: 'green-circle-3' });
    expect(table.sheet.piles[0].at(-1)).toMatchObject({ card: 'green-circle-3', seat: 0 });
  });

  test('that is misread in the air does not hide its own foul', () => {
    const table = new HexalTable().over('red-circle-3', 1, 'red-moon-2', 70);
    expect(table.calls.slice(1)).toMatchObject([{ type: 'foul', card: 'red-moon-2' }]);
  });

  test('that covers a new target at once is a play on it', () => {
    const table = new HexalTable().put(0).wait(3000).see('moved-aside');
    expect(table.over('red-star-2', 0, 'red-moon-5').calls.slice(-2)).toMatchObject([
      { reason: 'target', card: 'red-star-2' },
      { type: 'play', card: 'red-moon-5', seat: 1 },
    ]);
  });

  test('that covers a plainly seen target is judged on it, whoever turned that', () => {
    const calls = (seat, card) =>
      new HexalTable()
        .put(0)
        .wait(3000)
        .see('moved-aside')
        .over('red-star-2', seat, card, 400, 0.9)
        .calls.slice(-2);
    const target = { reason: 'target', card: 'red-star-2' };
    expect(calls(1, 'red-moon-2')).toMatchObject([target, { type: 'play' }]);
    expect(calls(0, 'blue-moon-5')).toMatchObject([target, { type: 'query' }]);
  });

  test('that hides an unlike card from the same hand is asked about, though it matches', () => {
    const last = (glimpse) =>
      new HexalTable().over(glimpse, 1, 'green-circle-4', 300, 0.85).calls.at(-1);
    expect(last('green-moon-1')).toMatchObject({ type: 'query', reason: 'maybe-two-at-once' });
    expect(last('green-circle-2')).toMatchObject({ type: 'play' });
  });

  test('that was seen to lie on its near twin from the same hand is asked about too', () => {
    const buried = { buried: true, withNext: true };
    const table = new HexalTable().over('green-circle-2', 1, 'green-circle-4', 1, 0.85, buried);
    expect(table.calls.slice(1)).toMatchObject([
      { type: 'play', card: 'green-circle-2' },
      { type: 'query', reason: 'maybe-two-at-once', card: 'green-circle-4' },
    ]);
  });

  test('that came after its arm seemed to stay is a play, if the one beneath lay alone first', () => {
    const alone = { buried: true, withNext: true, laidAlone: true };
    const table = new HexalTable().over('green-circle-2', 1, 'green-circle-4', 250, 0.9, alone);
    expect(table.calls.slice(1).map(({ type }) => type)).toEqual(['play', 'play']);
  });

  test('that matches nothing is asked about, though it was covered at once', () => {
    const table = new HexalTable().over('red-moon-2', 0, 'red-moon-4', 300, 0.9, { buried: true });
    expect(table.calls.slice(1)).toMatchObject([
      { type: 'query', card: 'red-moon-2' },
      { type: 'play', card: 'red-moon-4' },
    ]);
  });

  test('that was doubtfully glimpsed is dropped if it is nearly the top card', () => {
    const table = new HexalTable().over('blue-circle-2', 0, 'green-circle-4');
    expect(table.said('play').map((call) => call.card)).toEqual(['green-circle-4']);
  });

  test('that is nearly the top card counts, if it was well read in another hand', () => {
    const table = new HexalTable().over('blue-circle-2', 0, 'green-circle-4', 300, 0.83);
    expect(table.said('play').map((call) => call.card)).toEqual([
      'blue-circle-2',
      'green-circle-4',
    ]);
  });

  test('that is glimpsed again shows that the foul on it went back, before the next cards', () => {
    const table = new HexalTable().put(0, 'red-star-4').wait(2000);
    const glimpsed = ['blue-circle-1', 'green-circle-2'].map((card, seat) => ({
      ...table.sighting,
      id: 90 + seat,
      card,
      rankConfidence: 0.9,
      seats: [0, 1, 2, 3].map((i) => +(i === seat)),
      touchedAt: table.t - 600 + 300 * seat,
    }));
    table.lay('green-moon-5', 0, 0, { seats: [0, 0, 1, 0], visits: 3, glimpsed });
    expect(table.calls.slice(1).map(({ type, card }) => `${type} ${card}`)).toEqual([
      'foul red-star-4',
      'take-back red-star-4',
      'play green-circle-2',
      'play green-moon-5',
    ]);
  });

  test('that was plainly glimpsed counts beside an unlike one that seemed the same hand’s', () => {
    const table = new HexalTable().wait(2000);
    const glimpsed = ['blue-moon-6', 'purple-moon-1'].map((card, i) => ({
      ...table.sighting,
      id: 90 + i,
      card,
      rankConfidence: 0.9,
      seats: [1, 0, 0, 0],
      touchedAt: table.t - 800 + 500 * i,
    }));
    table.lay('yellow-moon-4', 0, 0, { seats: [0, 0, 1, 0], visits: 3, glimpsed });
    expect(table.said('play').map(({ card }) => card)).toEqual([
      'blue-moon-6',
      'purple-moon-1',
      'yellow-moon-4',
    ]);
  });

  test('that matches nothing is only asked about if hands hid the pile for long before it', () => {
    const call = (hiddenMs) =>
      new HexalTable()
        .wait(2000)
        .lay('red-moon-2', 0, 0, { seats: [0, 1, 0, 0], hiddenMs })
        .calls.at(-1);
    expect(call(150)).toMatchObject({ type: 'foul' });
    expect(call(350)).toMatchObject({ type: 'query', reason: 'unseen-card' });
  });

  test('is only asked about as one of two at once if another hand came between them', () => {
    const second = (visits) =>
      new HexalTable()
        .put(0)
        .wait(200)
        .lay('blue-star-4', 0, 0, { seats: [1, 0, 0, 0], sameTrip: true, visits }).last;
    expect([1, 2].map((visits) => second(visits).reason)).toEqual([
      'two-at-once',
      'maybe-two-at-once',
    ]);
  });

  test('that lost a race is no foul', () => {
    const table = new HexalTable().put(1, 'blue-star-2').put(2, 'red-moon-1', 300);
    expect(table.last).toMatchObject({ type: 'beaten', reason: 'lost-race', seat: 2 });
  });

  test('from between two neighbours is unknown until one tap, and accuses neither', () => {
    const table = new HexalTable().put([0.45, 0.55, 0, 0], 'red-star-2');
    expect(table.words).toBe('Red star two matches nothing. Take it back.');
    expect([table.last.seat, likelySeats(table.last)]).toEqual([null, [1, 0]]);
    table.correct({ type: 'seat', call: table.last.id, seat: 0 });
    expect(table.sheet.cardsLeft).toEqual([23, 24, 24, 24]);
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
