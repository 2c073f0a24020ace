import { ATTRIBUTES, dealRound, type Attribute, type HexalRules } from '../../games/hexal';
import type { Round } from '../../games/hexal';
import { seededRandom, shuffled } from '../../games/random';
import { afterHint } from '../any-game';
import type { HexalLessonId } from '../lessons';
import { dealTasks, playedThrough, type Prop, type Task } from '../tasks';
import { HEXAL_DEAL, shortStackWords } from './explanations';
import { LESSON_PLAYERS, roundPosition, type RoundSketch } from './positions';

/** What a script has to work with. */
interface Stage {
  rules: HexalRules;
  seed: number;
  /** Colour, shape and number, in some order. */
  mixed(): Attribute[];
  round(sketch: RoundSketch): Round;
  /** One position, played through with a sentence for each move. */
  scene(sketch: RoundSketch, props: Prop[], ...asks: string[]): Task[];
}

const WHOLE_TABLE: Prop[] = ['draw', 'sides', 'rival', 'call'];
const TURN = 'Everyone is ready. Turn a new target!';

const sameIn =
  (attribute: Attribute, first: string, second: string) =>
  ({ scene }: Stage): Task[][] => [
    scene({ chain: [attribute], handSize: 3 }, [attribute], first),
    scene({ chain: [attribute], handSize: 4 }, [attribute], second),
  ];

const SCRIPTS: Record<HexalLessonId, (stage: Stage) => Task[][]> = {
  'hexal-deal'({ rules, seed }) {
    const game = dealRound(seed, { ...rules, players: LESSON_PLAYERS });
    const ask = 'Turn up a target, and race! Everyone plays at once.';
    return [dealTasks(game, HEXAL_DEAL, ask)];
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
      const game = afterHint(round({ chain: [attribute], handSize: 3 }));
      return [{ kind: 'naming', ask, game, props: ['beneath'] }];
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
    scene: (sketch, props, ...asks) => playedThrough(round(sketch), props, ...asks),
  }).flat();
}
