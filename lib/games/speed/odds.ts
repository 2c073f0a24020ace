import { JOKER, READ_CARDS, SUITS } from '../../decks/standard/cards';
import { MISCOUNT, withHand, type Odds, type Tally, type Way } from '../odds';
import { HAND_SIZES, handSize, type HouseRules } from './house-rules';
import { fits } from './legality';

/** Hands clog with cards that don't fit, so one play in ten ends in a stall even when both are full. */
const CLOGGED = 0.07;
/** Two tops take 16 of the 52 cards at most, and some of those have been played. */
const MISFITS = 0.72;
/**
 * How likely a draw pile is to go with so many cards left to play, for a hand of five. Fewer
 * means a late refill. The last is for any more, when the stack was no draw pile.
 */
const DRAWN_OUT = [0.04, 0.04, 0.06, 0.15, 0.4, 1, 0.12, 0.04];

/** How many jokers are in a deck that should have none. */
const LEFT_IN = 0.2;
const JOKER_PLACE = READ_CARDS.indexOf(JOKER);

function turned(tally: Tally, pile: number, first: boolean, stalled: number): Way[] {
  // Side piles that were centre piles are uneven, and the longer one goes on alone.
  const isAlone = !first && tally.sides[pile] > 0 && tally.sides[1 - pile] === 0;
  const owed = tally.owed === pile || isAlone ? null : 1 - pile;
  if (first) return [[{ ...tally, owed }, 1]];
  const sides = tally.sides.with(pile, Math.max(0, tally.sides[pile] - 1));
  const isOn = !tally.hands.includes(0);
  const due = tally.owed === pile ? 1 : tally.owed === null && isOn ? stalled : MISCOUNT * stalled;
  return [[{ ...tally, sides, owed }, due * (tally.sides[pile] > 0 ? 1 : 10 * MISCOUNT)]];
}

function drawnOut(hand: number, tally: Tally, seat: number, since: number): Way[] {
  const over = tally.hands[seat] + since - hand;
  const recounted = { ...withHand(tally, seat, hand - since), guessed: true };
  const anyTime = DRAWN_OUT[DRAWN_OUT.length - 1];
  // A guess is not borne out by going again, or a stack that comes and goes would prove itself.
  if (tally.guessed) return [tally, recounted].map((next) => [next, anyTime / 2]);
  return [
    [tally, DRAWN_OUT[Math.max(0, HAND_SIZES.usual + over)] ?? anyTime],
    [recounted, MISCOUNT / (1 + over ** 2)],
  ];
}

export const speedOdds = (rules: HouseRules): Odds => ({
  deck: READ_CARDS,
  judged: (card) => Math.floor(card / SUITS.length),
  copies: (card) => (card < JOKER_PLACE ? 1 : card > JOKER_PLACE ? 0 : rules.jokers ? 2 : LEFT_IN),
  fits: (card, top) => fits(READ_CARDS[card], READ_CARDS[top], rules),
  stuck: ({ hands }) =>
    CLOGGED + MISFITS ** hands.reduce((sum, cards) => sum + Math.min(cards, handSize(rules)), 0),
  turned,
  cleared: () => [],
  drawnOut: (...news) => drawnOut(handSize(rules), ...news),
});
