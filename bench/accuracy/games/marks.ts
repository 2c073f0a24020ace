import { conventionsOf, type Conventions, type Numbering } from './conventions';
import type { TrueCall, Truth } from './truth';

/** A call counts from this long before its event to this long after. Seconds, as in a truth file. */
const EARLY = 0.4;
const LATE = 3;
/** Only stillness shows a draw, so it may take longer. */
const LATE_DRAW = 12;
/** A pause may be called again until the next target is turned. */
const PAUSE_LASTS = 9;
/** A stall this long needs a prompt, which may come just after the flip. */
const LONG_STALL = 5.5;
const LATE_PROMPT = 1;
/** After this long with no card and no prompt, a prompt is fair even if someone could play. */
const QUIET = 3.5;
const CARD_CALLS = ['flip', 'target', 'play', 'foul', 'query', 'take-back'];

export interface SaidCall {
  type: string;
  t: number;
  pile?: number;
  card?: string | null;
  player?: number | null;
  withdrawn?: true;
}

/** What is marked in the document of `video --json`. */
export interface Said {
  result: { type: string; t?: number; player?: number };
  calls: readonly SaidCall[];
}

type CardEvent = TrueCall & { card: string };

interface Sheet {
  truth: Truth;
  said: Said;
  events: CardEvent[];
  conventions: Conventions;
  numbering: Numbering;
}

const ofType = <Call extends { type: string }>(calls: readonly Call[], type: string): Call[] =>
  calls.filter((call) => call.type === type);

const inTime = (t: number, due: number, late = LATE): boolean =>
  t >= due - EARLY && t <= due + late;

const accuses = ({ type }: SaidCall): boolean => type === 'foul' || type === 'query';

const isNear = ({ numbering }: Sheet, call: SaidCall, event: CardEvent): boolean =>
  numbering.pile(call.pile ?? 0) === event.pile && inTime(call.t, event.t);

const credits = ({ numbering }: Sheet, said: SaidCall['player'], player?: number): boolean =>
  typeof said === 'number' && numbering.seat(said) === player;

const listed = (what: string, calls: SaidCall[]): string[] =>
  calls.map(({ type, card, t }) => `${what} ${card ? `${type} ${card}` : type} at ${t} s`);

/** Each event takes one call at most: the very call, else a misreading of it, else a foul's query. */
function paired(sheet: Sheet, calls: SaidCall[]): Map<CardEvent, SaidCall> {
  const tests: ((call: SaidCall, event: CardEvent) => boolean)[] = [
    ({ type, card }, event) => type === event.type && card === event.card,
    ({ type, card }, event) =>
      type === event.type && !!card && sheet.conventions.resembles(card, event.card),
    ({ type }, event) => type === 'query' && event.type === 'foul',
  ];
  const pairs = new Map<CardEvent, SaidCall>();
  const free = calls.filter(({ withdrawn }) => !withdrawn);
  const topsFirst = sheet.events.toSorted((a, b) => +!!a.beneath - +!!b.beneath);
  for (const test of tests) {
    for (const event of topsFirst.filter((event) => !pairs.has(event))) {
      const index = free.findIndex((call) => isNear(sheet, call, event) && test(call, event));
      if (index >= 0) pairs.set(event, free.splice(index, 1)[0]);
    }
  }
  return pairs;
}

function markCards(sheet: Sheet) {
  const { said, conventions } = sheet;
  const calls = said.calls.filter(({ type }) => CARD_CALLS.includes(type));
  const pairs = paired(sheet, calls);
  // A card beneath a run's top is marked only if it was called.
  const events = sheet.events.filter((event) => !event.beneath || pairs.has(event));
  const [laid, fouls] = [events.filter((event) => 'player' in event), ofType(events, 'foul')];
  const answered = laid.flatMap((event) => {
    const call = pairs.get(event);
    return call ? { event, call } : [];
  });
  const isExcused = (call: SaidCall): boolean => {
    const near = sheet.events.filter((event) => isNear(sheet, call, event));
    if (accuses(call)) return ofType(near, 'foul').length > 0;
    const { withdrawn, card } = call;
    return !!withdrawn && !!card && near.some((event) => conventions.excuses(card, event.card));
  };
  const used = new Set(pairs.values());
  const extra = calls.filter((call) => !used.has(call) && !isExcused(call));
  const missed = events.filter((event) => pairs.get(event)?.card !== event.card);
  const miscredited = answered
    .filter(({ event, call }) => !credits(sheet, call.player, event.player))
    .map(({ event }) => event);
  return {
    misses: [
      ...listed('missed', missed),
      ...listed('wrong or no player for', miscredited),
      ...listed('extra', extra),
    ],
    delays: answered.map(({ event, call }) => Math.max(0, Math.round(1000 * (call.t - event.t)))),
    counts: {
      events: events.length,
      right: events.length - missed.length,
      invented: extra.filter((call) => !accuses(call)).length,
      laid: laid.length,
      rightPlayer: answered.length - miscredited.length,
      noPlayer: answered.filter(({ call }) => call.player === null).length,
      fouls: fouls.length,
      flagged: fouls.filter((foul) => pairs.has(foul)).length,
      called: fouls.filter((foul) => pairs.get(foul)?.type === 'foul').length,
      falseFouls: ofType(extra, 'foul').length,
      needlessQueries: ofType(extra, 'query').length,
    },
  };
}

function markPauses({ truth, said }: Sheet) {
  const [pauses, calls] = [ofType(truth.calls, 'pause'), ofType(said.calls, 'pause')];
  const missed = pauses.filter(
    ({ t }) => !calls.some((call) => !call.withdrawn && inTime(call.t, t)),
  );
  const extra = calls.filter(
    (call) => !pauses.some(({ t }) => call.t >= t && call.t < t + PAUSE_LASTS),
  );
  return {
    misses: [...listed('missed', missed), ...listed('extra', extra)],
    counts: {
      pauses: pauses.length,
      paused: pauses.length - missed.length,
      falsePauses: extra.length,
    },
  };
}

function countPrompts({ truth, said, events }: Sheet, end: number) {
  const prompts = ofType(said.calls, 'stall').filter(({ t }) => t < end);
  const stalls = ofType(truth.calls, 'stall').map(({ t, until = t }) => ({
    isLong: until - t >= LONG_STALL,
    prompt: prompts.find((call) => call.t >= t && call.t <= until + LATE_PROMPT),
  }));
  const long = stalls.filter(({ isLong }) => isLong);
  const isNeedless = (call: SaidCall): boolean =>
    !stalls.some(({ prompt }) => prompt === call) &&
    [...events, ...prompts].some(({ t }) => t > call.t - QUIET && t < call.t - EARLY);
  return {
    longStalls: long.length,
    prompted: long.filter(({ prompt }) => prompt).length,
    needlessPrompts: prompts.filter(isNeedless).length,
  };
}

/** A result is right (true and on time), wrong (untrue, or before the last card or slap), or neither. */
function markResult(sheet: Sheet, end: number) {
  const { truth, said, conventions } = sheet;
  const { type, t = NaN, player } = said.result;
  const isWinner = (said: SaidCall['player']): boolean => credits(sheet, said, truth.result.player);
  const isTrue = type === truth.result.type && (type !== 'win' || isWinner(player));
  const right = isTrue && inTime(t, end, type === 'win' ? LATE : LATE_DRAW);
  const wrong = type !== 'unfinished' && (!isTrue || t < end - EARLY);
  const wins = ofType(said.calls, 'win');
  const withdrawn = wins.filter((call) => call.withdrawn);
  const falseWins = wins.filter(
    (call) => call.withdrawn || (conventions.wrongWinnerIsFalseWin && !isWinner(call.player)),
  );
  return {
    misses: [
      ...listed('extra', withdrawn),
      ...(right ? [] : [`wrong or untimely result ${JSON.stringify(said.result)}`]),
    ],
    counts: { falseWins: falseWins.length, rightResult: +right, wrongResult: +wrong },
  };
}

function markSheet(sheet: Sheet) {
  const end = sheet.truth.result.t ?? sheet.events.at(-1)?.t ?? 0;
  const [cards, pauses, result] = [markCards(sheet), markPauses(sheet), markResult(sheet, end)];
  return {
    misses: [...cards.misses, ...pauses.misses, ...result.misses],
    /** In milliseconds, from each card that a player laid to its call. */
    delays: cards.delays,
    counts: { ...cards.counts, ...pauses.counts, ...countPrompts(sheet, end), ...result.counts },
  };
}

export type Marks = ReturnType<typeof markSheet>;

/** Marks a refereed game of either kind, with piles and seats numbered in the way that fits best. */
export function markGame(truth: Truth, said: Said): Marks {
  const conventions = conventionsOf(truth);
  const events = truth.calls.filter((call): call is CardEvent => !!call.card);
  const merit = ({ counts }: Marks): number =>
    counts.right + counts.rightPlayer + counts.rightResult / 2;
  return conventions.numberings
    .map((numbering) => markSheet({ truth, said, events, conventions, numbering }))
    .reduce((best, marks) => (merit(marks) > merit(best) ? marks : best));
}
