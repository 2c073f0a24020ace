import { seededRandom, shuffled } from '../../random';
import { dealTasks, playedThrough, type Task } from '../../tasks';
import { ATTRIBUTES, dealRound, type Attribute, type HexalRules, type Round } from '..';
import { explainWord, HEXAL_DEAL, shortStackWords } from './explanations';
import type { HexalLessonId } from './lessons';
import { hexalHint, judgeHexalMove } from './moves';
import { LESSON_PLAYERS, roundPosition, type RoundSketch } from './positions';

/** What a script has to work with. */
interface Stage {
  rules: HexalRules;
  seed: number;
  /** Colour, shape and number, in some order. */
  mixed(): Attribute[];
  round(sketch: RoundSketch): Round;
  /** One position, played through with a sentence for each move. */
  scene(sketch: RoundSketch, props: string[], ...asks: string[]): Task[];
}

const WHOLE_TABLE: string[] = ['draw', 'sides', 'rival', 'call'];
const TURN = 'Everyone is ready. Turn a new target!';
const PLACES = { side: 'the target deck', hand: 'your hand', draw: 'your stack' };

const afterHint = (round: Round): Round =>
  judgeHexalMove(round, hexalHint(round).move).after ?? round;

const sameIn =
  (attribute: Attribute, first: string, second: string) =>
  ({ scene }: Stage): Task[][] => [
    scene({ chain: [attribute], handSize: 3 }, [attribute], first),
    scene({ chain: [attribute], handSize: 4 }, [attribute], second),
  ];

const SCRIPTS: Record<HexalLessonId, (stage: Stage) => Task[][]> = {
  'hexal-deal'({ rules, seed }) {
    const round = dealRound(seed, { ...rules, players: LESSON_PLAYERS });
    const start = 'Turn up a target, and race! Everyone plays at once.';
    return [dealTasks(round, HEXAL_DEAL, { names: PLACES, mistake: 'hexal-deal', start })];
  },

  'hexal-colour': sameIn(
    'colour',
    'The card in the middle is the target. Tap a card of the same colour!',
    'The colour is all it needs. Which one matches?',
  ),
  'hexal-shape': sameIn(
    'shape',
    'The same shape matches too. Tap it!',
    'Any colour will do. Find the shape!',
  ),
  'hexal-number': sameIn(
    'number',
    'The same number matches too. Tap it!',
    'One up or one down won’t do here. Find the same number!',
  ),

  'hexal-say': ({ mixed, round }) =>
    mixed().map((attribute, i) => {
      const ask = i
        ? 'What is the same this time?'
        : 'When you play a card, say what is the same. What do you say?';
      const position = afterHint(round({ chain: [attribute], handSize: 3 }));
      const [target, card] = position.pile.map(({ card }) => card);
      const replies = Object.fromEntries(
        ATTRIBUTES.map((at) => [at, explainWord(card, target, at)]),
      );
      return [{ kind: 'question', ask, replies, position, props: ['beneath'] }];
    }),

  'hexal-chain': ({ scene, mixed }) => [
    scene(
      { chain: mixed(), handSize: 5 },
      [...ATTRIBUTES, 'together'],
      'Colour, shape or number: any one will do. What matches?',
      'Your card is the new target. Keep going!',
      'And again!',
    ),
  ],

  'hexal-call': ({ scene, mixed }) => [
    scene(
      { chain: mixed().slice(1), handSize: 2 },
      WHOLE_TABLE,
      'Empty your hand. Two cards to go!',
      'Last one!',
      'Your hand is empty. Shout “Hexal!” and tap it.',
      'Draw six new cards.',
      TURN,
    ),
  ],

  'hexal-refill': ({ scene, mixed }) => [
    scene(
      { chain: mixed().slice(2), handSize: 3 },
      WHOLE_TABLE,
      'You hold only three, but nobody draws during play. Play on!',
    ),
    scene(
      { chain: mixed().slice(2), handSize: 4, paused: true },
      WHOLE_TABLE,
      'A snail calls “Hexal!” Stop playing, and draw back up to six.',
      TURN,
    ),
  ],

  'hexal-stuck': ({ scene, mixed }) => [
    scene(
      { chain: mixed().slice(2), handSize: 4, stalled: true },
      WHOLE_TABLE,
      'Nothing matches, for anyone. Tap “I’m stuck”.',
      'What matches?',
    ),
    scene(
      { chain: mixed().slice(2), handSize: 5 },
      WHOLE_TABLE,
      'Are you really stuck? Look closely.',
    ),
  ],

  'hexal-winning': ({ scene, mixed, rules }) => [
    scene(
      { chain: [], handSize: 3, stack: 4, paused: true },
      WHOLE_TABLE,
      `A snail calls “Hexal!” ${shortStackWords(rules)} Draw!`,
    ),
    scene(
      { chain: mixed().slice(1), handSize: 2, stack: 0 },
      ['draw', 'rival'],
      'Your stack is gone. Empty your hand first, and you win!',
      'Last card!',
    ),
  ],
};

/** A lesson's tasks on the screen. Each seed gives other cards. */
export function hexalTasks(id: HexalLessonId, rules: HexalRules, seed: number): Task[] {
  const random = seededRandom(seed);
  const round = (sketch: RoundSketch): Round => roundPosition(sketch, rules, random);
  return SCRIPTS[id]({
    rules,
    seed,
    round,
    mixed: () => shuffled(ATTRIBUTES, random),
    scene: (sketch, props, ...asks) => playedThrough(round(sketch), afterHint, props, asks),
  }).flat();
}
