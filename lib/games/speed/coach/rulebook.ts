import { capital, cardCount, inWords, secondCount } from '../../../log/phrases';
import type { DealPlace } from '../../tasks';
import { SPEED_REASONS } from '../words';
import { cardsDealt, handSize, type HouseRules } from '..';
import { takesWords } from './explanations';

// Speed's rules in words, for the sheet, the lessons, practice and the table. "You" is seat 0.

export const drawPileSizes = (rules: HouseRules): number[] =>
  cardsDealt(rules).map((cards) => cards - handSize(rules));

/** What is shuffled. */
export const deckWords = ({ jokers }: HouseRules): string =>
  jokers ? 'one deck with its two jokers' : 'one deck, no jokers';

/** How each part of the deal is made, in order. Parts that these rules leave empty are left out. */
export function dealWords(rules: HouseRules): [DealPlace, string][] {
  const [own, other] = drawPileSizes(rules);
  const theirs = other > 0 ? `Theirs gets ${other}.` : 'They have none.';
  const draws =
    own === other
      ? `Each draw pile gets ${cardCount(own)}.`
      : `Your draw pile gets ${cardCount(own)}. ${theirs}`;
  const undrawn = own > 0 ? '' : ` You have no draw pile. ${theirs}`;
  const parts: [DealPlace, string | false][] = [
    ['centre', 'Two cards go face down in the middle.'],
    ['side', rules.sidePileSize > 0 && `Each side pile gets ${cardCount(rules.sidePileSize)}.`],
    ['hand', `You each hold ${handSize(rules)} cards in your hand.${undrawn}`],
    ['draw', own > 0 && draws],
  ];
  return parts.flatMap(([place, words]) => (words ? [[place, words]] : []));
}

/** What lies in a row between the players. */
export const rowWords = ({ sidePileSize }: HouseRules): string =>
  sidePileSize > 0 ? 'four stacks' : 'two centre cards';

/** The dealt table, for someone who can't see its diagram. */
export function layoutWords(rules: HouseRules): string {
  const [near, far] = drawPileSizes(rules).map((size) =>
    size ? `a draw pile of ${size}` : 'no draw pile',
  );
  const row =
    rules.sidePileSize > 0
      ? `a side pile of ${rules.sidePileSize}, two single cards, and another side pile`
      : 'two single cards';
  const draws =
    near === far ? ` and ${near}` : `. The near one has ${near}, and the far one ${far}`;
  return `The deal, all face down. In a row between the players: ${row}. Each player has a hand of ${handSize(rules)}${draws}.`;
}

export const fitWords = ({ equalRanks }: HouseRules): string =>
  equalRanks ? 'one up, one down or a twin' : 'one up or one down';

export const fullHandWords = (rules: HouseRules): string =>
  `${capital(inWords(handSize(rules)))} cards is a full hand.`;

/** Empty when a foul costs nothing. */
export const penaltyWords = ({ penaltySeconds }: HouseRules): string =>
  penaltySeconds ? ` In a real game, a wrong card costs ${secondCount(penaltySeconds)}.` : '';

/** Goes before a lesson on drawing, when a handicap leaves the learner nothing to draw. */
export const pretendDrawWords = (rules: HouseRules): string =>
  drawPileSizes(rules)[0] > 0 ? '' : 'You have no draw pile in your game, so let’s pretend. ';

const LAST_STALLS: Record<HouseRules['lastStall'], string> = {
  draw: 'Nobody wins. It’s a draw.',
  reshuffle: 'Shuffle the middle cards and deal them again. It’s a draw only if none would help.',
  'turn-over':
    'Turn the middle piles over and flip from them. It’s a draw only if none would help.',
  'fewer-cards': 'The player with fewer cards wins. It’s a draw if level.',
};

/** What a stall means, under these rules, once there is nothing left to flip. */
export const lastStallWords = ({ lastStall }: HouseRules): string =>
  `Both stuck with nothing to flip? ${LAST_STALLS[lastStall]}`;

/** How a game that was dealt without side piles comes by them. */
const FIRST_SIDE_PILES: Partial<typeof LAST_STALLS> = {
  reshuffle: 'A shuffle deals two middle cards, and the rest as side piles. Flip from those first.',
  'turn-over': 'Middle piles that were turned over are side piles. Flip from those first.',
};

function waitWords({ waitSeconds = 0 }: HouseRules): string | false {
  const wait = secondCount(Math.abs(waitSeconds));
  return waitSeconds !== 0 && `${waitSeconds > 0 ? 'You' : 'They'} wait ${wait} between cards.`;
}

/** The rules of play, each with its heading. */
export function playWords(rules: HouseRules): [title: string, words: string][] {
  const {
    equalRanks,
    sidePileSize,
    lastStall,
    jokers = false,
    turnSeconds,
    penaltySeconds,
  } = rules;
  const flip =
    sidePileSize > 0
      ? 'Flip a card from each side pile onto the middle pile beside it.'
      : (FIRST_SIDE_PILES[lastStall] ?? false);
  const full = inWords(handSize(rules));
  const penalty = penaltySeconds ? `, and wait ${secondCount(penaltySeconds)}` : '';
  const all: [string, string | false][] = [
    turnSeconds
      ? [
          'Take turns.',
          `Play on either middle pile. After ${secondCount(turnSeconds)}, a turn is passed.`,
        ]
      : ['No turns.', 'Play on either middle pile, as fast as you can.'],
    ['Slow down.', waitWords(rules)],
    [`Play ${fitWords(rules)}.`, `${takesWords('7H', rules)} Suits don’t matter.`],
    rules.noWrap
      ? ['Ace is low.', `King and ace don’t meet. ${takesWords('AS', rules)}`]
      : ['Round the wheel.', takesWords('AS', rules)],
    [
      equalRanks ? 'Twins fit.' : 'No twins.',
      `A card ${equalRanks ? 'may' : 'can’t'} go on one of its own rank.`,
    ],
    [
      'Jokers are wild.',
      jokers && `${SPEED_REASONS.legal.wild} ${SPEED_REASONS.legal['on-joker']}`,
    ],
    rules.runs ? ['A run', 'may go down in one trip.'] : ['One at a time,', 'even in a run.'],
    [
      `Back to ${full}.`,
      drawPileSizes(rules)[0] > 0
        ? `Draw as you play. Never hold more than ${full}.`
        : `They draw as they play, and never hold more than ${full}.`,
    ],
    ['Both stuck?', flip],
    [
      'Wrong card?',
      penalty
        ? `Take it back${penalty}. A card that loses a race goes back with no wait.`
        : 'Take it back. So does the slower of two cards, if it no longer fits.',
    ],
  ];
  return all.flatMap(([title, words]) => (words ? [[title, words]] : []));
}

/** Follows "Play all your cards first,". */
export function winWords(rules: HouseRules): string {
  const from = drawPileSizes(rules)[0] > 0 ? 'your hand and your draw pile' : 'your hand';
  const match =
    rules.winsNeeded > 1 ? ` The first to win ${rules.winsNeeded} games takes the match.` : '';
  const slap = rules.slap ? ' Then slap the piles: the first to slap with no cards wins.' : '';
  return `from ${from}.${slap} ${lastStallWords(rules)}${match}`;
}
