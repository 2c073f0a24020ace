import { cardAt, type Spot } from '../../../coach/spots';
import type { Card } from '../../../decks/deck';
import { rankName } from '../../../decks/standard/card-names';
import { JOKER } from '../../../decks/standard/cards';
import { allOf, capital, inWords } from '../../../log/phrases';
import { distance } from '../../../vision/image/geometry';
import { handSize, legalPlays, longestRun, type HouseRules, type Play } from '..';
import { fittingWords, theRank } from './ranks';

/** The answer to "What can I play?". */
export interface HandAdvice {
  words: string;
  /** From left to right in the picture. Both are empty until the cards lie in two rows. */
  tops: Spot[];
  hand: Spot[];
  plays: Play[];
  run: Play[];
}

export const LAY_OUT = 'Lay your cards face up in a row, below the two middle cards.';
/** In card lengths: how much further apart the rows must be than they are crooked. */
const ROW_GAP = 0.35;

const leftToRight = (spots: Spot[]): Spot[] => spots.toSorted((a, b) => a.centre.x - b.centre.x);

/** Parts the cards into two rows, whichever way the camera is turned. The longer is the hand. */
function rowsOf(spots: readonly Spot[]): { tops: Spot[]; hand: Spot[] } | null {
  // So few cards make two rows in several ways, so they are taken to run across the picture.
  const pairs = spots.length > 4 ? spots.flatMap((a) => spots.map((b) => [a, b])) : [];
  const ways = pairs
    .filter(([a, b]) => a !== b)
    .map(([{ centre: a }, { centre: b }]) => ({
      x: (a.y - b.y) / distance(a, b),
      y: (b.x - a.x) / distance(a, b),
    }));
  let best: { tops: Spot[]; hand: Spot[]; gap: number } | null = null;
  for (const way of [{ x: 0, y: 1 }, ...ways]) {
    const depth = ({ centre }: Spot): number => centre.x * way.x + centre.y * way.y;
    const sorted = spots.toSorted((a, b) => depth(a) - depth(b));
    const depths = sorted.map(depth);
    for (const count of [1, 2].filter((tops) => tops < spots.length)) {
      const crooked = depths[count - 1] - depths[0] + (depths[spots.length - 1] - depths[count]);
      const gap = (depths[count] - depths[count - 1] - crooked) / sorted[0].size;
      if (gap <= (best?.gap ?? ROW_GAP)) continue;
      best = { tops: sorted.slice(0, count), hand: sorted.slice(count), gap };
    }
  }
  return best && { tops: leftToRight(best.tops), hand: leftToRight(best.hand) };
}

export const usesBothPiles = (run: Play[]): boolean => run.some(({ pile }) => pile !== run[0].pile);

function playWords(plays: Play[], run: Play[], tops: (Card | null)[]): string {
  const each = plays.flatMap(({ card, pile }) => {
    const top = tops[pile];
    return top ? `${theRank(card)} goes on ${theRank(top)}` : [];
  });
  const cards = run.map(({ card }) => rankName(card)).join(', ');
  const where = usesBothPiles(run) ? ', using both piles,' : '';
  const longest = run.length > 1 ? ` Your longest run${where} is ${cards}.` : '';
  return `${capital(allOf([...new Set(each)]))}.${longest}`;
}

/** Null while a card is still moving or under a hand. It names only cards that it has read. */
export function adviseOnHand(spots: readonly Spot[], rules: HouseRules): HandAdvice | null {
  const faceUp = spots.filter(({ face }) => face !== 'back');
  if (faceUp.some(({ state }) => state === 'settling')) return null;
  const rows = rowsOf(faceUp);
  const nothing = { tops: [], hand: [], plays: [], run: [] };
  if (!rows) return { ...nothing, words: LAY_OUT };
  if (rows.hand.length > handSize(rules)) {
    const most = inWords(handSize(rules));
    const words = `I see more than ${most} cards in your row. ${capital(most)} is a full hand.`;
    return { ...nothing, words };
  }

  const tops = rows.tops.map(cardAt);
  const hand = rows.hand.flatMap((spot) => cardAt(spot) ?? []);
  const [plays, run] = [legalPlays(hand, tops, rules), longestRun(hand, tops, rules)];
  const unread = faceUp.some((spot) => !cardAt(spot));
  const wanted = fittingWords(
    tops.filter((top) => top !== null),
    rules,
  );
  const sentences = [
    plays.length > 0 && playWords(plays, run, tops),
    unread && 'I can’t read the card marked with a question mark. Can you show me again?',
    !unread && plays.length === 0 && `None of these fits. You need ${wanted}.`,
    !rules.jokers && [...tops, ...hand].includes(JOKER) && 'No jokers in your game! Put it aside.',
    tops.length === 1 && 'I see only one middle card.',
  ];
  return { ...rows, plays, run, words: sentences.filter(Boolean).join(' ') };
}
