import { between, seededRandom } from '../random';
import { BOT_STYLES, botDelay, type BotStyle } from '../speed/bots';
import { actOnRound, mustGoBackFirst, type HexalAction } from './actions';
import { hexalBotAction, seatView } from './bots';
import { hexalRules, type HexalRules } from './house-rules';
import { matches } from './legality';
import { dealRound, drawsOwed, isRoundStalled, targetOf, type Round } from './round';

/** From choosing a card to its touching the pile. Races and late cards happen in this time. */
const REACH_MS = 150;
const PLAYED_OVER = 0.25;

export interface RoundStep {
  t: number;
  action: HexalAction;
  before: Round;
  after: Round;
}

/** What the table has to do before anyone can play on. Null while play is open. */
export function choreOf(round: Round): HexalAction | null {
  if (round.outcome) return null;
  if (mustGoBackFirst(round)) return { type: 'take-back' };
  const seat = drawsOwed(round).findIndex((cards) => cards > 0);
  if (seat >= 0) return { type: 'refill', seat };
  if (round.pile.length === 0) return { type: 'turn' };
  return round.pause || isRoundStalled(round) ? { type: 'move-aside' } : null;
}

/** A whole seeded round between bots, with times. Most illegal cards are taken back. */
export function botRound(
  seed: number,
  rules: HexalRules = hexalRules(),
  styles: readonly BotStyle[] = [BOT_STYLES.casual],
): RoundStep[] {
  const random = seededRandom(~seed);
  const steps: RoundStep[] = [];
  let round = dealRound(seed, rules);
  const bots = round.hands.map((_, seat) => ({ seat, style: styles[seat % styles.length], at: 0 }));
  let now = 0;

  const step = (action: HexalAction, t: number): void => {
    now = Math.round(t);
    steps.push({ t: now, action, before: round, after: (round = actOnRound(round, action)) });
  };
  const waitFor = (action: HexalAction): void => {
    step(action, now + between(1000, 2500, random) / (action.type === 'refill' ? 3 : 1));
    for (const bot of bots) bot.at = now + botDelay(bot.style, random);
  };

  while (!round.outcome) {
    const bot = bots.reduce((first, other) => (other.at < first.at ? other : first));
    const t = Math.max(bot.at, now + 1);
    const chore = choreOf(round);
    if (chore && (t > now + REACH_MS || steps.at(-1)?.action.type !== 'play')) {
      waitFor(chore);
      continue;
    }
    const chosenOn = steps.findLast((earlier) => earlier.t <= t - REACH_MS)?.after ?? round;
    const view = { ...seatView(chosenOn, bot.seat), hand: round.hands[bot.seat], toDraw: 0 };
    const action = hexalBotAction(view, bot.style, random);
    bot.at = t + Math.max(REACH_MS, botDelay(bot.style, random));
    if (action?.type !== 'play') continue;
    const illegal = !matches(action.card, targetOf(round));
    step(action, t);
    if (illegal && random() >= PLAYED_OVER) waitFor({ type: 'take-back' });
  }
  return steps;
}
