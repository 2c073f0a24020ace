/** The players' names by seat. A missing one is "Player 1" and so on. */
export type Names = readonly string[];

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const seatName = (seat: number, names: Names): string =>
  names[seat]?.trim() || `Player ${seat + 1}`;

const [and, or] = (['conjunction', 'disjunction'] as const).map(
  (type) => new Intl.ListFormat('en-GB', { type }),
);

/** "a, b and c" */
export const allOf = (items: readonly string[]): string => and.format(items);

/** "a, b or c" */
export const eitherOf = (items: readonly string[]): string => or.format(items);

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

/** "five", but "15" */
export const inWords = (count: number): string => SMALL_NUMBERS[count] ?? `${count}`;

/** "one second", "three seconds" */
export const secondCount = (count: number): string =>
  `${inWords(count)} ${count === 1 ? 'second' : 'seconds'}`;

/** "1 card", "5 cards" */
export const cardCount = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;
