import { BOT_STYLES, botDelay, type BotStyle } from '../games/bots';
import { oneByOne, type Action, type BotStep } from '../games/engine';
import type { Rules } from '../games/house-rules';
import { between, seededRandom } from '../games/random';
import { customsOf, gameOf, goesOn } from '../games/rules';
import { foldLog } from '../log/fold';
import { holdOn } from '../log/holds';
import { entriesBetween } from '../log/known-game';
import type { LogEntry } from '../log/log';

/** From choosing a card to its touching the pile. Races and late cards happen in this time. */
const REACH_MS = 150;
const PLAYED_OVER = 0.25;
/** The least and the most time that people take over each chore. */
const CHORE_MS: Record<string, [number, number]> = {
  flip: [2000, 7000],
  'last-stall': [4000, 12000],
  'take-back': [1500, 3000],
  refill: [333, 833],
};

/** A whole seeded game between bots, with times. Most illegal cards are taken back. */
export function botGame(
  seed: number,
  rules: Rules,
  styles: readonly BotStyle[] = [BOT_STYLES.brisk],
): BotStep[] {
  const { engine } = gameOf(rules);
  const random = seededRandom(~seed);
  const steps: BotStep[] = [];
  let position = engine.deal(seed, rules);
  const bots = position.hands.map((_, i) => ({ seat: i, style: styles[i % styles.length], at: 0 }));
  const { penaltyMs, turnMs, waitMs } = customsOf(rules);
  let now = 0;
  // A log takes longer than the game, so it is kept only where there are waits to count.
  const log: LogEntry[] | null = [penaltyMs, turnMs, ...waitMs].some(Boolean) ? [] : null;
  const freeAt = (seat: number): number => (log && holdOn(foldLog(rules, log), seat)?.until) ?? 0;

  const step = (action: Action, t: number): void => {
    const before = position;
    [now, position] = [Math.round(t), engine.act(before, action)];
    steps.push({ t: now, action, before, after: position });
    log?.push(...entriesBetween(log, before, position, now));
  };
  const waitFor = (action: Action): void => {
    const [low, high] = steps.length ? (CHORE_MS[action.type] ?? [1000, 2500]) : [2000, 3000];
    step(action, now + between(low, high, random));
    for (const bot of bots) bot.at = now + botDelay(bot.style, random);
  };

  while (!position.outcome) {
    const bot = bots.reduce((first, other) => (other.at < first.at ? other : first));
    const t = Math.max(bot.at, now + 1);
    const [chore, { piles, pause }] = [engine.chore(position), engine.view(position)];
    const onItsWay = pause && t <= now + REACH_MS && steps.at(-1)?.action.type === 'play';
    if (chore && !onItsWay) {
      waitFor(chore);
      continue;
    }
    const seen = steps.findLast((earlier) => earlier.t <= t - REACH_MS)?.after ?? position;
    const action = engine.bot(position, seen, bot.seat, bot.style, random);
    bot.at = t + Math.max(REACH_MS, botDelay(bot.style, random) / (action && !action.card ? 2 : 1));
    if (!action || (action.card && t < freeAt(bot.seat))) continue;
    const { card, pile = 0 } = action;
    const [first, ...run] = oneByOne(action);
    step(first, t);
    if (!card) continue;
    if (goesOn(card, piles[pile].at(-1)?.card, rules)) for (const next of run) step(next, t);
    else if (random() >= PLAYED_OVER) waitFor({ type: 'take-back', pile });
  }
  return steps;
}
