import * as z from 'zod/mini';
import { RANKS, rankOf, READ_CARDS, STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { STANDARD_DECK as deck } from '@/lib/decks/standard/deck';
import { winsProblem } from '@/lib/games/house-rules';
import { seededRandom, shuffled } from '@/lib/games/random';
import { note, right, wrong } from '@/lib/games/replies';

/** Zigzag: odd on even and even on odd, on one pile. When nobody can play, it is a draw. */
const isOdd = (card) => RANKS.indexOf(rankOf(card)) % 2 === 0;
const fits = (card, top) => isOdd(card) !== isOdd(top);
const playable = ({ hands, pile }, seat) =>
  pile.length > 0 ? hands[seat].find((card) => fits(card, pile.at(-1).card)) : undefined;
const isStalled = (position) => position.hands.every((_, seat) => !playable(position, seat));
const DRAW = { type: 'draw', reason: 'stalled' };

function act(position, { type, seat, card }) {
  const { hands, pile, first } = position;
  const top = pile.at(-1);
  if (type === 'open') return { ...position, pile: [{ card: first, seat: null }] };
  if (type === 'give-up') return { ...position, outcome: DRAW };
  if (type === 'take-back') {
    const hand = [...hands[top.seat], top.card];
    return { ...position, hands: hands.with(top.seat, hand), pile: pile.slice(0, -1) };
  }
  const hand = hands[seat].filter((held) => held !== card);
  const out = hand.length === 0 && fits(card, top.card);
  return {
    ...position,
    hands: hands.with(seat, hand),
    pile: [...pile, { card, seat }],
    outcome: out ? { type: 'win', seat, reason: 'out' } : null,
  };
}

export const ZIGZAG = {
  id: 'zigzag',
  name: 'Zigzag',
  deck,
  players: { fewest: 2, most: 2 },
  rules: {
    schema: z.object({ cardsEach: z.int(), winsNeeded: z.int() }),
    defaults: { cardsEach: 3, winsNeeded: 1 },
    problem: (rules) => (rules.cardsEach > 0 ? winsProblem(rules) : 'Deal each player a card.'),
  },
  stored: { rules: 'zigzagRules', chairs: 'zigzagChairs' },
  piles: 1,
  deal: ({ cardsEach }) => ({ cards: [cardsEach, cardsEach], sideCards: [0] }),
  handSize: ({ cardsEach }) => cardsEach,
  judge: (card, top) =>
    fits(card, top)
      ? { legal: true, reason: 'zigzags', gap: 1 }
      : { legal: false, reason: 'no-zigzag', gap: 2 },
  reasons: {
    legal: { zigzags: 'One is odd and one is even.' },
    illegal: { 'no-zigzag': 'Both are odd, or both even.' },
  },
  flips: { first: 'opening', later: 'opening' },
  afterStall: () => DRAW,
  canBeDrawn: true,
  layouts: {
    movesAside: false,
    handles: 1,
    byHand: (piles) => ({ piles, sides: [null] }),
    guesses: () => [],
  },
  odds: () => ({
    deck: READ_CARDS,
    judged: (card) => Math.floor(card / 4),
    fits: (card, top) => fits(READ_CARDS[card], READ_CARDS[top]),
    stuck: ({ hands }) => 0.01 + 0.5 ** (hands[0] + hands[1]),
    turned: (tally, _, first) => (first ? [[tally, 1]] : []),
    cleared: () => [],
    drawnOut: (tally) => [[tally, 1]],
  }),
  words: {
    game: 'hand',
    flip: 'starter',
    aFlip: 'the starter',
    pile: () => 'the heap',
    ready: 'Turn the starter.',
    sought: 'starter',
    laid: ({ card }) => (isOdd(card) ? 'Zig' : 'Zag'),
    check: () => 'Count it.',
    accusedSeat: 0,
  },
  engine: {
    deal(seed, rules) {
      const cards = shuffled(STANDARD_CARDS, seededRandom(seed));
      const hands = [0, 1].map(() => cards.splice(0, rules.cardsEach));
      return { rules, seed, hands, first: cards[0], pile: [], outcome: null };
    },
    act,
    view: ({ pile }) => ({ piles: [pile], drawPiles: [[], []], stopped: pile.length === 0 }),
    turn: { type: 'open' },
    chore(position) {
      if (position.pile.length === 0) return { type: 'open' };
      return isStalled(position) ? { type: 'give-up' } : null;
    },
    bot(position, seen, seat) {
      const card = playable({ ...position, pile: seen.pile }, seat);
      return card ? { type: 'play', seat, card } : null;
    },
  },
  course: {
    path: '/learn/zigzag/',
    titles: { '': 'Zigzag', practice: 'Practice', progress: 'Progress', rules: 'Rules' },
    lessons: [],
    mistakes: { level: { name: 'No zigzag', line: 'Odd goes on even.', drill: '' } },
    hint(position) {
      const card = playable(position, 0);
      return { move: card ? { type: 'play', card, pile: 0 } : { type: 'stuck' }, words: '' };
    },
    judge(position, { card }) {
      if (!card) return note('Wait.');
      if (!fits(card, position.pile.at(-1).card)) return wrong('level', 'That is no zigzag.');
      return { ...right('Good.'), after: act(position, { type: 'play', seat: 0, card }) };
    },
    isStuck: (position, seat) => !playable(position, seat),
    props: ['sides', 'rival'],
    go: 'Zigzag!',
    sequel: (position, { said }) =>
      isStalled(position) ? { said, after: act(position, { type: 'give-up' }) } : { said },
    news: (_, { nameOf }, seat) => note(`${nameOf(seat)} played.`),
  },
  coaches: false,
};

/** As much of its screens as the practice table draws. */
export const ZIGZAG_SCREENS = {
  bare: 'empty',
  turn: 'Start!',
  pileNames: () => ['The heap'],
  Middle: ({ children }) => children,
};
