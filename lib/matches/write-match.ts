import { namesOf, type Match, type MatchHeader } from './match';
import { versionOf } from './version';

export const FORMAT = 'speed-referee-match';

/** Only a backup says which of this device's players each seat was. */
export function asFile({ endsChanged, ...match }: Match, forBackup = false) {
  const seats = forBackup ? match.seats : match.seats.map(({ name }) => ({ name }));
  return { format: FORMAT, version: versionOf(match), ...match, seats };
}

const lines = (items: readonly string[], indent: string): string =>
  items.length === 0
    ? '[]'
    : `[\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}]`;

/** The match file. One event a line, so that people and `diff` can read it. */
export function matchJson(match: Match, forBackup = false): string {
  const { games, ...header } = asFile(match, forBackup);
  const events = (list: readonly object[]) =>
    lines(
      list.map((event) => JSON.stringify(event)),
      '      ',
    );
  const written = games.map(
    ({ log, observations }) =>
      `{\n      "log": ${events(log)},\n      "observations": ${events(observations)}\n    }`,
  );
  return `${JSON.stringify(header, null, 2).slice(0, -2)},\n  "games": ${lines(written, '  ')}\n}\n`;
}

const NAME_CHARACTERS = 24;

/** Letters, digits and pictures of any script stay; whatever a file system might act on goes. */
const fileSafe = (name: string): string =>
  [
    ...name
      .normalize('NFC')
      .replace(/[^\p{L}\p{M}\p{N}\p{So}'_-]+/gu, ' ')
      .trim(),
  ]
    .slice(0, NAME_CHARACTERS)
    .join('')
    .trim() || 'player';

/** "2026-03-14 Sam v Ada", with no extension. Eight names would be too long for a file's. */
export function fileStem(match: MatchHeader): string {
  const [first, second, ...others] = namesOf(match).map(fileSafe);
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `${match.startedAt.slice(0, 10)} ${first} v ${second}${more}`;
}
