import type { TakeBackCall } from './calls';

/** The players' names by seat. A missing one is "Player 1" and so on. */
export type Names = readonly string[];

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const seatName = (seat: number, names: Names): string =>
  names[seat]?.trim() || `Player ${seat + 1}`;

export const takeItBack = (seat: number | null, names: Names): string =>
  seat === null ? 'Take it back.' : `${seatName(seat, names)}, take it back.`;

export function takeBackWords<C>(
  { reason, card, seat }: TakeBackCall<C>,
  nameOf: (card: C) => string,
  names: Names,
): string {
  if (reason !== 'play' && reason !== 'flip') return 'Taken back. Play on.';
  const what = card ? `the ${nameOf(card)}` : 'a card';
  return seat === null
    ? `${capital(what)} was taken back.`
    : `${seatName(seat, names)} took back ${what}.`;
}
