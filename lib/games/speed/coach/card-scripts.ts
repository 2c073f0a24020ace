import { aRank } from '../../../decks/standard/card-names';
import { JOKER, type Rank } from '../../../decks/standard/cards';
import { inWords } from '../../../log/phrases';
import { play, tap, type Step } from '../../tasks';
import { handSize, type HouseRules } from '..';
import type { SpeedLessonId } from './lessons';
import { SLAP_NOW } from './moves';
import { cardOf } from './ranks';
import { dealWords, fitWords, lastStallWords, penaltyWords, pretendDrawWords } from './rulebook';

const start = (rank?: Rank): Step => ({
  goal: 'start',
  rank,
  ask: rank ? `Find ${aRank(cardOf(rank))}. Put it on the pile.` : 'Put any card down, face up.',
});

const JOKER_STEPS: Step[] = [
  {
    goal: 'play',
    wants: (card) => card === JOKER,
    orTap: true,
    ask: 'In your game, jokers are wild. Put a joker on top!',
  },
  tap('Anything goes on a joker. Put any card on it.'),
];

const SCRIPTS: Record<SpeedLessonId, (rules: HouseRules) => Step[]> = {
  deal: (rules) => [
    ...dealWords(rules).map(([place, ask]): Step => {
      if (place === 'hand' || place === 'draw') return tap(ask);
      return { goal: 'backs', count: place === 'centre' ? 2 : 4, ask };
    }),
    { goal: 'faces', count: 2, ask: 'Flip the two middle cards together.' },
  ],
  'up-or-down': (rules) => [
    start(),
    play(`Put a card on it that is ${fitWords(rules)}.`),
    play('Now another. Any colour!'),
    play(`One more!${penaltyWords(rules)}`),
  ],
  'picture-cards': (rules) => [
    start('J'),
    play('It goes ten, jack, queen, king. What fits a jack?'),
    start('K'),
    play('What fits a king?'),
    ...(rules.jokers ? JOKER_STEPS : []),
  ],
  ace: ({ noWrap }) =>
    noWrap
      ? [
          start('A'),
          { goal: 'play', rank: '2', ask: 'The ace is the lowest card. Play one up from it.' },
          start('K'),
          { goal: 'play', rank: 'Q', ask: 'King and ace don’t meet in your game. Play one down.' },
        ]
      : [
          start('A'),
          {
            goal: 'play',
            rank: '2',
            ask: 'The cards go round in a wheel. Play one up from the ace.',
          },
          start('A'),
          {
            goal: 'play',
            rank: 'K',
            ask: 'Now go round the other way. Play one down from the ace.',
          },
        ],
  twins: (rules) => [
    start(),
    { goal: 'twin', ask: 'Find its twin, with the same number. Try it on top!' },
    play(`Now play ${fitWords(rules)}.`),
  ],
  'two-piles': () => [
    start(),
    { goal: 'second-pile', ask: 'Start a second pile next to it.' },
    play('Play a card on either pile.'),
    play('Look at both piles. Play another.'),
  ],
  'one-at-a-time': ({ runs }) =>
    runs
      ? [
          start(),
          {
            goal: 'run',
            cards: 3,
            ask: 'A run may go down in one trip! Find three cards that make one, and lay them together.',
          },
        ]
      : [
          start(),
          play('Find three cards that make a run. Put down only the first.'),
          play('Now the second.'),
          play('And the third!'),
        ],
  refill: (rules) => [
    start(),
    tap(
      `${pretendDrawWords(rules)}Hold ${inWords(handSize(rules))} cards, with one that fits. The rest are your draw pile.`,
    ),
    play('Play the one that fits.'),
    tap(
      `Draw one card, so you hold ${inWords(handSize(rules))} again. Never ${inWords(handSize(rules) + 1)}!`,
    ),
  ],
  stuck: (rules) =>
    rules.sidePileSize === 0
      ? [start(), tap(`Your game has no side piles. ${lastStallWords(rules)}`), play('What fits?')]
      : [
          start(),
          tap('Put some cards face down beside it. That’s a side pile.'),
          { goal: 'flip', ask: 'Pretend you’re both stuck. Flip a side card onto the pile!' },
          play('Now find a card that fits.'),
        ],
  winning: (rules) => [
    start(),
    play('Hold just two cards that make a run. Play the first.'),
    ...(rules.slap
      ? [play('Play your last card!'), tap(SLAP_NOW)]
      : [play('Play your last card to win!')]),
    tap(`${rules.slap ? 'Slap!' : 'No cards left.'} You win! ${lastStallWords(rules)}`),
  ],
};

/** A lesson's steps with real cards. The learner's own deck makes each go different. */
export const cardSteps = (id: SpeedLessonId, rules: HouseRules): Step[] => SCRIPTS[id](rules);
