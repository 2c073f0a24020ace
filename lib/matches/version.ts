import { JOKER } from '../decks/standard/cards';
import { gameOf } from '../games/rules';
import type { LogEntry } from '../log/log';
import type { Match } from './match';

/** The latest version of the match file. */
export const VERSION = 2;

/** The values in a log that version 1 lacks, and that no house rule has to be on for. */
const LATER_VALUES = new Set<unknown>([
  ...[JOKER, 'mark', 'joined', 'pile-covered', 'card-waits'],
  ...['flicker', 'shaking', 'glare', 'unreadable', 'no-sense'],
]);

const isLater = (entry: LogEntry): boolean =>
  Object.values(entry)
    .flat()
    .some((value) => LATER_VALUES.has(value));

/** The lowest version that can hold the match. An earlier release opens all that it can, and misreads nothing. */
export const versionOf = ({ rules, games, typedIn }: Match): number =>
  typedIn || gameOf(rules).rules.areLater?.(rules) || games.some(({ log }) => log.some(isLater))
    ? VERSION
    : 1;
