import { isOut, MISCOUNT, withHand, type Odds, type Tally, type Way } from '../odds';
import { HEXAL_CARDS } from '../../decks/hexal/cards';
import { cardsToDraw, type HexalRules } from './house-rules';
import { matches } from './legality';

/** Five values in six differ, for each of three attributes. */
const MISFITS = (5 / 6) ** 3;
/** That everybody overlooks the cards that match. */
const OVERLOOKED = 0.002;
/** That a hand which the count doesn't empty was empty, for each card that it is short by. */
const UNCOUNTED = 0.05;
/** That a target is turned onto the old pile, or that its going was missed. */
const LEFT_THERE = 0.01;

function refilled(tally: Tally, rules: HexalRules): Tally {
  const draws = tally.hands.map((hand, seat) => cardsToDraw(hand, tally.stacks[seat], rules));
  return {
    ...tally,
    hands: tally.hands.map((hand, seat) => hand + draws[seat]),
    stacks: tally.stacks.map((stack, seat) => stack - draws[seat]),
  };
}

export function hexalOdds(rules: HexalRules): Odds {
  const after = (tally: Tally): Tally =>
    tally.hands.some((_, seat) => isOut(tally, seat)) ? tally : refilled(tally, rules);

  /** The pile is moved aside in a pause or a stall, which mends a card that was missed. */
  function cleared(tally: Tally, last: number | null, stalled: number): Way[] {
    if (tally.hands.includes(0)) return [[after(tally), 1]];
    const ways: Way[] = [[tally, Math.max(stalled, MISCOUNT)]];
    if (last === null) return ways;
    const short = tally.hands[last];
    const emptied = withHand(tally, last, 0);
    const guessed = tally.guessed || short > 1 || isOut(emptied, last);
    return [...ways, [after({ ...emptied, guessed }), UNCOUNTED ** short + MISCOUNT]];
  }

  return {
    deck: HEXAL_CARDS,
    judged: (card) => card,
    fits: (card, top) => matches(HEXAL_CARDS[card], HEXAL_CARDS[top]),
    stuck: ({ hands }) => OVERLOOKED + MISFITS ** hands.reduce((sum, cards) => sum + cards),
    // On a pile that seems to be still there, it was moved aside unseen.
    turned: (tally, _, first, stalled) =>
      first
        ? [[tally, 1]]
        : cleared(tally, null, stalled).map(([next, chance]) => [next, LEFT_THERE * chance]),
    cleared,
    drawnOut: (tally) => [[tally, 1]],
  };
}
