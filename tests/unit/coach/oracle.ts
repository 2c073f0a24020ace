import fc from 'fast-check';
import { expect } from 'vitest';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { LAST_STALL_RULES, MAX_SIDE_PILE, maxHandicap } from '@/lib/games/speed';

/** The rule of Speed, written out again so that the coach is checked against something else. */
const RING = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK = `(${RING.join('|')})`;

export const nameOf = (card) => RING['A23456789TJQK'.indexOf(card[0])];
const rise = (laid, top) => (RING.indexOf(laid) - RING.indexOf(top) + 13) % 13;
const allowed = (laid, top, rules) =>
  [1, 12, ...(rules.equalRanks ? [0] : [])].includes(rise(laid, top));
export const isLegal = (card, top, rules) => allowed(nameOf(card), nameOf(top), rules);

/** The learner's draw pile with a `way` of 1, and the other player's with -1. */
export const drawn = (rules, way) => 20 - rules.sidePileSize + way * rules.handicap;

/** Checks each claim about the rules that the words make, and returns how many there were. */
export function expectTrue(words, rules) {
  const claims: [string, (first: string, second: string) => boolean][] = [
    [`${RANK} is one up from ${RANK}`, (laid, top) => rise(laid, top) === 1],
    [`${RANK} is one down from ${RANK}`, (laid, top) => rise(laid, top) === 12],
    [`${RANK} is next to ${RANK}`, (laid, top) => [1, 12].includes(rise(laid, top))],
    [`${RANK} is too far from ${RANK}`, (laid, top) => ![0, 1, 12].includes(rise(laid, top))],
    [`${RANK} goes on the ${RANK}`, (laid, top) => allowed(laid, top, rules)],
    ['no twins|twins don’t fit', () => !rules.equalRanks],
    ['twins are allowed|twins fit', () => rules.equalRanks],
    ['(nobody wins|nothing to flip)\\. it’s a draw', () => rules.lastStall === 'draw'],
    ['draw if level|level on cards', () => rules.lastStall === 'fewer-cards'],
    ['would help', () => rules.lastStall === 'reshuffle'],
    ['one up or one down|must be one rank', () => !rules.equalRanks],
    ['or a twin', () => rules.equalRanks],
    ['(gets|pile of) 0', () => false],
    ['four stacks|each side pile', () => rules.sidePileSize > 0],
    ['no side piles|two centre cards', () => rules.sidePileSize === 0],
    ['side pile (?:gets|of) (\\d+)', (size) => +size === rules.sidePileSize],
    ['(?:your|each) draw pile gets (\\d+)', (size) => +size === drawn(rules, 1)],
    ['(?:theirs|each draw pile) gets (\\d+)', (size) => +size === drawn(rules, -1)],
    ['you have no draw pile', () => drawn(rules, 1) === 0],
    ['they have none', () => drawn(rules, -1) === 0],
    ['and your draw pile', () => drawn(rules, 1) > 0],
    ['fewer cards wins', () => rules.lastStall === 'fewer-cards'],
    ['shuffle', () => rules.lastStall === 'reshuffle'],
    [
      `${RANK} takes ([^.]+)`,
      (top, list) =>
        `${list.match(new RegExp(RANK, 'g'))?.sort()}` ===
        `${RING.filter((laid) => allowed(laid, top, rules)).sort()}`,
    ],
  ];
  const verdicts = claims.flatMap(([pattern, holds]) =>
    [...words.toLowerCase().matchAll(new RegExp(pattern, 'g'))].map(([, a, b]) => holds(a, b)),
  );
  if (verdicts.includes(false)) expect.fail(`"${words}" is untrue of ${JSON.stringify(rules)}`);
  return verdicts.length;
}

export const anyCard = fc.constantFrom(...STANDARD_CARDS);
export const anySeed = fc.integer();
export const anyRules = fc.integer({ min: 0, max: MAX_SIDE_PILE }).chain((sidePileSize) =>
  fc.record({
    equalRanks: fc.boolean(),
    lastStall: fc.constantFrom(...LAST_STALL_RULES),
    sidePileSize: fc.constant(sidePileSize),
    handicap: fc.integer({
      min: -maxHandicap({ sidePileSize }),
      max: maxHandicap({ sidePileSize }),
    }),
    winsNeeded: fc.integer({ min: 1, max: 3 }),
  }),
);

export const forAll = (property, numRuns) => fc.assert(property, { seed: 5, numRuns });

/** A card lying clear and read for certain, at so many card lengths from the corner. */
export const glimpse = (face, x = 0, y = 0, changes = {}) => ({
  centre: { x: x * 100, y: y * 100 },
  size: 100,
  face,
  confidence: 0.999,
  suitConfidence: 0.999,
  covered: false,
  ...changes,
});
