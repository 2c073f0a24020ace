import type { Card } from '../../../decks/deck';
import { sharedAttributes } from '../../../decks/hexal/cards';
import { play, tap, type Step } from '../../tasks';
import type { Attribute, HexalRules } from '..';
import { HEXAL_DEAL, shortStackWords } from './explanations';
import type { HexalLessonId } from './lessons';

const target = (ask = 'Put any card down, face up. That’s the target.'): Step => ({
  goal: 'start',
  ask,
});
const NEW_TARGET = [
  tap('Move the pile aside, out of the picture.'),
  target('Turn up a new target.'),
];

const sameIn = (shares: Attribute) => (): Step[] => {
  const wants = (card: Card, top: Card) => sharedAttributes(card, top).includes(shares);
  return [
    target(),
    { goal: 'play', wants, ask: `Put a card of the same ${shares} on it.` },
    { goal: 'play', wants, ask: `Now another of the same ${shares}.` },
  ];
};

const SCRIPTS: Record<HexalLessonId, (rules: HexalRules) => Step[]> = {
  'hexal-deal': () => [
    ...HEXAL_DEAL.map(([, ask]) => tap(ask)),
    target('Turn up a card from the target deck, in the middle.'),
  ],
  'hexal-colour': sameIn('colour'),
  'hexal-shape': sameIn('shape'),
  'hexal-number': sameIn('number'),
  'hexal-say': () => [
    target(),
    play('Play a card that matches, and say out loud what is the same.'),
    play('Did you say that too? Try another.'),
  ],
  'hexal-chain': () => [
    target(),
    play('Colour, shape or number: any one will do. Play one card.'),
    play('Your card is the new target. Keep going!'),
    play('And again!'),
  ],
  'hexal-call': () => [
    target(),
    play('Hold just one card that matches. Play it!'),
    tap('Your hand is empty. Shout “Hexal!” and draw six new cards.'),
    ...NEW_TARGET,
  ],
  'hexal-refill': () => [
    target(),
    tap('Hold six cards, with one that matches. The rest are your stack.'),
    play('Play it, but don’t draw.'),
    tap('Pretend that somebody calls “Hexal!” Now draw back up to six.'),
  ],
  'hexal-stuck': () => [
    target(),
    tap('Pretend that nobody can play. When everyone is stuck, nobody draws.'),
    ...NEW_TARGET,
    play('Now find a card that matches.'),
  ],
  'hexal-winning': (rules) => [
    target(),
    tap(`${shortStackWords(rules)} Pretend that your stack is gone.`),
    play('Hold just one card that matches. Play it to win!'),
  ],
};

/** A lesson's steps with real cards. The learner's own deck makes each go different. */
export const hexalSteps = (id: HexalLessonId, rules: HexalRules): Step[] => SCRIPTS[id](rules);
