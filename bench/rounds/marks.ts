import { sharedAttributes, type HexalCard } from '../../lib/games/hexal';
import type { GameReport, ReportedCall } from '../../lib/log';

/** A call counts from this long before its event to this long after. Seconds, as in a truth file. */
const EARLY = 0.4;
const LATE = 3;
const LONG_STALL = 5.5;
const CARD_CALLS = ['target', 'play', 'foul', 'query', 'take-back'];

export interface TrueCall {
  type: string;
  t: number;
  card?: HexalCard;
  player?: number;
  until?: number;
}

export interface Truth {
  setting: { deck: string };
  result: { type: string; player: number };
  cardsLeft: number[];
  calls: TrueCall[];
}

const inTime = (call: { t: number }, { t }: { t: number }): boolean =>
  call.t >= t - EARLY && call.t <= t + LATE;

const valuesRight = ({ card }: ReportedCall, event: TrueCall): number =>
  card && event.card ? sharedAttributes(card as HexalCard, event.card).length : 0;

const accuses = ({ type }: ReportedCall): boolean => type === 'foul' || type === 'query';

/** Each event takes one call at most: the very call, else a misreading of it, else a foul's query. */
function paired(events: TrueCall[], calls: ReportedCall[]): Map<TrueCall, ReportedCall> {
  const tests: ((call: ReportedCall, event: TrueCall) => boolean)[] = [
    (call, event) => call.type === event.type && valuesRight(call, event) === 3,
    (call, event) => call.type === event.type && valuesRight(call, event) === 2,
    (call, event) => call.type === 'query' && event.type === 'foul',
  ];
  const pairs = new Map<TrueCall, ReportedCall>();
  const free = new Set(calls.filter(({ withdrawn }) => !withdrawn));
  for (const test of tests) {
    for (const event of events.filter((event) => !pairs.has(event))) {
      const call = [...free].find((call) => inTime(call, event) && test(call, event));
      if (call && free.delete(call)) pairs.set(event, call);
    }
  }
  return pairs;
}

/** The referee's seats are the true ones turned round the table by `turn`. */
function marksWith(truth: Truth, said: GameReport, turn: number) {
  const samePlayer = (
    call: { player?: number | null } | undefined,
    { player }: { player?: number },
  ): boolean =>
    typeof call?.player === 'number' && (call.player + turn) % truth.cardsLeft.length === player;
  const ofType = <Call extends { type: string }>(calls: Call[], type: string): Call[] =>
    calls.filter((call) => call.type === type);
  const events = truth.calls.filter(({ card }) => card);
  const calls = said.calls.filter(({ type }) => CARD_CALLS.includes(type));
  const pairs = paired(events, calls);
  const [laid, fouls] = [events.filter((event) => 'player' in event), ofType(events, 'foul')];
  const used = new Set(pairs.values());
  const isExcused = (call: ReportedCall): boolean =>
    accuses(call)
      ? fouls.some((foul) => inTime(call, foul))
      : !!call.withdrawn &&
        events.some((event) => inTime(call, event) && valuesRight(call, event) === 3);
  const extra = calls.filter((call) => !used.has(call) && !isExcused(call));
  const missed = events.filter((event) => pairs.get(event)?.card !== event.card);
  const miscredited = laid.filter((event) => !samePlayer(pairs.get(event), event));

  const [pauses, paused] = [ofType(truth.calls, 'pause'), ofType(said.calls, 'pause')];
  const unpaused = pauses.filter(
    (pause) => !paused.some((call) => !call.withdrawn && inTime(call, pause)),
  );
  const falsePauses = paused.filter(
    (call) => !pauses.some(({ t }) => call.t >= t && call.t < t + 3 * LATE),
  );
  const stalls = ofType(truth.calls, 'stall').filter(({ t, until = t }) => until - t >= LONG_STALL);
  const prompted = stalls.filter(({ t, until = t }) =>
    ofType(said.calls, 'stall').some((call) => call.t >= t && call.t <= until + 1),
  );
  const { result } = said;
  const won =
    result.type === 'win' &&
    samePlayer(result, truth.result) &&
    inTime(result, events[events.length - 1]);

  const listed = (
    what: string,
    all: { type: string; t: number; card?: string | null }[],
  ): string[] => all.map(({ type, card, t }) => `${t.toFixed(2)} s: ${what} ${type} ${card ?? ''}`);
  return {
    misses: [
      ...listed('missed', [...missed, ...unpaused]),
      ...listed(
        'wrong or no player for',
        miscredited.filter((event) => pairs.has(event)),
      ),
      ...listed('extra', [...extra, ...falsePauses]),
      ...(won ? [] : [`wrong or untimely result ${JSON.stringify(result)}`]),
    ],
    delays: laid.flatMap((event) => {
      const call = pairs.get(event);
      return call ? Math.max(0, Math.round(1000 * (call.t - event.t))) : [];
    }),
    counts: {
      events: events.length,
      right: events.length - missed.length,
      invented: extra.filter((call) => !accuses(call)).length,
      laid: laid.length,
      rightPlayer: laid.length - miscredited.length,
      noPlayer: laid.filter((event) => pairs.get(event)?.player === null).length,
      fouls: fouls.length,
      flagged: fouls.filter((foul) => pairs.has(foul)).length,
      called: fouls.filter((foul) => pairs.get(foul)?.type === 'foul').length,
      falseFouls: ofType(extra, 'foul').length,
      queries: ofType(extra, 'query').length,
      pauses: pauses.length,
      paused: pauses.length - unpaused.length,
      falsePauses: falsePauses.length,
      stalls: stalls.length,
      prompted: prompted.length,
      falseWins: ofType(said.calls, 'win').filter(
        (call) => call.withdrawn || !samePlayer(call, truth.result),
      ).length,
      rightWinner: +won,
    },
  };
}

export type Marks = ReturnType<typeof marksWith>;

/** Marks a refereed round against its truth, with the seats numbered in the way that fits best. */
export function markRound(truth: Truth, said: GameReport): Marks {
  const merit = ({ counts }: Marks): number => counts.rightPlayer + counts.rightWinner / 2;
  return truth.cardsLeft
    .map((_, turn) => marksWith(truth, said, turn))
    .reduce((best, marks) => (merit(marks) > merit(best) ? marks : best));
}
