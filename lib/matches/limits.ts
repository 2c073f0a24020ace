const MB = 1024 * 1024;

/** Far above real use: a game is about 50 log entries, 110 observations and 40 kB. */
export const LIMITS = {
  jsonBytes: 32 * MB,
  zipBytes: 1024 * MB,
  unpackedBytes: 1280 * MB,
  linkCharacters: 500_000,
  games: 1000,
  entriesPerGame: 5000,
  /** Log entries and observations, over all the games of a match. */
  events: 200_000,
  seats: 16,
  piles: 16,
  alternatives: 52,
  nameCharacters: 200,
  noteCharacters: 10_000,
  nesting: 32,
};

/** "740 kB", "12 MB", "1.3 GB" */
export function sizeWords(bytes: number): string {
  if (bytes < MB) return `${Math.ceil(bytes / 1024)} kB`;
  const [value, unit] = bytes < 1024 * MB ? [bytes / MB, 'MB'] : [bytes / 1024 / MB, 'GB'];
  return `${Number(value.toFixed(value < 100 ? 1 : 0))} ${unit}`;
}

export const countWords = (count: number): string => count.toLocaleString('en');
