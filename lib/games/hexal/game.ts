import { HEXAL_DECK } from '../../decks/hexal/deck';
import type { Game } from '../game';
import { actOnRound, choreOf } from './actions';
import { hexalBotAction, seatView } from './bots';
import { HEXAL_COURSE } from './coach/course';
import {
  DEFAULT_HEXAL_RULES,
  HEXAL_HAND,
  HEXAL_SCHEMA,
  hexalRulesProblem,
  MAX_PLAYERS,
  MIN_PLAYERS,
  STACK_SIZE,
  type HexalRules,
} from './house-rules';
import { HEXAL_LAYOUTS } from './layout';
import { judgeMatch } from './legality';
import { countHands, uncredited } from './legs';
import { hexalOdds } from './odds';
import { dealRound, drawsOwed, type Round } from './round';
import { HEXAL_REASONS, HEXAL_WORDS } from './words';

export const HEXAL: Game<HexalRules, Round> = {
  id: 'hexal',
  name: 'Hexal Speed',
  deck: HEXAL_DECK,
  players: { fewest: MIN_PLAYERS, most: MAX_PLAYERS },
  rules: { schema: HEXAL_SCHEMA, defaults: DEFAULT_HEXAL_RULES, problem: hexalRulesProblem },
  stored: { rules: 'hexalRules', chairs: 'hexalChairs' },

  piles: 1,
  deal: ({ players }) => ({ cards: Array<number>(players).fill(STACK_SIZE), sideCards: [0] }),
  handSize: () => HEXAL_HAND,

  judge: judgeMatch,
  reasons: HEXAL_REASONS,
  flips: { first: 'target', later: 'target' },
  afterStall: () => 'new-target',
  canBeDrawn: false,
  pauses: { after: HEXAL_HAND, count: countHands, uncredited },

  layouts: HEXAL_LAYOUTS,
  odds: hexalOdds,
  words: HEXAL_WORDS,
  engine: {
    deal: dealRound,
    act: actOnRound,
    view: (round) => ({
      piles: [round.pile],
      drawPiles: round.stacks,
      stopped: round.pile.length === 0 || !!round.pause,
      pause: round.pause && { seat: round.pause.seat, draws: drawsOwed(round) },
    }),
    turn: { type: 'turn' },
    chore: choreOf,
    bot: ({ hands }, seen, seat, style, random) =>
      hexalBotAction({ ...seatView(seen, seat), hand: hands[seat] }, style, random),
  },
  course: HEXAL_COURSE,
  coaches: false,
};
