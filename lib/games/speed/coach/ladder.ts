import type { RefereedGame } from '../../course';
import { LEVEL, moreHelp, rungFor, rungIn, type Rung } from '../../rung';
import { onRung, type HouseRules } from '..';
import { fairDeal, isFinished } from './fair-deal';

/** From the most help to none. */
export const STEPS: readonly Rung[] = [
  { ...LEVEL, turnSeconds: 10 },
  { ...LEVEL, waitSeconds: 5 },
  { ...LEVEL, waitSeconds: 3 },
  { ...LEVEL, handicap: 6 },
  { ...LEVEL, handicap: 3 },
  LEVEL,
];

/** A loser with so many cards left was well beaten. */
const CLEAR_CARDS = 6;
/** Beyond 30 cards to 10, the rival had better wait. */
const MOST_HANDICAP = 10;

export interface Step {
  way: 'up' | 'down';
  /** The learner's own. */
  rung: Rung;
  /** What it rests on: the last two games, or else the cards that the last one's loser had left. */
  twice: boolean;
  margin: number;
}

const rungOf = ({ rules, seat }: RefereedGame): Rung => rungFor(rungIn(rules as HouseRules), seat);

const hasWon = ({ sheet: { result }, seat }: RefereedGame): boolean | null =>
  result?.type === 'win' ? result.seat === seat : null;

/** Nothing is known of it when the players set the result, or the referee joined midway. */
const marginOf = ({ sheet: { result, counted, cardsLeft } }: RefereedGame): number =>
  counted && result?.reason !== 'agreed' ? Math.abs(cardsLeft[0] - cardsLeft[1]) : 0;

/**
 * The step that a learner's games against one rival call for, or null to stay. `games` come newest
 * first. Two who play level with no coach are left alone unless one is beaten both often and well.
 */
export function nextStep(games: readonly RefereedGame[], coached: boolean): Step | null {
  const [last, before] = games.filter(isFinished);
  const won = last ? hasWon(last) : null;
  if (won === null) return null;
  const [now, margin, rules] = [rungOf(last), marginOf(last), last.rules as HouseRules];
  const twice = !!before && hasWon(before) === won && moreHelp(rungOf(before), now) === 0;
  const clear = margin >= CLEAR_CARDS;
  if (!(coached || moreHelp(now) > 0 ? twice || clear : twice && clear)) return null;

  const leadsOn = (rung: Rung): boolean => (won ? moreHelp(now, rung) : moreHelp(rung, now)) > 0;
  const steps = STEPS.map((step) => rungIn(onRung(rules, step))).filter(leadsOn);
  const step = won ? steps.at(0) : steps.at(-1);
  if (!step) return null;
  // Between two deals, the players' own paces say more than the ladder does.
  const paced = { ...LEVEL, handicap: -(fairDeal(games, rules)?.handicap ?? 0) };
  const isDeal = [now, step].every(({ turnSeconds, waitSeconds }) => !turnSeconds && !waitSeconds);
  const fits = isDeal && leadsOn(paced) && paced.handicap > 1 && paced.handicap <= MOST_HANDICAP;
  return { way: won ? 'up' : 'down', rung: fits ? paced : step, twice, margin };
}
