import type { Card } from '../cards';
import { between, pick, type Random } from '../random';
import type { Action } from './actions';
import { canRefill, topsOf, type Game } from './game';
import type { HouseRules } from './house-rules';
import { fits, rankGap } from './legality';
import { legalPlays, type Play, type Tops } from './stalls';

/** All that a player can see, and so all that a bot is told. */
export interface PlayerView {
  seat: number;
  hand: readonly Card[];
  tops: Tops;
  canRefill: boolean;
  rules: HouseRules;
}

export interface BotStyle {
  /** The usual time from one card to the next. */
  paceMs: number;
  /** The chance of missing every play on one look at the table. */
  overlooks: number;
  /** The chance that a card it lays is illegal. */
  blunders: number;
  /** It starts its longest run rather than any card that fits. */
  plansRuns: boolean;
}

export const BOT_STYLES = {
  gentle: { paceMs: 4000, overlooks: 0.3, blunders: 0, plansRuns: false },
  casual: { paceMs: 2000, overlooks: 0.15, blunders: 0, plansRuns: false },
  brisk: { paceMs: 1100, overlooks: 0.05, blunders: 0, plansRuns: true },
  furious: { paceMs: 650, overlooks: 0, blunders: 0, plansRuns: true },
} as const satisfies Record<string, BotStyle>;

export const viewOf = (game: Game, seat: number): PlayerView => ({
  seat,
  hand: game.hands[seat] ?? [],
  tops: topsOf(game),
  canRefill: canRefill(game, seat),
  rules: game.rules,
});

/** The longest series of plays that this hand can make if nobody interferes. */
export function longestRun(hand: readonly Card[], tops: Tops, rules: HouseRules): Play[] {
  let best: Play[] = [];
  for (const play of legalPlays(hand, tops, rules)) {
    const rest = longestRun(
      hand.filter((card) => card !== play.card),
      tops.map((top, pile) => (pile === play.pile ? play.card : top)),
      rules,
    );
    if (rest.length >= best.length) best = [play, ...rest];
  }
  return best;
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
  const plays = random() < style.overlooks ? [] : legalPlays(hand, tops, rules);
  if (view.canRefill && (plays.length === 0 || random() < 0.6)) return { type: 'refill', seat };
  if (plays.length === 0) return null;
  const blunder = random() < style.blunders ? pick(nearMisses(view), random) : undefined;
  const play =
    blunder ?? (style.plansRuns ? longestRun(hand, tops, rules)[0] : pick(plays, random));
  return play ? { type: 'play', seat, ...play } : null;
}

/** How long the bot takes before its next look at the table. */
export const botDelay = (style: BotStyle, random: Random): number =>
  Math.round(style.paceMs * between(0.6, 1.4, random));
