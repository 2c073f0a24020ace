import type { Card } from '../../decks/deck';
import type { BotStyle } from '../bots';
import { pick, type Random } from '../random';
import { mustGoBackFirst, type HexalAction } from './actions';
import { matches, playableCards } from './legality';
import { drawsOwed, targetOf, type Round } from './round';

/** All that a player can see, and so all that a bot is told. */
export interface SeatView {
  seat: number;
  hand: readonly Card[];
  /** Null while no card may be laid. */
  target: Card | null;
  toDraw: number;
}

export function seatView(round: Round, seat: number): SeatView {
  const held = mustGoBackFirst(round);
  return {
    seat,
    hand: round.hands[seat] ?? [],
    target: round.pause || held ? null : targetOf(round),
    toDraw: held ? 0 : (drawsOwed(round)[seat] ?? 0),
  };
}

/** The longest series of plays that this hand can make if nobody interferes. */
export function longestChain(hand: readonly Card[], target: Card | null): Card[] {
  let best: Card[] = [];
  for (const card of playableCards(hand, target)) {
    const others = hand.filter((held) => held !== card);
    const rest = longestChain(others, card);
    if (rest.length >= best.length) best = [card, ...rest];
    if (best.length === hand.length) break;
  }
  return best;
}

/** The card that the bot plays after one look at the table, if any. A refill is a chore. */
export function hexalBotAction(
  view: SeatView,
  style: BotStyle,
  random: Random,
): HexalAction | null {
  const { seat, hand, target } = view;
  const playable = random() < style.overlooks ? [] : playableCards(hand, target);
  if (playable.length === 0) return null;
  const misfits = random() < style.blunders ? hand.filter((card) => !matches(card, target)) : [];
  const card =
    pick(misfits, random) ??
    (style.plansRuns ? longestChain(hand, target)[0] : pick(playable, random));
  return card ? { type: 'play', seat, card } : null;
}
