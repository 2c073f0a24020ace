import { between, seededRandom } from '../random';
import { act, type Action } from './actions';
import { BOT_STYLES, botAction, botDelay, viewOf, type BotStyle } from './bots';
import { deal, flipsLeft, isStalled, topsOf, type Game } from './game';
import { DEFAULT_RULES, type HouseRules } from './house-rules';
import { fits } from './legality';

/** From choosing a card to its touching the pile. Races happen in this time. */
const REACH_MS = 150;
const PLAYED_OVER = 0.25;

export interface Step {
  t: number;
  action: Action;
  before: Game;
  after: Game;
}

/** A whole seeded game between two bots, with times. Most illegal cards are taken back. */
export function botGame(
  seed: number,
  rules: HouseRules = DEFAULT_RULES,
  styles: readonly BotStyle[] = [BOT_STYLES.brisk, BOT_STYLES.brisk],
): Step[] {
  const random = seededRandom(~seed);
  const steps: Step[] = [];
  const bots = styles.map((style, seat) => ({ style, seat, next: 0 }));
  let game = deal(seed, rules);
  let now = 0;

  const step = (action: Action, t: number): void => {
    now = Math.round(t);
    steps.push({ t: now, action, before: game, after: (game = act(game, action)) });
  };
  const pauseFor = (action: Action, low: number, high: number): void => {
    step(action, now + between(low, high, random));
    for (const bot of bots) bot.next = now + botDelay(bot.style, random);
  };

  while (!game.outcome) {
    if (game.faceDown.length > 0) pauseFor({ type: 'flip' }, 2000, 3000);
    else if (isStalled(game)) {
      if (flipsLeft(game) > 0) pauseFor({ type: 'flip' }, 2000, 7000);
      else pauseFor({ type: 'last-stall' }, 4000, 12000);
    } else {
      const bot = bots.reduce((first, other) => (other.next < first.next ? other : first));
      const t = Math.max(bot.next, now + 1);
      const chosenOn = steps.findLast((earlier) => earlier.t <= t - REACH_MS)?.after ?? game;
      const view = { ...viewOf(game, bot.seat), tops: topsOf(chosenOn) };
      const action = botAction(view, bot.style, random);
      const delay = botDelay(bot.style, random);
      bot.next = t + Math.max(REACH_MS, action?.type === 'refill' ? delay / 2 : delay);
      if (!action) continue;
      const illegal =
        action.type === 'play' && !fits(action.card, topsOf(game)[action.pile], rules);
      step(action, t);
      if (illegal && random() >= PLAYED_OVER) {
        pauseFor({ type: 'take-back', pile: action.pile }, 1500, 3000);
      }
    }
  }
  return steps;
}
