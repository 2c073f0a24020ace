import fc from 'fast-check';
import { expect } from 'vitest';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';

export { anyRules } from '../games/speed/any-rules';

/** The rules of Speed, written out again so that the coach is checked against something else. */
const RING = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK = `(${RING.join('|')}|joker)`;
const COUNTS = ['', 'one', ...RING.slice(1, 10)];
const COUNT = `(${COUNTS.slice(1).join('|')}|\\d+)`;
const countOf = (word) => (COUNTS.includes(word) ? COUNTS.indexOf(word) : +word);

export const nameOf = (card) => (card === 'joker' ? card : RING['A23456789TJQK'.indexOf(card[0])]);
const rise = (laid, top, { noWrap }) => {
  const apart = RING.indexOf(laid) - RING.indexOf(top);
  return !noWrap && Math.abs(apart) === 12 ? -Math.sign(apart) : apart;
};
function allowed(laid, top, rules) {
  if (top === 'joker' || laid === 'joker') return top === 'joker' || !!rules.jokers;
  return [1, -1, ...(rules.equalRanks ? [0] : [])].includes(rise(laid, top, rules));
}
export const isLegal = (card, top, rules) => allowed(nameOf(card), nameOf(top), rules);

export const held = (rules) => rules.handSize ?? 5;

/** The learner's draw pile with a `way` of 1, and the other player's with -1. */
export const drawn = (rules, way) =>
  (rules.jokers ? 26 : 25) - rules.sidePileSize - held(rules) + way * rules.handicap;

const compiled = {};

/** Checks each claim about the rules that the words make, and returns how many there were. */
export function expectTrue(words, rules) {
  const isFull = (count) => countOf(count) === held(rules);
  const claims: [string, (first: string, second: string) => boolean][] = [
    [`${RANK} is one up from ${RANK}`, (laid, top) => rise(laid, top, rules) === 1],
    [`${RANK} is one down from ${RANK}`, (laid, top) => rise(laid, top, rules) === -1],
    [`${RANK} is next to ${RANK}`, (laid, top) => Math.abs(rise(laid, top, rules)) === 1],
    [`${RANK} is too far from ${RANK}`, (laid, top) => Math.abs(rise(laid, top, rules)) > 1],
    [`${RANK} goes on the ${RANK}`, (laid, top) => allowed(laid, top, rules)],
    ['no twins|twins don’t fit', () => !rules.equalRanks],
    ['twins are allowed|twins fit', () => rules.equalRanks],
    ['(nobody wins|nothing to flip)\\. it’s a draw', () => rules.lastStall === 'draw'],
    ['draw if level|level on cards', () => rules.lastStall === 'fewer-cards'],
    ['would help', () => ['reshuffle', 'turn-over'].includes(rules.lastStall)],
    ['piles over|turned over', () => rules.lastStall === 'turn-over'],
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
    ['are wild|joker goes on anything|two jokers', () => !!rules.jokers],
    ['no jokers', () => !rules.jokers],
    ['anything goes on a joker', () => true],
    ['wheel|round the other way|going round|after the king|form a ring', () => !rules.noWrap],
    ['ace don’t meet|ace is low|lowest card', () => !!rules.noWrap],
    ['at a time', () => !rules.runs],
    ['one trip|a run of|whole run|with it!', () => !!rules.runs],
    ['slap', () => !!rules.slap],
    ['no cards left\\. \\w+ wins?|first, and you win|last card to win', () => !rules.slap],
    [`${COUNT} (?:cards )?is a full hand`, isFull],
    [`(?:back to|more than|hand of|each hold) ${COUNT}(?! rank)`, isFull],
    [`hold ${COUNT} (?:cards, with|again)`, isFull],
    [`never ${COUNT}!`, (count) => countOf(count) === held(rules) + 1],
    [`(?:costs|and wait) ${COUNT} second`, (wait) => countOf(wait) === rules.penaltySeconds],
    ['free', () => !rules.penaltySeconds],
    ['no turns', () => !rules.turnSeconds],
    [
      `take turns(?:[^]*after ${COUNT} second)?`,
      (wait) => (wait ? countOf(wait) === rules.turnSeconds : !!rules.turnSeconds),
    ],
    [
      `(you|they) wait ${COUNT} seconds? between`,
      (who, wait) => countOf(wait) * (who === 'you' ? 1 : -1) === rules.waitSeconds,
    ],
    [
      `${RANK} takes ([^.]+)`,
      (top, list) =>
        top === 'joker'
          ? list === 'any card'
          : `${list.match(new RegExp(RANK, 'g'))?.sort()}` ===
            `${[...RING, 'joker'].filter((laid) => allowed(laid, top, rules)).sort()}`,
    ],
  ];
  const verdicts = claims.flatMap(([pattern, holds]) =>
    [...words.toLowerCase().matchAll((compiled[pattern] ??= new RegExp(pattern, 'g')))].map(
      ([, a, b]) => holds(a, b),
    ),
  );
  if (verdicts.includes(false)) expect.fail(`"${words}" is untrue of ${JSON.stringify(rules)}`);
  return verdicts.length;
}

export const anyCard = fc.constantFrom(...STANDARD_CARDS, 'joker');
export const anySeed = fc.integer();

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
