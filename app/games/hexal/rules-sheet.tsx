import type { ReactNode } from 'react';
import type { Card } from '@/lib/decks/deck';
import { valueName } from '@/lib/decks/hexal/card-names';
import { sharedAttributes } from '@/lib/decks/hexal/cards';
import { HEXAL_HAND, STACK_SIZE, type HexalRules } from '@/lib/games/hexal';
import { HEXAL_DEAL, shortStackWords } from '@/lib/games/hexal/coach/explanations';
import { capital } from '@/lib/log';
import { CardFan, PRINTED_CARD } from '../../learn/card-fan';
import { PlayingCard } from '../../ui/playing-card';
import type { LearningScreens } from '../screens';

const TARGET = 'blue-pinwheel-5';
const MATCHING = ['blue-moon-2', 'red-pinwheel-1', 'green-star-5'];
const CARD = `w-[max(17cqw,1.75rem)] ${PRINTED_CARD}`;
const LEFT = STACK_SIZE - HEXAL_HAND;

/** The middle of the table, and one player's place at it. */
function OnePlace() {
  const labelled = (name: string, cards: ReactNode) => (
    <span className="grid content-between justify-items-center gap-2 text-[5.5cqw] leading-none font-medium">
      {cards}
      {name}
    </span>
  );
  const back = <PlayingCard card="hexal-back" className={CARD} />;
  const hand = <CardFan cards={Array<Card>(HEXAL_HAND).fill('hexal-back')} className={CARD} />;
  return (
    <div
      role="img"
      aria-label={`The deal. The target deck and one face-up target are in the middle. Each player has a hand of ${HEXAL_HAND} and a face-down stack of ${LEFT}.`}
      className="@container mx-auto grid w-full max-w-72 gap-4 *:flex *:justify-evenly"
    >
      <span>
        {labelled('target deck', back)}
        {labelled('target', <PlayingCard card={TARGET} className={CARD} />)}
      </span>
      <span>
        {labelled(`each hand ${HEXAL_HAND}`, hand)}
        {labelled(`each stack ${LEFT}`, back)}
      </span>
    </div>
  );
}

function Matches() {
  const example = (card: Card, caption: string) => (
    <figure key={card} className="grid w-[27%] gap-1 text-center text-sm font-semibold">
      <PlayingCard card={card} className={`w-full ${PRINTED_CARD}`} />
      <figcaption className="flex justify-center whitespace-nowrap">{caption}</figcaption>
    </figure>
  );
  const call = (card: Card) => capital(valueName(card, sharedAttributes(card, TARGET)[0]));
  return (
    <div className="mx-auto grid w-full max-w-72 gap-3">
      <div className="flex justify-center">{example(TARGET, 'The target')}</div>
      <div className="flex justify-between">
        {MATCHING.map((card) => example(card, `“${call(card)}!”`))}
      </div>
    </div>
  );
}

export const hexalSheet: LearningScreens<HexalRules>['sheet'] = (rules) => ({
  summary: 'Two to eight players. 216 cards, each with a colour, a shape and a number.',
  deal: [
    'Sit round the table, and shuffle.',
    ...HEXAL_DEAL.map(([, words]) => words),
    'Turn one of them up as the target, and go!',
  ],
  play: [
    ['No turns.', 'Everyone plays at once, one card at a time.'],
    [
      'Match and say it.',
      'Play a card with the target’s colour, shape or number, and say what is the same. Your card is the new target.',
    ],
    ['No drawing', 'during play.'],
    [
      'Hand empty? Call “Hexal!”',
      'Play stops and everyone draws back up to six. Move the pile aside, and turn a new target.',
    ],
    ['The last draw.', shortStackWords(rules)],
    ['All stuck?', 'Move the pile aside and turn a new target. Nobody draws.'],
    ['Wrong card, or too late?', 'Take it back.'],
    ['No targets left?', 'Shuffle the cards that were moved aside.'],
  ],
  win: `from your hand and your stack.${rules.winsNeeded > 1 ? ` The first to win ${rules.winsNeeded} rounds takes the match.` : ''}`,
  pictures: [<OnePlace />, <Matches />],
});
