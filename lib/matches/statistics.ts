import type { Scoresheet } from '../log';
import { cardsIn, isCardCall, type CardCall } from '../log/calls';
import type { Log } from '../log/log';

export interface PlayerFigures {
  /** Cards laid and not taken back. */
  cards: number;
  fouls: number;
  /** The most cards in a row with neither a flip nor the other player's card between. */
  longestRun: number;
  /** For each legal card on an opponent's card or a flip: how long after that one it touched. */
  reactionsMs: number[];
}

/** Every card that came to rest on a pile, in the order of the table. */
export const laidCards = ({ lines }: Scoresheet): CardCall[] =>
  lines.flatMap(({ call, status }) => (status === 'stands' && isCardCall(call) ? call : []));

/** How much of the time from `from` to `to` the game was paused or out of view. */
function unwatchedMs(log: Log, from: number, to: number): number {
  let total = 0;
  let lostAt: number | null = null;
  const overlap = (start: number, end: number) =>
    Math.max(0, Math.min(end, to) - Math.max(start, from));
  for (const entry of log) {
    if (entry.kind !== 'table') continue;
    if (entry.type === 'lost') lostAt ??= entry.t;
    if (entry.type !== 'found' || lostAt === null) continue;
    total += overlap(lostAt, entry.t);
    lostAt = null;
  }
  return total + (lostAt === null ? 0 : overlap(lostAt, to));
}

function spanOfPlay(sheet: Scoresheet): [from: number, to: number] {
  const cards = laidCards(sheet);
  return [cards[0]?.touchedAt ?? 0, cards.at(-1)?.touchedAt ?? 0];
}

/** The camera saw it all, from the opening flip to the last card. */
export const wasWatched = (sheet: Scoresheet, log: Log): boolean =>
  sheet.counted && unwatchedMs(log, ...spanOfPlay(sheet)) === 0;

/** From the opening flip to the last card, less pauses. */
export function playingMs(sheet: Scoresheet, log: Log): number {
  const [from, to] = spanOfPlay(sheet);
  return Math.max(0, to - from - unwatchedMs(log, from, to));
}

/** One player's cards in a row, from when the first touched to when the last was called. */
export interface Run {
  seat: number;
  cards: number;
  from: number;
  to: number;
}

export function runsOf({ lines }: Scoresheet): Run[] {
  const runs: Run[] = [];
  let lastSeat: number | null = null;
  for (const { call, status, takenBack } of lines) {
    if (status !== 'stands' || takenBack || !isCardCall(call)) continue;
    const { seat, touchedAt: from, t: to } = call;
    const sofar = seat !== null && seat === lastSeat ? runs.pop()! : { cards: 0, from };
    if (seat !== null)
      runs.push({ seat, cards: sofar.cards + cardsIn(call), from: sofar.from, to });
    lastSeat = seat;
  }
  return runs;
}

export function playerFigures(sheet: Scoresheet, log: Log): PlayerFigures[] {
  const runs = runsOf(sheet);
  const players = sheet.cardsLeft.map((_, seat): PlayerFigures => ({
    cards: 0,
    fouls: 0,
    longestRun: Math.max(0, ...runs.map((run) => (run.seat === seat ? run.cards : 0))),
    reactionsMs: [],
  }));
  const tops = new Map<number, CardCall>();

  for (const { call, status, takenBack } of sheet.lines) {
    if (status !== 'stands' || !isCardCall(call)) continue;
    const player = call.seat === null ? undefined : players[call.seat];
    if (player && call.type === 'foul') player.fouls += 1;
    if (takenBack) continue;
    const beneath = tops.get(call.pile);
    tops.set(call.pile, call);
    if (!player) continue;
    player.cards += cardsIn(call);
    if (call.type !== 'play' || !beneath || beneath.seat === call.seat) continue;
    const wait = call.touchedAt - beneath.touchedAt;
    const watched = unwatchedMs(log, beneath.touchedAt, call.touchedAt) === 0;
    if (wait > 0 && watched) player.reactionsMs.push(wait);
  }
  return players;
}

/** Cards a minute. Null when too little was played to tell. */
export const pace = (cards: number, ms: number): number | null =>
  ms >= 1000 ? (cards * 60_000) / ms : null;

export function median(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

export interface RacePoint {
  t: number;
  cardsLeft: number[];
}

/** Each player's cards left, from the deal and after every change. */
export function race(sheet: Scoresheet, dealt: readonly number[]): RacePoint[] {
  const points: RacePoint[] = [];
  let cardsLeft = [...dealt];
  for (const { call, status } of sheet.lines) {
    if (status !== 'stands' || !(isCardCall(call) || call.type === 'take-back')) continue;
    const laid = isCardCall(call) ? call : laidCards(sheet).find(({ id }) => id === call.of);
    const change = (laid === call ? -1 : 1) * (laid ? cardsIn(laid) : 1);
    cardsLeft = cardsLeft.map((left, seat) => (seat === call.seat ? left + change : left));
    const t = Math.max(points.at(-1)?.t ?? -Infinity, isCardCall(call) ? call.touchedAt : call.t);
    points.push({ t, cardsLeft: cardsLeft.map((left) => Math.max(0, left)) });
  }
  return points;
}
