import { ATTRIBUTES, type Attribute } from '@/lib/decks/hexal/cards';
import { targetOf, type HexalRules, type Round } from '@/lib/games/hexal';
import { PILE_ROW, SidePile } from '../../learn/table/stacks';
import { PlayingCard } from '../../ui/playing-card';
import type { LearningScreens } from '../screens';
import { hexalSheet } from './rules-sheet';
import { TargetValues, Value } from './target-guides';

export const HEXAL_LEARNING: LearningScreens<HexalRules, Round> = {
  controls: () => [
    'Tap a card to play it.',
    <>
      <kbd>1</kbd> to <kbd>9</kbd> play a card, <kbd>H</kbd> calls “Hexal!”,
    </>,
  ],
  pileNames: () => ['The target'],
  drawPile: 'Draw stack',
  places: { side: 'Target deck', hand: 'Your hand', draw: 'Your stack' },
  turn: 'Turn!',

  Middle({ position, props, children }) {
    const { pile, targetDeck, aside } = position;
    const [target, beneath] = [targetOf(position), pile.at(-2)];
    const shown = ATTRIBUTES.filter((attribute) => props.includes(attribute));
    const sides = props.includes('sides');
    return (
      <div className={`${PILE_ROW} max-sm:gap-4`}>
        {sides && <SidePile name="Target deck" count={targetDeck.length} back="hexal-back" />}
        {props.includes('beneath') && beneath && (
          <PlayingCard card={beneath.card} className="w-(--card) -rotate-2" />
        )}
        {children}
        {sides && <SidePile name="Pile moved aside" count={aside.length} back="hexal-back" />}
        {target && shown.length > 0 && <TargetValues target={target} attributes={shown} />}
      </div>
    );
  },

  DealtMiddle: ({ position, spot, stack }) =>
    spot('side', stack('side', position.targetDeck.length)),

  answer: (attribute: Attribute, round) => ({
    className: 'bg-white! text-lg sm:text-2xl short:text-base',
    children: <Value card={targetOf(round)!} attribute={attribute} />,
  }),

  RealPiles({ lesson: { steps, at, piles } }) {
    const card = steps.at(at)?.goal === 'start' ? undefined : piles.at(0)?.top;
    return (
      <div className="flex items-center gap-3">
        <PlayingCard key={card} card={card ?? 'empty'} className="learn-turn w-(--card)" />
        {card && <TargetValues target={card} attributes={ATTRIBUTES} />}
      </div>
    );
  },

  sheet: hexalSheet,
};
