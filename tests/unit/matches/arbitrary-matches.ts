import fc from 'fast-check';
import { DECK } from '@/lib/games/cards';
import { houseRules, LAST_STALL_RULES } from '@/lib/games/speed';
import { correctionEntry, correctionProblem } from '@/lib/referee';
import { botMatch } from './sample-matches';

const text = fc.string({ unit: 'binary', maxLength: 20 });
const card = fc.constantFrom(...DECK);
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
  kind('confirm'),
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

/** Matches of up to three bots' games, with names in any script and corrections of every kind. */
export const anyMatch = fc
  .tuple(text, text, rules, fc.array(game, { minLength: 1, maxLength: 3 }))
  .map(([near, far, changes, games]) => {
    const rules = houseRules(changes);
    return {
      ...botMatch(1, [near, far], rules),
      games: games.map(({ seed, corrections, observations }) => {
        const log = [...botMatch(seed, [], rules).games[0].log];
        for (const made of corrections) {
          if (!correctionProblem(rules, log, made)) log.push(correctionEntry(rules, log, made));
        }
        return { log, observations };
      }),
    };
  });
