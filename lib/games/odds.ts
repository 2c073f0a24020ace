/** How the cards that nobody can see stand, in one story of a game. */
export interface Tally {
  /** By seat: the cards that can be played before a pause, and those that come after one. */
  hands: readonly number[];
  stacks: readonly number[];
  /** By pile: the cards that can still be turned onto it. */
  sides: readonly number[];
  /** The pile that has yet to get its half of a flip. */
  owed: number | null;
  /** The counts are not what the deal and the cards since make them, so they can name no winner. */
  guessed: boolean;
}

/** One way that things may go, and its chance. */
export type Way = [tally: Tally, chance: number];

/** All that the decoder knows of a game: what can happen, and how likely it is. A card is its place in `deck`. */
export interface Odds {
  /** In the order of the reader's heads: the last head's value changes fastest. */
  deck: readonly string[];
  /** The same for cards that the rules don't tell apart. */
  judged(card: number): number;
  /** How many of this card to expect, in a deck that has not one of each. */
  copies?(card: number): number;
  fits(card: number, top: number): boolean;
  /** The chance that nobody can play, at a moment when nothing else says so. */
  stuck(tally: Tally): number;
  /** A card is turned onto a pile. `stalled` is the chance of a stall, given the quiet before it. */
  turned(tally: Tally, pile: number, first: boolean, stalled: number): Way[];
  /** A pile's place is bare. `last` laid its top card. */
  cleared(tally: Tally, last: number | null, stalled: number): Way[];
  /** A seat's draw pile went, and that seat has played so many cards since. */
  drawnOut(tally: Tally, seat: number, since: number): Way[];
}

/** That a count is out by one for no reason that was seen: a misdeal, or a card that fell off the table. */
export const MISCOUNT = 0.003;

export const withHand = (tally: Tally, seat: number, cards: number): Tally => ({
  ...tally,
  hands: tally.hands.with(seat, Math.max(0, cards)),
});

export const isOut = ({ hands, stacks }: Tally, seat: number): boolean =>
  hands[seat] === 0 && stacks[seat] === 0;
