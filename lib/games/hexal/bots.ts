import { pick, type Random } from '../random';
import type { BotStyle } from '../speed/bots';
import { mustGoBackFirst, type HexalAction } from './actions';
import type { HexalCard } from './cards';
import { matches, playableCards } from './legality';
import { drawsOwed, targetOf, type Round } from './round';

/** All that a player can see, and so all that a bot is told. */
export interface SeatView {
  seat: number;
  hand: readonly HexalCard[];
  /** Null while no card may be laid. */
  target: HexalCard | null;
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
export function longestChain(hand: readonly HexalCard[], target: HexalCard | null): HexalCard[] {
  let best: HexalCard[] = [];
  for (const card of playableCards(hand, target)) {
    const others = hand.filter((held) => held !== card);
    const rest = longestChain(others, card);
    if (rest.length >= best.length) best = [card, ...rest];
    if (best.length === hand.length) break;
  }
  return best;
}

/** What the bot does after one look at the table. Null: it sees nothing to do. */
export function hexalBotAction(
  view: SeatView,
  style: BotStyle,
  random: Random,
): HexalAction | null {
  const { seat, hand, target } = view;
  if (view.toDraw > 0) return { type: 'refill', seat };
  const playable = random() < style.overlooks ? [] : playableCards(hand, target);
  if (playable.length === 0) return null;
  const misfits = random() < style.blunders ? hand.filter((card) => !matches(card, target)) : [];
  const card =
    pick(misfits, random) ??
    (style.plansRuns ? longestChain(hand, target)[0] : pick(playable, random));
  return card ? { type: 'play', seat, card } : null;
}
