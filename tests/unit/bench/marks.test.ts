import { describe, expect, it } from 'vitest';
import { rulesOf } from '@/bench/accuracy/games/evidence';
import { markGame, type Said, type SaidCall } from '@/bench/accuracy/games/marks';
import { totals, totalsBy } from '@/bench/accuracy/games/totals';
import { playersOf, truthOf, type Truth } from '@/bench/accuracy/games/truth';

const speed = truthOf('tests/fixtures/videos/whole-game.mp4');
const hexal = truthOf('tests/fixtures/videos/hexal-four.mp4');
const first = (truth: Truth, type: string) => truth.calls.filter((call) => call.type === type)[0];
const endOf = ({ calls }: Truth): number => calls.filter(({ card }) => card).at(-1)?.t ?? 0;

/** Every call 200 ms after its event, and a prompt 4 s into each stall. */
const perfect = (truth: Truth): Said => ({
  result: { ...truth.result, t: endOf(truth) + 0.2 },
  calls: truth.calls.map((call) => ({ ...call, t: call.t + (call.type === 'stall' ? 4 : 0.2) })),
});

/** The marks when the first call of a type is replaced. */
function marksWith(truth: Truth, type: string, change: (call: SaidCall) => SaidCall[]) {
  const { result, calls } = perfect(truth);
  const target = calls.find((call) => call.type === type);
  const changed = calls.flatMap((call) => (call === target ? change(call) : call));
  return markGame(truth, { result, calls: changed });
}

describe.each([
  ['Speed', speed],
  ['Hexal', hexal],
])('marking %s', (_, truth) => {
  const { counts: full } = markGame(truth, perfect(truth));

  it('finds nothing amiss in a perfect report, however its seats are numbered', () => {
    const { result, calls } = perfect(truth);
    const turned = <Call extends { player?: number | null }>(call: Call): Call =>
      typeof call.player === 'number'
        ? { ...call, player: (call.player + 1) % playersOf(truth) }
        : call;
    const marks = markGame(truth, { result: turned(result), calls: calls.map(turned) });
    expect(marks.misses).toEqual([]);
    expect(new Set(marks.delays)).toEqual(new Set([200]));
  });

  it('counts a call that is too late as both missed and invented', () => {
    const { counts } = marksWith(truth, 'play', (call) => [{ ...call, t: call.t + 3 }]);
    expect(counts).toMatchObject({ right: full.right - 1, invented: 1 });
  });

  it('takes a query as flagging a foul but not as calling it', () => {
    const { counts } = marksWith(truth, 'foul', (call) => [{ ...call, type: 'query' }]);
    expect(counts).toMatchObject({ fouls: 1, flagged: 1, called: 0, needlessQueries: 0 });
  });

  it('holds a false foul against the referee even once it is withdrawn', () => {
    const { counts } = marksWith(truth, 'play', (call) => [
      { ...call, type: 'foul', withdrawn: true },
      call,
    ]);
    expect(counts).toMatchObject({ right: full.right, falseFouls: 1 });
  });

  it('excuses a withdrawn call of the right card', () => {
    const { misses } = marksWith(truth, 'play', (call) => [{ ...call, withdrawn: true }, call]);
    expect(misses).toEqual([]);
  });

  it('gives no credit for a card with no player', () => {
    const { counts } = marksWith(truth, 'play', (call) => [{ ...call, player: null }]);
    expect(counts).toMatchObject({ rightPlayer: full.laid - 1, noPlayer: 1 });
  });

  it.each([
    ['early', { t: endOf(truth) - 1 }, 1],
    ['for the loser', { player: 1 - (truth.result.player ?? 0) }, 1],
    ['a draw', { type: 'draw' }, 1],
    ['late', { t: endOf(truth) + 4 }, 0],
    ['unfinished', { type: 'unfinished' }, 0],
  ])('marks a result that is %s', (_, change, wrongResult) => {
    const { result, calls } = perfect(truth);
    const { counts } = markGame(truth, { result: { ...result, ...change }, calls });
    expect(counts).toMatchObject({ rightResult: 0, wrongResult });
  });
});

describe('marking Speed alone', () => {
  it('accepts the piles in either order', () => {
    const { result, calls } = perfect(speed);
    const swapped = calls.map((call) => ({ ...call, pile: 1 - (call.pile ?? 0) }));
    expect(markGame(speed, { result, calls: swapped }).misses).toEqual([]);
  });

  it('takes a wrong suit for a misreading and not an invention', () => {
    const { card = '', t } = first(speed, 'play');
    const misread = card[0] + (card[1] === 'S' ? 'C' : 'S');
    const { misses } = marksWith(speed, 'play', (call) => [{ ...call, card: misread }]);
    expect(misses).toEqual([`missed play ${card} at ${t} s`]);
  });

  it('wants one prompt in a long stall, and none amid play', () => {
    expect(marksWith(speed, 'stall', () => []).counts).toMatchObject({
      longStalls: 1,
      prompted: 0,
    });
    const { counts } = marksWith(speed, 'play', (call) => [call, { type: 'stall', t: call.t + 1 }]);
    expect(counts).toMatchObject({ prompted: 1, needlessPrompts: 1 });
  });
});

describe('marking house rules', () => {
  const flip = { type: 'flip', t: 1, pile: 0, card: '4C' };
  const [five, six, top] = ['5H', '6S', '5D'].map((card) => ({
    type: 'play',
    t: 5,
    pile: 0,
    card,
    player: 0,
  }));
  const truth: Truth = {
    result: { type: 'win', player: 0, t: 10 },
    rules: { jokers: true, runs: true, slap: true },
    seconds: 14,
    calls: [
      flip,
      { ...five, beneath: true },
      { ...six, beneath: true },
      top,
      { type: 'slap', t: 10, player: 0 },
    ],
  };
  const marksOf = (calls: SaidCall[], t = 10.2) =>
    markGame(truth, { result: { type: 'win', player: 0, t }, calls: [flip, ...calls] });

  it("referees a game by its truth's rules", () => {
    expect(rulesOf(truth)).toEqual({ ...rulesOf(speed), jokers: true, runs: true, slap: true });
  });

  it.each([
    ['its top card alone', [top], 2],
    ['some of its cards', [five, top], 3],
    ['all of its cards', [five, six, top], 4],
    ['a card beneath that was withdrawn', [{ ...six, withdrawn: true as const }, top], 2],
  ])('finds nothing amiss in a run called by %s', (_, calls, events) => {
    const { misses, counts } = marksOf(calls);
    expect(misses).toEqual([]);
    expect(counts).toMatchObject({ events, right: events, laid: events - 1 });
  });

  it('wants the top card of a run', () => {
    expect(marksOf([five, six]).misses).toEqual(['missed play 5D at 5 s']);
  });

  it('takes a misreading for the top card, before one of its rank beneath', () => {
    expect(marksOf([{ ...top, card: '5C' }]).misses).toEqual(['missed play 5D at 5 s']);
  });

  it.each([
    ['a card that it did not hold', { ...six, card: '9S' }, { invented: 1 }],
    ['a foul', { ...six, type: 'foul' }, { falseFouls: 1 }],
    ['a query', { ...six, type: 'query' }, { needlessQueries: 1 }],
    ['the wrong player', { ...six, player: 1 }, { laid: 2, rightPlayer: 1 }],
  ])('holds against the referee, beneath the top of a run, %s', (_, call, counts) => {
    expect(marksOf([call, top]).counts).toMatchObject(counts);
  });

  it('does not take a joker for a misread jack', () => {
    const calls = [{ ...top, card: 'JD' }];
    const said = { result: truth.result, calls: [{ ...top, card: 'joker' }] };
    expect(markGame({ ...truth, calls }, said).counts).toMatchObject({ right: 0, invented: 1 });
  });

  it.each([
    ['at the last card', 5.2, 0, 1],
    ['at the slap', 10.2, 1, 0],
    ['long after the slap', 14, 0, 0],
  ])('marks a win %s', (_, t, rightResult, wrongResult) => {
    expect(marksOf([top], t).counts).toMatchObject({ rightResult, wrongResult });
  });
});

describe('marking Hexal alone', () => {
  it.each([
    ['green-square-4', 0],
    ['green-moon-4', 1],
  ])('takes %s, said of green-square-5, for %i invented', (card, invented) => {
    expect(marksWith(hexal, 'play', (call) => [{ ...call, card }]).counts.invented).toBe(invented);
  });

  it('counts pauses that are missed or false', () => {
    const { counts } = marksWith(hexal, 'pause', (call) => [{ ...call, t: 4 }]);
    expect(counts).toMatchObject({ pauses: 3, paused: 2, falsePauses: 1 });
  });
});

describe('totals', () => {
  const good = markGame(speed, perfect(speed));
  const silent = markGame(speed, { result: { type: 'unfinished' }, calls: [] });

  it('pools the events of all the games', () => {
    expect(totals([good, silent])).toMatchObject({
      games: 2,
      rightResults: 1,
      wrongResults: 0,
      flawless: 1,
      eventsRight: 50,
      delayMedianMs: 200,
    });
  });

  it('has no share of nothing', () => {
    expect(totals([])).toMatchObject({ eventsRight: null, delayP95Ms: null });
  });

  it('gives pauses only where there are some', () => {
    expect(totals([good])).not.toHaveProperty('pausesCalled');
    expect(totals([markGame(hexal, perfect(hexal))]).pausesCalled).toBe(100);
  });

  it('counts a game in each of its groups', () => {
    const games = [
      { ...good, styles: ['bands', 'tremble'] },
      { ...silent, styles: ['bands'] },
    ];
    expect(totalsBy(games, ({ styles }) => styles)).toMatchObject({
      bands: { games: 2, eventsRight: 50 },
      tremble: { games: 1, eventsRight: 100 },
    });
  });
});
