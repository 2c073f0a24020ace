import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintFor } from '@/lib/games/speed/coach/moves';
import { BOTS, freeAt, learnerMoves, startPractice, tick } from '@/lib/coach/practice';
import { pick, seededRandom, shuffled } from '@/lib/games/random';
import { bestTrip, cardsLeft, houseRules, topsOf, viewOf } from '@/lib/games/speed';
import { foldLog } from '@/lib/log';
import { holdOn } from '@/lib/log/holds';
import { anyRules, anySeed, expectTrue, forAll, held, isLegal, nameOf } from './oracle';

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
      const slaps = rules.slap ? [{ type: 'slap' }] : [];
      const erratic = (practice) => {
        const card = pick(practice.position.hands[0], random);
        const plays = card ? [0, 1].map((pile) => ({ type: 'play', card, pile })) : [];
        const wild = pick([...plays, { type: 'refill' }, { type: 'stuck' }, ...slaps], random);
        const trip = bestTrip(viewOf(practice.position, 0));
        if (random() < 0.3) return wild;
        return trip && random() < 0.5 ? { type: 'play', ...trip } : hintAt(practice).move;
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
          expect(hand.length).toBeLessThanOrEqual(held(rules));
          const { hands, drawPiles, sidePiles, faceDown, piles } = practice.position;
          expect([hands, drawPiles, sidePiles, faceDown, piles].flat(2).length).toBe(
            rules.jokers ? 54 : 52,
          );
          expectTrue(words, rules);
          const fitting = hand.filter((card) =>
            tops.some((top) => top && isLegal(card, top, rules)),
          );
          expect(move.type === 'play').toBe(fitting.length > 0);
          if (move.type !== 'play') return;
          expect(hand.includes(move.card) && isLegal(move.card, tops[move.pile], rules)).toBe(true);
          expect(words).toContain(
            `Put the ${nameOf(move.card)} on the ${['left', 'right'][move.pile]} pile.`,
          );
        },
      );

      const sheet = foldLog(rules, log);
      expect(sheet.result).toMatchObject(position.outcome);
      expect([sheet.tops, sheet.cardsLeft]).toEqual([topsOf(position), cardsLeft(position)]);
      expect(sheet.lines.filter(({ playedOver }) => playedOver)).toEqual([]);
      for (const { call } of sheet.lines.filter(({ call }) => call.type === 'play'))
        expect(call.t).toBeGreaterThanOrEqual(holdOn(sheet, call.seat, call.t)?.until ?? 0);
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

/** A game under way, with these hands and nothing to draw. */
function holding(changes, hands) {
  const { position, ...rest } = startPractice(BOTS[4], houseRules(changes), 1);
  const dealt = { ...position, hands, drawPiles: [[], []], faceDown: ['7H', 'KS'] };
  return [1, 2, 3].reduce((now) => tick(now, now.dueAt), { ...rest, position: dealt });
}
const play = (card, pile = 0, ...run) => ({ type: 'play', card, pile, ...(run[0] && { run }) });

test('a game is not won before the slap, and the bot can get its own in first', () => {
  const ready = holding({ slap: true }, [['8S'], ['QC']]);
  expect(learnerMoves(ready, { type: 'slap' }, 3000).said.mistake).toBe('ending');
  const out = learnerMoves(ready, play('8S'), 3000);
  expect([out.position.outcome, out.said.words]).toEqual([null, 'No cards left. Slap the piles!']);
  const bothOut = tick(out, 3100);
  expect(learnerMoves(bothOut, { type: 'slap' }, 3200).said.words).toBe('Slap! You win!');
  expect(tick(bothOut, 3500).said.words).toBe(
    'You were beaten to the slap! Cheetah wins this time.',
  );
});

test('a run goes down whole or not at all, and only where the rules allow it', () => {
  const hands = [['8S', '9S', 'TS', '2C'], ['4C']];
  const topAfter = (changes, move) =>
    topsOf(learnerMoves(holding(changes, hands), move, 3000).position)[0];
  expect(topAfter({ runs: true }, play('8S', 0, '9S', 'TS'))).toBe('TS');
  expect(topAfter({ runs: true }, play('8S', 0, 'TS'))).toBe('7H');
  expect(topAfter({}, play('8S', 0, '9S', 'TS'))).toBe('7H');
  const bots = tick(holding({ runs: true }, hands.toReversed()), 3000);
  expect(bots.said.words).toBe('Cheetah played a run of three, to a ten.');
});

test('a foul costs its wait, in which even a card that fits is turned away', () => {
  const fouled = learnerMoves(
    holding({ penaltySeconds: 3 }, [['8S', '2C'], ['4C']]),
    play('2C'),
    5000,
  );
  expect([fouled.said.words, freeAt(fouled, 0)]).toEqual([
    expect.stringMatching(/That costs three seconds\.$/),
    8000,
  ]);
  expect(learnerMoves(fouled, play('8S'), 7999)).toBe(fouled);
  expect(topsOf(learnerMoves(fouled, play('8S'), 8000).position)[0]).toBe('8S');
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
