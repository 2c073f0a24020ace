import { between, type Random } from './random';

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

/** How long the bot takes before its next look at the table. */
export const botDelay = (style: BotStyle, random: Random): number =>
  Math.round(style.paceMs * between(0.6, 1.4, random));
