import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldLog, termsOf } from '@/lib/log';
import {
  CLIP_MS,
  finishOf,
  isDisputed,
  longestRunOf,
  momentOf,
  stretchFrom,
  withEnd,
} from '@/lib/matches/clip-moments';
import { ClipScript } from '@/lib/matches/clip-script';
import { corrected, namesOf } from '@/lib/matches/match';
import { playerFigures } from '@/lib/matches/statistics';
import { Timeline } from '@/lib/matches/timeline';
import { released } from '../../support/released';
import { botHexalMatch, botMatch } from './sample-matches';

/** Alex fouls with call 9, lays the last card with call 45, and is called the winner by call 47. */
const MATCH = released('match.json');
const withLog = (change) => ({ ...MATCH, games: [{ log: change(MATCH.games[0].log) }] });
const timelineOf = ({ rules, games }) => new Timeline(rules, games[0].log);
const ofCall = (id: number) => (timeline) => momentOf(timeline, timeline.stopOf(id).line);
const whole = ({ span }) => ({ span });

/** Ten a second, with the marks that fence each name taken out. */
function scenesOf(match, choose) {
  const timeline = timelineOf(match);
  const moment = choose(timeline);
  const script = new ClipScript(timeline, namesOf(match), termsOf(match.rules), moment);
  const { from, to } = moment.span;
  return Array.from({ length: (to - from) / 100 }, (_, i) =>
    JSON.parse(JSON.stringify(script.at(from + 100 * i)).replace(/[\u2068\u2069]/g, '')),
  );
}
const captionsOf = (scenes) => [
  ...new Set(scenes.map(({ caption: { words, note } }) => `${words} ${note}`.trim())),
];
const winnersIn = (scenes) => [
  ...new Set(
    scenes.flatMap(({ players }) => players.flatMap(({ won, name }) => (won ? name : []))),
  ),
];

test('the finish counts down to the winner, who is not shown before the end', () => {
  const scenes = scenesOf(MATCH, finishOf);
  expect([...new Set(scenes.map(({ players }) => players[1].left))]).toEqual([5, 4, 3, 2, 1, 0]);
  expect(captionsOf(scenes).slice(-2)).toEqual(['Legal. Alex: 8♣ on 9♠', 'Alex wins!']);
  expect(winnersIn(scenes.slice(0, -25))).toEqual([]);
  expect(scenes.at(-1).piles.map(({ cards }) => cards.at(-1))).toContain('8C');
});

test('the players’ word on the result replaces the referee’s', () => {
  const outcome = { type: 'win', seat: 0, reason: 'agreed' } as const;
  const scenes = scenesOf(corrected(MATCH, 0, { type: 'result', outcome }), whole);
  expect(winnersIn(scenes)).toEqual(['Sam']);
  expect(captionsOf(scenes).filter((words) => words.includes('wins'))).toEqual(['Sam wins!']);
});

test('a win that was refused later is never shown, though it stood for a while', () => {
  const match = withLog((log) => {
    const [early, late] = [log.slice(0, 41), log.slice(41, 47)];
    const win = { ...log[47], id: 41, t: early.at(-1).t };
    const refusal = { kind: 'correction', type: 'result', outcome: null, id: 42, t: win.t + 500 };
    const calls = late.filter(({ kind }) => kind === 'call');
    return [...early, win, refusal, ...calls.map((call) => ({ ...call, id: call.id + 2 }))];
  });
  expect(timelineOf(match).sheetAt(40_000).result).toMatchObject({ seat: 1 });
  const scenes = scenesOf(match, whole);
  expect(finishOf(timelineOf(match))).toBeNull();
  expect(winnersIn(scenes)).toEqual([]);
  expect(captionsOf(scenes).join()).not.toContain('wins');
  const counts = scenes.map(({ players }) => players[1].left).slice(-60);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
});

test('a clip of an overturned win says that it does not stand', () => {
  const match = corrected(MATCH, 0, { type: 'card', call: 45, card: '4H' });
  const scenes = scenesOf(match, ofCall(47));
  expect(winnersIn(scenes)).toEqual([]);
  expect(captionsOf(scenes).filter((words) => words.includes('wins'))).toEqual([
    'Overturned by a correction. It does not stand: “Win. Alex wins!”',
  ]);
});

test('a void game has no winner, and says that it is void', () => {
  const scenes = scenesOf(corrected(MATCH, 0, { type: 'mark', as: 'void', note: '' }), finishOf);
  expect(winnersIn(scenes)).toEqual([]);
  expect(captionsOf(scenes).at(-1)).toBe('This game is void.');
  expect(scenes[0].footer[0]).toBe('Speed · void');
});

test('a result that awaits a tap is said to, and crowns nobody', () => {
  const match = withLog((log) => log.slice(0, 48).with(47, { ...log[47], provisional: true }));
  const scenes = scenesOf(match, finishOf);
  expect(captionsOf(scenes).at(-1)).toBe('Alex wins! Not confirmed.');
  expect(winnersIn(scenes)).toEqual([]);
});

test('a foul stays up until it is taken back, and an overruled one is no foul', () => {
  expect(captionsOf(scenesOf(MATCH, ofCall(9))).join('\n')).toMatch(
    /Foul. Alex: 2♣ on J♠ .+\nFoul. Alex: 2♣ on J♠\nTaken back. Alex: 2♣ back to hand/,
  );
  const match = corrected(MATCH, 0, { type: 'overrule', call: 9, note: 'Private' });
  const scenes = scenesOf(match, ofCall(9));
  expect(scenes.some(({ caption }) => caption.look === 'foul')).toBe(false);
  expect(captionsOf(scenes)).toContain(
    'Legal. Alex: 2♣ on J♠ Corrected. First called: “Foul. Alex: 2♣ on J♠”',
  );
  expect(JSON.stringify(scenes)).not.toContain('Private');
  const disputed = timelineOf(match).sheet.lines.filter(isDisputed);
  expect(disputed.map(({ call }) => call.id)).toEqual(expect.arrayContaining([4, 9]));
});

test('nobody is named for a foul of Hexal Speed that may have been a neighbour’s', () => {
  const match = botHexalMatch(3);
  const foul = match.games[0].log.find(({ type }) => type === 'foul');
  const shown = () => scenesOf(match, ofCall(foul.id)).at(-35);
  expect(shown().caption.words).toContain(`Foul. ${namesOf(match)[foul.seat]}:`);
  foul.evidence = { ...foul.evidence, seats: [0.25, 0.25, 0.25, 0.25] };
  expect(shown().caption.words).toContain('Foul. Someone:');
  expect(shown().piles).toMatchObject([{ by: '', ruling: 'Foul' }]);
});

test('a long name leaves room for the call, and can’t turn it round', () => {
  const seats = [{ name: 'Sam' }, { name: `\u202e${'👩‍👩‍👧'.repeat(21)}` }];
  const last = scenesOf({ ...MATCH, seats }, finishOf).at(-1);
  expect(last.caption.words).toBe(`${'👩‍👩‍👧'.repeat(20)}… wins!`);
});

test.each([botMatch(3), botHexalMatch(3, [...'ABCDEFGH'])])(
  'the finish and the longest run of $game agree with its scoresheet',
  (match) => {
    const { log } = match.games[0];
    const sheet = foldLog(match.rules, log);
    const { players } = scenesOf(match, finishOf).at(-1);
    expect(players.map(({ left }) => left)).toEqual(sheet.cardsLeft);
    expect(players.findIndex(({ won }) => won)).toBe(sheet.result.seat ?? -1);

    const { seat, cards } = longestRunOf(timelineOf(match));
    expect(cards).toBe(Math.max(...playerFigures(sheet, log).map(({ longestRun }) => longestRun)));
    const counts = scenesOf(match, longestRunOf).map(({ players }) => players[seat].left);
    expect(counts[0] - Math.min(...counts)).toBeGreaterThanOrEqual(cards);
  },
);

test('a stretch stays within the game and the limits, however its ends are moved', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('from', 'to'), fc.integer({ min: 0, max: 4e5 })));
  const holds = fc.property(fc.integer({ min: 2000, max: 3e5 }), moves, (length, moved) => {
    const timeline = { span: { from: 5000, to: 5000 + length } };
    const { from, to } = moved.reduce(
      (stretch, [end, t]) => withEnd(timeline, stretch, end, t),
      stretchFrom(timeline, moved[0]?.[1] ?? 0),
    );
    const inGame = from >= timeline.span.from && to <= timeline.span.to;
    return inGame && to - from >= CLIP_MS.shortest && to - from <= CLIP_MS.longest;
  });
  fc.assert(holds, { seed: 21 });
});
