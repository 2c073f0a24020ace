import type { Card } from '../../decks/deck';
import type { BotStyle } from '../bots';
import type { Action } from '../engine';
import { pick, type Random } from '../random';
import type { HouseRules } from './house-rules';
import { fits, rankGap } from './legality';
import { canRefill, maySlap, topsOf, type SpeedPosition } from './position';
import { legalPlays, without, type Play, type Tops } from './stalls';

/** All that a player can see, and so all that a bot is told. */
export interface PlayerView {
  seat: number;
  hand: readonly Card[];
  tops: Tops;
  canRefill: boolean;
  maySlap?: boolean;
  rules: HouseRules;
}

export const viewOf = (game: SpeedPosition, seat: number): PlayerView => ({
  seat,
  hand: game.hands[seat] ?? [],
  tops: topsOf(game),
  canRefill: canRefill(game, seat),
  maySlap: maySlap(game, seat),
  rules: game.rules,
});

/** The longest series of plays that this hand can make if nobody interferes. */
export function longestRun(hand: readonly Card[], tops: Tops, rules: HouseRules): Play[] {
  let best: Play[] = [];
  for (const play of legalPlays(hand, tops, rules)) {
    const rest = longestRun(
      without(hand, [play.card]),
      tops.map((top, pile) => (pile === play.pile ? play.card : top)),
      rules,
    );
    if (rest.length >= best.length) best = [play, ...rest];
    if (best.length === hand.length) break;
  }
  return best;
}

/** The start of the longest run, with as much of it as the rules let go down in the same trip. */
export function bestTrip({ hand, tops, rules }: PlayerView): (Play & { run?: Card[] }) | undefined {
  const [first, ...rest] = longestRun(hand, tops, rules);
  const run = rest.filter(({ pile }) => pile === first.pile).map(({ card }) => card);
  return rules.runs && run.length > 0 ? { ...first, run } : first;
}

/** People's fouls are mostly near misses. */
const nearMisses = ({ hand, tops, rules }: PlayerView): Play[] =>
  hand.flatMap((card) =>
    tops.flatMap((top, pile) =>
      top && !fits(card, top, rules) && rankGap(card, top) <= 3 ? { card, pile } : [],
    ),
  );

/** What the bot does after one look at the table. Null: it sees nothing to do. */
export function botAction(view: PlayerView, style: BotStyle, random: Random): Action | null {
  const { seat, hand, tops, rules } = view;
  if (view.maySlap) return { type: 'slap', seat };
  const plays = random() < style.overlooks ? [] : legalPlays(hand, tops, rules);
  if (view.canRefill && (plays.length === 0 || random() < 0.6)) return { type: 'refill', seat };
  if (plays.length === 0) return null;
  const blunder = random() < style.blunders ? pick(nearMisses(view), random) : undefined;
  const play = blunder ?? (style.plansRuns ? bestTrip(view) : pick(plays, random));
  return play ? { type: 'play', seat, ...play } : null;
}
