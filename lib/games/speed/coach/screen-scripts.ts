import { rankOf, RANKS, type Rank } from '../../../decks/standard/cards';
import { pick, seededRandom, shuffled } from '../../random';
import { LEARNER, right, wrong } from '../../replies';
import { dealTasks, playedThrough, type Task } from '../../tasks';
import { act, deal, handSize, playsOn, type HouseRules, type SpeedPosition } from '..';
import type { SpeedLessonId } from './lessons';
import { judgeMove, SLAP_NOW, speedHint } from './moves';
import { position, type Sketch } from './positions';
import { rankFrom } from './ranks';
import {
  dealWords,
  fullHandWords,
  lastStallWords,
  penaltyWords,
  pretendDrawWords,
} from './rulebook';

/** What a script has to work with. */
interface Stage {
  rules: HouseRules;
  seed: number;
  /** A new number card each time. No run of three from it goes between king and ace. */
  number(): Rank;
  /** 1 for up and -1 for down. */
  way: number;
  game(sketch: Sketch): SpeedPosition;
  /** One position, played through with a sentence for each move. */
  scene(sketch: Sketch, props: string[], ...asks: string[]): Task[];
}

const NUMBERS = RANKS.slice(1, 10);

const PLACES = {
  centre: 'the middle',
  side: 'a side pile',
  hand: 'your hand',
  draw: 'your draw pile',
};

const afterHint = (game: SpeedPosition): SpeedPosition =>
  judgeMove(game, speedHint(game).move).after ?? game;

const runFrom = (top: Rank, way: number, length: number): Rank[] =>
  Array.from({ length }, (_, i) => rankFrom(top, way * (i + 1)));

/** One pile and three cards: `fit`, `trap` and a spare. */
const choice = (top: Rank, fit: Rank, ...trap: Rank[]): Sketch => ({
  tops: [top],
  hand: [fit, ...trap],
  handSize: 3,
  spares: NUMBERS,
});

/** Two piles and a full hand, with one card that fits `pile`. */
function twoPiles(top: Rank, way: number, pile: number): Sketch {
  const tops = [top, rankFrom(top, -4 * way)];
  return { tops: pile ? tops.reverse() : tops, hand: [rankFrom(top, way)] };
}

const SCRIPTS: Record<SpeedLessonId, (stage: Stage) => Task[][]> = {
  deal({ rules, seed }) {
    const then = rules.turnSeconds ? 'take turns!' : 'race! There are no turns.';
    const start = `Flip the middle cards together, and ${then}`;
    return [
      dealTasks(deal(seed, rules), dealWords(rules), { names: PLACES, mistake: 'deal', start }),
    ];
  },

  'up-or-down': ({ scene, number, way, rules }) =>
    (
      [
        [1, 'A card fits if it is one up. Tap the one that fits!'],
        [-1, 'One down works too. Tap it!'],
        [way, `Up or down, any colour.${penaltyWords(rules)} Which one fits?`],
      ] as const
    ).map(([step, ask]) => {
      const top = number();
      return scene(choice(top, rankFrom(top, step)), ['line'], ask);
    }),

  // A draw pile, even out of sight, keeps an emptied hand from ending the game.
  'picture-cards': ({ scene, number, rules }) => [
    scene(
      { ...choice('T', 'J', 'Q', 'K'), handSize: 4, later: ['J', 'Q'], draws: [] },
      ['line'],
      'After ten come jack, queen and king. Tap the jack.',
      'Who comes next?',
      'And who is last?',
    ),
    scene(choice('J', 'T', 'K'), ['line'], 'They go down as well. What fits a jack?'),
    rules.jokers
      ? scene(
          { tops: [number()], hand: [], joker: true, handSize: 2, draws: [] },
          [],
          'In your game, jokers are wild. Tap the joker!',
          'And anything goes on a joker. Try it!',
        )
      : [],
  ],

  ace: ({ scene, rules }) =>
    rules.noWrap
      ? [
          scene(
            { tops: ['K'], hand: ['Q', 'A'], handSize: 3 },
            ['wheel'],
            'King and ace don’t meet in your game. What fits a king?',
          ),
          scene(
            { tops: ['2'], hand: ['A', 'K'], handSize: 3 },
            ['wheel'],
            'The ace is the lowest card. What comes below the two?',
          ),
          scene({ tops: ['A'], hand: ['2', 'K'], handSize: 3 }, ['wheel'], 'And what fits an ace?'),
        ]
      : [
          scene(
            { tops: ['K'], hand: ['A', '2'], handSize: 3, later: ['A'] },
            ['wheel'],
            'The cards go round in a wheel. What comes after the king?',
            'Keep going round!',
          ),
          scene(
            { tops: ['2'], hand: ['A', 'K'], handSize: 3, later: ['A'] },
            ['wheel'],
            'Now go round the other way.',
            'Keep going round!',
          ),
        ],

  twins: ({ scene, number, rules, way }) =>
    rules.equalRanks
      ? ['In your game, twins fit too. Tap the twin.', 'Which one fits now?'].map((ask) => {
          const top = number();
          return scene(choice(top, top), [], ask);
        })
      : ['The same number is a twin. Twins don’t fit! What does?', 'Don’t be tricked!'].map(
          (ask, i) => {
            const top = number();
            return scene(choice(top, rankFrom(top, i ? way : -way), top), [], ask);
          },
        ),

  'two-piles': ({ scene, number, way }) => [
    scene(twoPiles(number(), way, 0), [], 'Use either pile. Tap a card, then tap its pile.'),
    scene(twoPiles(number(), -way, 1), [], 'Look at both piles. What fits?'),
  ],

  'one-at-a-time'({ scene, game, number, way, rules }) {
    const top = number();
    const run = runFrom(top, way, 3);
    const sketch = { tops: [top], hand: run, handSize: 4, later: run, draws: [] };
    if (rules.runs) {
      const position = game(sketch);
      const [card, ...rest] = run.flatMap((rank) =>
        position.hands[LEARNER].filter((held) => rankOf(held) === rank),
      );
      const only = { type: 'play', card, pile: 0, run: rest } as const;
      const ask = 'A run may go down in one trip! Tap all three cards in order, then the pile.';
      return [[{ kind: 'move', ask, only, position, props: ['run'] }]];
    }
    const asks = ['Three in a row is a run! How do they go down?', 'Next one!', 'And again!'];
    return [scene(sketch, ['together'], ...asks)];
  },

  refill({ scene, number, way, rules }) {
    const top = number();
    const [first, second] = runFrom(top, way, 2);
    return [
      scene(
        { tops: [top], hand: [first], draws: [second], later: [first, second] },
        ['draw'],
        `${pretendDrawWords(rules)}${fullHandWords(rules)} Play one.`,
        'Now there’s a gap. Tap your draw pile.',
        'Does your new card fit?',
        'What do you do now?',
      ),
    ];
  },

  stuck({ scene, number, way, rules }) {
    const props: string[] = ['draw', 'sides', 'rival'];
    const top = number();
    const [next, other, far] = [1, 3, 6].map((steps) => rankFrom(top, steps));
    const fit = rankFrom(far, far === 'K' ? -1 : 1);
    const stall = { tops: [top, other], hand: [fit], draws: [], flips: [far, next] };
    const flipping = ['Nothing fits, for either of you. Tap “I’m stuck”.', 'Now what fits?'];
    const noSides = [`Your game has no side piles. ${lastStallWords(rules)} Tap “I’m stuck”.`];
    if (playsOn(rules)) noSides.push('Flip the new middle cards, and play on!');
    const stuckOrNot = (sketch: Sketch): Sketch => ({ ...sketch, draws: [], flips: sketch.tops });
    const short = { ...twoPiles(number(), way, 0), hand: [], handSize: handSize(rules) - 1 };
    return [
      rules.sidePileSize > 0
        ? scene(stall, props, ...flipping)
        : scene({ ...stall, buried: [far, next] }, props, ...noSides),
      scene(stuckOrNot(twoPiles(number(), way, 1)), props, 'Are you really stuck? Look closely.'),
      scene(
        stuckOrNot(short),
        props,
        `${pretendDrawWords(rules)}Stuck now? Count your cards first.`,
      ),
    ];
  },

  winning({ scene, game, number, way, rules }) {
    const top = number();
    const run = runFrom(top, way, 2);
    const last = number();
    // A shuffle would help, since a buried card takes one of the learner's.
    const [buried, hand] = [2, 3].map((steps) => [rankFrom(last, steps * way)]);
    const stalled = game({ ...twoPiles(last, way, 0), buried, hand, handSize: 2, rivalHolds: 4 });
    const ask = 'You’re both stuck, with nothing left to flip. What happens?';
    // The learner is never behind when asked.
    const goOn = playsOn(rules) ? rules.lastStall : 'reshuffle';
    const ending = act(stalled, { type: 'last-stall' }).outcome?.type ?? goOn;
    const slip = wrong('ending', lastStallWords(rules));
    const replies = { win: slip, draw: slip, [goOn]: slip, [ending]: right(slip.words) };
    return [
      [{ kind: 'question', ask, replies, position: stalled, props: ['sides', 'rival'] }],
      scene(
        { tops: [top], hand: run, handSize: 2, later: run, rivalHolds: 3 },
        ['draw', 'rival'],
        ...(rules.slap
          ? ['Play all your cards, then slap to win. Two to go!', 'Last card!', SLAP_NOW]
          : ['Play all your cards first, and you win. Two to go!', 'Last card!']),
      ),
    ];
  },
};

/** A lesson's tasks on the screen. Each seed gives other cards. */
export function screenTasks(id: SpeedLessonId, rules: HouseRules, seed: number): Task[] {
  const random = seededRandom(seed);
  const numbers = shuffled(NUMBERS.slice(2, -1), random);
  const game = (sketch: Sketch): SpeedPosition => position(sketch, rules, random);
  return SCRIPTS[id]({
    rules,
    seed,
    game,
    number: () => numbers.pop() ?? '7',
    way: pick([1, -1], random) ?? 1,
    scene: (sketch, props, ...asks) => playedThrough(game(sketch), afterHint, props, asks),
  }).flat();
}
