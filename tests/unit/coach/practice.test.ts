import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintFor } from '@/lib/games/speed/coach/moves';
import { BOTS, learnerMoves, startPractice, tick } from '@/lib/coach/practice';
import { pick, seededRandom, shuffled } from '@/lib/games/random';
import { cardsLeft, houseRules, topsOf, viewOf } from '@/lib/games/speed';
import { foldLog } from '@/lib/log';
import { anyRules, anySeed, expectTrue, forAll, isLegal, nameOf } from './oracle';

const hintAt = ({ position }) => hintFor(viewOf(position, 0));

/** The learner moves every `paceMs` until the game ends. */
function playOut(practice, paceMs, choose, check?) {
  for (let t = paceMs; !practice.position.outcome;) {
    if (practice.dueAt <= t) practice = tick(practice, practice.dueAt);
    else [practice, t] = [learnerMoves(practice, choose(practice), t), t + paceMs];
    check?.(practice);
    expect(t).toBeLessThan(3_600_000);
  }
  return practice;
}

function started(seed, bot = BOTS[0]) {
  let practice = startPractice(bot, houseRules(), seed);
  while (practice.count !== null) practice = tick(practice, practice.dueAt);
  return practice;
}

test('under any house rules, hints are legal, explanations true, and the log replays the game', () => {
  forAll(
    fc.property(anyRules, anySeed, fc.constantFrom(...BOTS), (rules, seed, bot) => {
      const random = seededRandom(seed);
      const erratic = (practice) => {
        const card = pick(practice.position.hands[0], random);
        const plays = card ? [0, 1].map((pile) => ({ type: 'play', card, pile })) : [];
        const wild = pick([...plays, { type: 'refill' }, { type: 'stuck' }], random);
        return random() < 0.3 ? wild : hintAt(practice).move;
      };
      const { position, log } = playOut(
        startPractice(bot, rules, seed),
        1500,
        erratic,
        (practice) => {
          const [hand, tops] = [practice.position.hands[0], topsOf(practice.position)];
          const { move, words } = hintAt(practice);
          expectTrue(practice.said.words, rules);
          for (const [, rank] of practice.said.words.matchAll(/(\w+) takes/g))
            expect(tops.map(nameOf), 'advice is about a card on show').toContain(rank);
          expect(hand.length).toBeLessThanOrEqual(5);
          const fitting = hand.filter((card) =>
            tops.some((top) => top && isLegal(card, top, rules)),
          );
          expect(move.type === 'play').toBe(fitting.length > 0);
          if (move.type !== 'play') return;
          expect(hand.includes(move.card) && isLegal(move.card, tops[move.pile], rules)).toBe(true);
          expect(words).toBe(
            `Put the ${nameOf(move.card)} on the ${['left', 'right'][move.pile]} pile.`,
          );
        },
      );

      const sheet = foldLog(rules, log);
      expect(sheet.result).toMatchObject(position.outcome);
      expect([sheet.tops, sheet.cardsLeft]).toEqual([topsOf(position), cardsLeft(position)]);
      expect(sheet.lines.filter(({ playedOver }) => playedOver)).toEqual([]);
    }),
    100,
  );
});

test('a steady learner beats the gentlest bot, and loses to the fastest', () => {
  const winsAgainst = (bot) =>
    Array.from({ length: 20 }, (_, seed) => started(seed, bot))
      .map((practice) => playOut(practice, 2500, (now) => hintAt(now).move).position.outcome)
      .flatMap((outcome) => outcome.seat ?? []);
  const share = (seats) => seats.filter((seat) => seat === 0).length / seats.length;
  expect(share(winsAgainst(BOTS[0]))).toBeGreaterThan(0.6);
  expect(share(winsAgainst(BOTS[4]))).toBeLessThan(0.3);
});

test('the bot’s move does not depend on any card that is hidden from it', () => {
  for (let seed = 0; seed < 50; seed++) {
    const practice = started(seed, BOTS[4]);
    const { hands, drawPiles, sidePiles } = practice.position;
    const hidden = shuffled([hands[0], drawPiles, sidePiles].flat(2), seededRandom(seed));
    const redealt = (stack) => hidden.splice(0, stack.length);
    const position = {
      ...practice.position,
      hands: [redealt(hands[0]), hands[1]],
      drawPiles: drawPiles.map(redealt),
      sidePiles: sidePiles.map(redealt),
    };
    expect(tick({ ...practice, position }, 9000).log).toEqual(tick(practice, 9000).log);
  }
});

test('a sixth card is refused and explained', () => {
  const practice = started(1);
  const after = learnerMoves(practice, { type: 'refill' }, 5000);
  expect(after.position).toBe(practice.position);
  expect(after.said).toMatchObject({
    mistake: 'sixth-card',
    words: 'Five cards is a full hand. Play one before you draw.',
  });
});

test('a card that the bot beat to the pile is no mistake, until it has had time to be seen', () => {
  const races = Array.from({ length: 40 }, (_, seed) => started(seed, BOTS[4])).flatMap(
    (before) => {
      const [{ move }, after] = [hintAt(before), tick(before, 9000)];
      const lost =
        move.type === 'play' &&
        !isLegal(move.card, topsOf(after.position)[move.pile], houseRules());
      return lost ? { move, after } : [];
    },
  );
  expect(races.length).toBeGreaterThan(0);
  for (const { move, after } of races) {
    expect(learnerMoves(after, move, 9500).said).toEqual({
      mood: 'note',
      words: 'Cheetah got there first. Keep your card.',
    });
    const late = learnerMoves(after, move, 12_000);
    expect(late.log.slice(-2).map(({ type }) => type)).toEqual(['foul', 'take-back']);
  }
});
