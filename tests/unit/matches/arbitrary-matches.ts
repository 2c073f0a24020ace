import fc from 'fast-check';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { HEXAL_CARDS } from '@/lib/games/hexal';
import { houseRules, LAST_STALL_RULES } from '@/lib/games/speed';
import { correctionEntry, correctionProblem } from '@/lib/log';
import { botHexalMatch, botMatch } from './sample-matches';

const text = fc.string({ unit: 'binary', maxLength: 20 });
const card = fc.constantFrom(...STANDARD_CARDS, ...HEXAL_CARDS.slice(0, 52));
const call = fc.nat(40);
const side = fc.nat(1);
const kind = (type: string, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

const correction = fc.oneof(
  kind('card', { call, card }),
  kind('seat', { call, seat: side }),
  kind('as-flip', { call }),
  kind('as-play', { call, seat: side }),
  kind('insert', { before: fc.option(call), pile: side, card, seat: fc.option(side) }),
  kind('taken-back', { call }),
  kind('strike', { call }),
  kind('overrule', { call, note: text }),
  kind('hexal', { seat: fc.option(side) }),
  kind('confirm'),
  kind('mark', { as: fc.constantFrom('counted', 'friendly', 'void'), note: text }),
  kind('result', {
    outcome: fc.option(kind('win', { seat: side, reason: fc.constant('agreed') })),
  }),
);

const rules = fc.record({
  equalRanks: fc.boolean(),
  lastStall: fc.constantFrom(...LAST_STALL_RULES),
  handicap: fc.integer({ min: -5, max: 5 }),
});

const game = fc.record({
  seed: fc.nat(1000),
  corrections: fc.array(correction, { maxLength: 5 }),
  observations: fc.array(kind('landed', { t: fc.nat(), card: fc.option(card), visits: fc.nat(3) })),
});

/** Leaves out the corrections that make no sense. */
function played(
  { rules, games: [{ log: made }] },
  { corrections, observations },
  entries = Infinity,
) {
  const log = made.slice(0, entries);
  for (const correction of corrections) {
    if (!correctionProblem(rules, log, correction))
      log.push(correctionEntry(rules, log, correction));
  }
  return { log, observations };
}

const speedMatch = fc
  .tuple(text, text, rules, fc.array(game, { minLength: 1, maxLength: 3 }))
  .map(([near, far, changes, games]) => {
    const rules = houseRules(changes);
    return {
      ...botMatch(1, [near, far], rules),
      games: games.map((game) => played(botMatch(game.seed, [], rules), game)),
    };
  });

const six = (item) => fc.array(item, { minLength: 6, maxLength: 6 });
const deck = fc.record(
  {
    names: fc.record(
      { colour: six(text), shape: six(text), number: six(text) },
      { noNullPrototype: true },
    ),
    inks: six(fc.constantFrom('#00aa33', '#ff8800')),
  },
  { noNullPrototype: true },
);

/** Some rounds are cut short, since "Hexal" can be called only in an open one. */
const hexalMatch = fc
  .tuple(
    fc.array(text, { minLength: 2, maxLength: 8 }),
    fc.option(deck),
    game,
    fc.integer({ min: 2, max: 120 }),
  )
  .map(([names, deck, game, entries]) => {
    const match = botHexalMatch(game.seed, names);
    return { ...match, ...(deck && { deck }), games: [played(match, game, entries)] };
  });

/** Bots' matches of either game, with names in any script and corrections of every kind. */
export const anyMatch = fc.oneof(
  { arbitrary: speedMatch, weight: 2 },
  { arbitrary: hexalMatch, weight: 1 },
);
