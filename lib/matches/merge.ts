import type { Match } from './match';

/** The same text for the same value, whatever the order of its keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

const startsWith = (long: readonly unknown[], short: readonly unknown[]): boolean =>
  canonical(long.slice(0, short.length)) === canonical(short);

const longer = <List extends readonly unknown[]>(a: List, b: List): List =>
  b.length > a.length ? b : a;

/**
 * Two copies of one match as one, with all that either has appended. It is `ours` itself when
 * `theirs` adds nothing, and null when each was corrected in its own way.
 */
export function merged(ours: Match, theirs: Match): Match | null {
  if (canonical(ours.rules) !== canonical(theirs.rules)) return null;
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

/** The id of the nth differing copy of a match. */
export const copyId = (id: string, copy: number): string =>
  copy === 1 ? id : `${id.slice(0, 50)}-copy-${copy}`;
