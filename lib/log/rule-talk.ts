import type { Rules } from '../games/house-rules';
import { customsOf, deckOf, gameOf } from '../games/rules';
import { cardCount, secondCount, type Names } from './phrases';

const seconds = (ms: number): string => secondCount(ms / 1000);

export const LEVEL_WORDS = "Full Speed: no turns, and an even deal. It's a race!";

/** The rule of the players' rung, in a child's words. Nothing when they play level. */
export function rungWords(
  rules: Rules,
  names: Names,
  cards = gameOf(rules).deal(rules).cards,
): string[] {
  const { turnMs, waitMs } = customsOf(rules);
  const [fewest, most] = [Math.min(...cards), Math.max(...cards)];
  const [light, heavy] = [fewest, most].map((count) => names[cards.indexOf(count)]);
  return [
    ...(turnMs
      ? [`Take turns, one card each. Can't play? After ${seconds(turnMs)}, you pass.`]
      : []),
    ...waitMs.flatMap((ms, seat) =>
      ms ? `${names[seat]} waits ${seconds(ms)} after each card, until I say go.` : [],
    ),
    ...(fewest < most
      ? [`${light} has only ${cardCount(fewest)} to play, and ${heavy} has ${most}.`]
      : []),
  ];
}

/** What the players hear before a match's first card. Under the usual rules, only a learner hears any. */
export function rulesAloud(
  { rules, names, coached }: { rules: Rules; names: Names; coached: readonly boolean[] },
  cards?: number[],
): string {
  const { penaltyMs } = customsOf(rules);
  const penalty = penaltyMs ? [`After a wrong card, wait ${seconds(penaltyMs)}.`] : [];
  const house = gameOf(rules).words.houseRules?.(rules) ?? [];
  const rung = rungWords(rules, names, cards);
  if (rung.length === 0 && coached.includes(true)) rung.push(LEVEL_WORDS);
  return [...house, ...penalty, ...rung].join(' ');
}

/** Whether each has the cards that are usual with this deck, of which jokers make more. */
export function isUsualDeal(rules: Rules, cards: readonly number[]): boolean {
  const { deal, rules: usual } = gameOf(rules);
  const more = (deckOf(rules).length - deckOf(usual.defaults).length) / cards.length;
  return cards.every((count) => count === deal(usual.defaults).cards[0] + more);
}
