import type { Rank } from '../../../decks/standard/cards';
import { play, tap, type Step } from '../../tasks';
import type { HouseRules } from '..';
import type { SpeedLessonId } from './lessons';
import { anyOf } from './ranks';
import { dealWords, fitWords, lastStallWords, pretendDrawWords } from './rulebook';

const start = (rank?: Rank): Step => ({
  goal: 'start',
  rank,
  ask: rank ? `Find ${anyOf([rank])}. Put it on the pile.` : 'Put any card down, face up.',
});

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
    play('One more!'),
  ],
  'picture-cards': () => [
    start('J'),
    play('It goes ten, jack, queen, king. What fits a jack?'),
    start('K'),
    play('What fits a king?'),
  ],
  ace: () => [
    start('A'),
    { goal: 'play', rank: '2', ask: 'The cards go round in a wheel. Play one up from the ace.' },
    start('A'),
    { goal: 'play', rank: 'K', ask: 'Now go round the other way. Play one down from the ace.' },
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
  'one-at-a-time': () => [
    start(),
    play('Find three cards that make a run. Put down only the first.'),
    play('Now the second.'),
    play('And the third!'),
  ],
  refill: (rules) => [
    start(),
    tap(
      `${pretendDrawWords(rules)}Hold five cards, with one that fits. The rest are your draw pile.`,
    ),
    play('Play the one that fits.'),
    tap('Draw one card, so you hold five again. Never six!'),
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
    play('Play your last card to win!'),
    tap(`No cards left. You win! ${lastStallWords(rules)}`),
  ],
};

/** A lesson's steps with real cards. The learner's own deck makes each go different. */
export const cardSteps = (id: SpeedLessonId, rules: HouseRules): Step[] => SCRIPTS[id](rules);
