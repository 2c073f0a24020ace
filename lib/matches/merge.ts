import type { Match } from './match';
import { isSame } from './same';

const startsWith = (long: readonly unknown[], short: readonly unknown[]): boolean =>
  isSame(long.slice(0, short.length), short);

const longer = <List extends readonly unknown[]>(a: List, b: List): List =>
  b.length > a.length ? b : a;

/**
 * Two copies of one match as one, with all that either has appended. It is `ours` itself when
 * `theirs` adds nothing, and null when each was corrected in its own way.
 */
export function merged(ours: Match, theirs: Match): Match | null {
  if (!isSame(ours.rules, theirs.rules)) return null;
  const games = [...ours.games];
  for (const [i, their] of theirs.games.entries()) {
    const our = games[i] ?? their;
    if (!startsWith(our.log, their.log) && !startsWith(their.log, our.log)) return null;
    const log = longer(our.log, their.log);
    const observations = longer(our.observations, their.observations);
    games[i] = log === our.log && observations === our.observations ? our : { log, observations };
  }
  return games.every((game, i) => game === ours.games[i]) ? ours : { ...ours, games };
}

/** The first release could make a copy of a copy. */
const COPY = /(-copy-\d+)+$/;

export const isCopy = (id: string): boolean => COPY.test(id);

/** What the ids of every version of one match start with, on any device. */
export const familyOf = (id: string): string => id.replace(COPY, '').slice(0, 50);

/** The id of the nth differing version of a match. */
export const copyId = (id: string, copy: number): string => `${familyOf(id)}-copy-${copy}`;

/** A match was played once, however many versions it has. The first that was kept here counts. */
export function oneOfEach<Listed extends { id: string }>(matches: readonly Listed[]): Listed[] {
  const first = new Map<string, string>();
  for (const id of matches.map(({ id }) => id).sort())
    if (!first.has(familyOf(id))) first.set(familyOf(id), id);
  return matches.filter(({ id }) => first.get(familyOf(id)) === id);
}
