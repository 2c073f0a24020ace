import type { Card } from '../../../decks/deck';
import { JOKER, rankOf, RANKS, STANDARD_CARDS, type Rank } from '../../../decks/standard/cards';
import { shuffled, type Random } from '../../random';
import { handSize, rankGap, type HouseRules, type SpeedPosition } from '..';
import { cardOf } from './ranks';

/** A position in ranks. Suits, order and the cards that don't matter are left to chance. */
export interface Sketch {
  tops: Rank[];
  /** The learner's cards that matter. */
  hand: Rank[];
  joker?: boolean;
  /** The hand is made up with cards that fit nothing, to this many or else until it is full. */
  handSize?: number;
  /** The ranks to make it up from. */
  spares?: readonly Rank[];
  /** Gives the learner a draw pile with these cards on top, first drawn first. */
  draws?: Rank[];
  /** The next flip, for each pile. Without it the side piles are used up. */
  flips?: Rank[];
  /** Cards that were played earlier, and lie under the first top. */
  buried?: Rank[];
  /** Ranks that will come to the top as the position is played. Spare cards don't fit them. */
  later?: Rank[];
  rivalHolds?: number;
}

const SPARE_DRAWS = 2;
const SIDE_CARDS = 5;

/** The other player is always stuck, so the learner can take their time. */
export function position(sketch: Sketch, rules: HouseRules, random: Random): SpeedPosition {
  const { tops, hand, spares = RANKS, draws, flips = [], later = [] } = sketch;
  const deck = shuffled(STANDARD_CARDS, random);
  const takeFirst = (wanted: (card: Card) => boolean): Card => {
    const index = deck.findIndex(wanted);
    if (index < 0) throw new RangeError('The deck has too few cards for this position.');
    return deck.splice(index, 1)[0];
  };
  const take = (rank: Rank): Card => takeFirst((card) => rankOf(card) === rank);
  const inPlay = [...tops, ...flips, ...later].map(cardOf);
  const idle = (count: number, ranks: readonly Rank[] = RANKS): Card[] =>
    Array.from({ length: count }, () =>
      takeFirst(
        (card) => ranks.includes(rankOf(card)) && inPlay.every((top) => rankGap(card, top) > 1),
      ),
    );

  const [piles, held, drawn, flipped] = [tops, hand, draws ?? [], flips].map((of) => of.map(take));
  const buried = (sketch.buried ?? []).map(take);
  if (sketch.joker) held.push(JOKER);
  const atMost = (cards = Infinity): number => Math.min(cards, handSize(rules));
  const hands = [
    shuffled([...held, ...idle(atMost(sketch.handSize) - held.length, spares)], random),
    idle(atMost(sketch.rivalHolds)),
  ];
  const drawPile = draws ? [...idle(SPARE_DRAWS), ...drawn.reverse()] : [];
  const sidePiles = tops.map((_, pile) =>
    flipped[pile] && rules.sidePileSize > 0
      ? [...deck.splice(0, Math.min(rules.sidePileSize, SIDE_CARDS) - 1), flipped[pile]]
      : [],
  );
  return {
    rules,
    seed: Math.floor(random() * 2 ** 31),
    hands,
    drawPiles: [drawPile, []],
    sidePiles,
    faceDown: [],
    mustSlap: [],
    piles: piles.map((top, pile) =>
      [...(pile ? [] : buried), top].map((card) => ({ card, seat: null })),
    ),
    outcome: null,
  };
}
