import { STANDARD_DECK } from '../../decks/standard/deck';
import type { Game } from '../game';
import { act } from './actions';
import { botAction, viewOf } from './bots';
import { SPEED_COURSE } from './coach/course';
import {
  areLater,
  cardsDealt,
  cardsInPlay,
  customs,
  DEFAULT_RULES,
  handSize,
  onRung,
  RULES_SCHEMA,
  rulesProblem,
  type HouseRules,
} from './house-rules';
import { SPEED_LAYOUTS } from './layout';
import { judgePlay } from './legality';
import { speedOdds } from './odds';
import { speedOffers } from './offers';
import { deal, flipsLeft, isStalled, topsOf, type SpeedPosition } from './position';
import { SPEED_PRESETS } from './presets';
import { isProvedStall, lastStallOutcome } from './stalls';
import { SPEED_REASONS, SPEED_WORDS } from './words';

export const SPEED: Game<HouseRules, SpeedPosition> = {
  id: 'speed',
  name: 'Speed',
  deck: STANDARD_DECK,
  players: { fewest: 2, most: 2 },
  rules: {
    schema: RULES_SCHEMA,
    defaults: DEFAULT_RULES,
    problem: rulesProblem,
    areLater,
    presets: SPEED_PRESETS,
    offers: speedOffers,
  },
  stored: { rules: 'rules', chairs: 'chairs' },

  piles: 2,
  cards: cardsInPlay,
  customs,
  deal(rules, opening) {
    // Whoever deals a bare centre and changes the setting has counted the opening cards into it.
    const counted =
      opening === 'bare' && ![0, DEFAULT_RULES.sidePileSize].includes(rules.sidePileSize);
    const sidePileSize = rules.sidePileSize - +counted;
    const cards = cardsDealt({ ...rules, sidePileSize });
    return { cards, sideCards: [sidePileSize, sidePileSize] };
  },
  handSize,
  onRung,

  judge: judgePlay,
  reasons: SPEED_REASONS,
  flips: { first: 'opening', later: 'side-pile' },
  afterStall: ({ sides, hands }, rules) =>
    sides.some((cards) => cards > 0)
      ? 'flip'
      : (lastStallOutcome(hands, rules) ??
        (rules.lastStall === 'turn-over' ? 'turn-over' : 'reshuffle')),
  provesStall: isProvedStall,
  endsByCount: ({ lastStall }) => lastStall === 'fewer-cards',
  canBeDrawn: true,

  layouts: SPEED_LAYOUTS,
  odds: speedOdds,
  words: SPEED_WORDS,
  engine: {
    deal,
    act,
    view: (game) => ({ ...game, stopped: game.faceDown.length > 0 }),
    turn: { type: 'flip' },
    chore(game) {
      if (game.faceDown.length > 0) return { type: 'flip' };
      return isStalled(game) ? { type: flipsLeft(game) > 0 ? 'flip' : 'last-stall' } : null;
    },
    bot: (game, seen, seat, style, random) =>
      botAction({ ...viewOf(game, seat), tops: topsOf(seen) }, style, random),
  },
  course: SPEED_COURSE,
  coaches: true,
};
