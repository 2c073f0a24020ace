import { STANDARD_CARDS, SUITS } from '../../decks/standard/cards';
import { MISCOUNT, withHand, type Odds, type Tally, type Way } from '../odds';
import { HAND_SIZE, type HouseRules } from './house-rules';
import { fits } from './legality';

/** Hands clog with cards that don't fit, so one play in ten ends in a stall even when both are full. */
const CLOGGED = 0.07;
/** Two tops take 16 of the 52 cards at most, and some of those have been played. */
const MISFITS = 0.72;
/**
 * How likely a draw pile is to go with so many cards left to play, against the usual five. Fewer
 * means a late refill. The last is for any more, when the stack was no draw pile.
 */
const DRAWN_OUT = [0.04, 0.04, 0.06, 0.15, 0.4, 1, 0.12, 0.04];

function turned(tally: Tally, pile: number, first: boolean, stalled: number): Way[] {
  const owed = tally.owed === pile ? null : 1 - pile;
  if (first) return [[{ ...tally, owed }, 1]];
  const sides = tally.sides.with(pile, Math.max(0, tally.sides[pile] - 1));
  const isOn = !tally.hands.includes(0);
  const due = tally.owed === pile ? 1 : tally.owed === null && isOn ? stalled : MISCOUNT * stalled;
  return [[{ ...tally, sides, owed }, due * (tally.sides[pile] > 0 ? 1 : 10 * MISCOUNT)]];
}

function drawnOut(tally: Tally, seat: number, since: number): Way[] {
  const left = tally.hands[seat] + since;
  const recounted = { ...withHand(tally, seat, HAND_SIZE - since), guessed: true };
  const anyTime = DRAWN_OUT[DRAWN_OUT.length - 1];
  // A guess is not borne out by going again, or a stack that comes and goes would prove itself.
  if (tally.guessed) return [tally, recounted].map((next) => [next, anyTime / 2]);
  return [
    [tally, DRAWN_OUT[left] ?? anyTime],
    [recounted, MISCOUNT / (1 + (left - HAND_SIZE) ** 2)],
  ];
}

export const speedOdds = (rules: HouseRules): Odds => ({
  deck: STANDARD_CARDS,
  judged: (card) => Math.floor(card / SUITS.length),
  fits: (card, top) => fits(STANDARD_CARDS[card], STANDARD_CARDS[top], rules),
  stuck: ({ hands }) =>
    CLOGGED + MISFITS ** hands.reduce((sum, cards) => sum + Math.min(cards, HAND_SIZE), 0),
  turned,
  cleared: () => [],
  drawnOut,
});
