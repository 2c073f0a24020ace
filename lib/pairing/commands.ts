import * as z from 'zod/mini';
import { foldLog, isCardCall, type Correction, type Log } from '../log';
import { LIMITS } from '../matches/limits';
import { logEntry } from '../matches/log-schema';
import { isSame } from '../matches/same';
import { LONGEST_NAME } from '../players/players';
import type { Standing } from '../session/session';

/** A command that took more beats than this to arrive is dropped. */
const LATE_BEATS = 4;

const word = z.string().check(z.maxLength(64));
const count = z.int().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));

/** It is checked as the log entry that it would become. */
const correction = z.pipe(
  z.pipe(
    z.transform((given): unknown => ({ ...(given as object), kind: 'correction', id: 0, t: 0 })),
    logEntry,
  ),
  z.transform(({ kind, id, t, ...rest }: z.output<typeof logEntry>) => rest),
) as unknown as z.ZodMiniType<Correction>;

const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('correct'), correction }),
  z.object({ type: z.enum(['undo', 'redo', 'new-match', 'change-ends']) }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({
    type: z.literal('name'),
    place: count,
    name: z.string().check(z.maxLength(LONGEST_NAME)),
  }),
  z.object({
    type: z.literal('place'),
    handles: z
      .array(z.object({ x: share, y: share, moved: z.optional(z.boolean()) }))
      .check(z.maxLength(LIMITS.seats + LIMITS.piles)),
  }),
]);

/** What the remote was showing when the command was given. */
const seen = z.object({
  sitting: word,
  beat: count,
  match: count,
  games: count,
  entries: count,
  names: z.array(z.string()),
  endsChanged: z.boolean(),
});

export const toTable = z.discriminatedUnion('type', [
  z.object({ type: z.literal('joined') }),
  z.object({ type: z.literal('present'), screens: count }),
  z.object({
    type: z.literal('here'),
    screen: word,
    speaks: z.boolean(),
    picture: z.enum(['none', 'shown', 'aiming']),
  }),
  z.object({ type: z.literal('command'), id: word, seen, command }),
]);

export type Command = z.output<typeof command>;
export type Seen = z.output<typeof seen>;
export type Here = Extract<z.output<typeof toTable>, { type: 'here' }>;

/** The least that a screen is shown. */
export interface Shown extends Pick<Standing, 'match' | 'rules' | 'logs' | 'endsChanged'> {
  names: readonly string[];
}

export const seenIn = (shown: Shown, sitting: string, beat: number): Seen => ({
  sitting,
  beat,
  match: shown.match,
  games: shown.logs.length,
  entries: shown.logs.at(-1)?.length ?? 0,
  names: [...shown.names],
  endsChanged: shown.endsChanged,
});

/** What must be as it was for the command to mean the same. Other play may go on meanwhile. */
function subjectOf(given: Command, { rules }: Shown, log: Log): unknown {
  const { lines, piles, result, question, pause } = foldLog(rules, log);
  const corrections = log.filter(({ kind }) => kind === 'correction').length;
  if (given.type === 'undo' || given.type === 'redo') return corrections;
  const about = given.type === 'correct' ? given.correction : given;
  const id = 'call' in about ? about.call : 'before' in about ? about.before : null;
  if (id === null)
    return [corrections, piles.map((pile) => pile.at(-1)?.id), result, question?.id, pause?.id];
  const line = lines.find(({ call }) => call.id === id);
  const laid = line && isCardCall(line.call) && [line.call.card, line.call.seat];
  return [corrections, line?.status, line?.call.type, laid];
}

/** Why the command must not be obeyed now, or null. */
export function staleness(given: Command, then: Seen, now: Seen, shown: Shown): string | null {
  if (then.sitting !== now.sitting || now.beat - then.beat > LATE_BEATS)
    return 'That arrived too late, so nothing was changed.';
  if (given.type === 'pause' || given.type === 'place') return null;
  if (then.match !== now.match || then.games !== now.games)
    return 'Another game has begun, so nothing was changed.';
  if (given.type === 'name') return null;
  if (!isSame([then.names, then.endsChanged], [now.names, now.endsChanged]))
    return 'The players have changed, so nothing was changed.';
  const log = shown.logs.at(-1) ?? [];
  const [before, after] = [log.slice(0, then.entries), log].map((part) =>
    subjectOf(given, shown, part),
  );
  return isSame(before, after) ? null : 'That call has changed. Look again.';
}
