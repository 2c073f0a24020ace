import { Fragment } from 'react';
import {
  flipsLeft,
  handSize,
  topsOf,
  type HouseRules,
  type SpeedPosition,
} from '@/lib/games/speed';
import { cardOf } from '@/lib/games/speed/coach/ranks';
import { dealWords, deckWords, playWords, winWords } from '@/lib/games/speed/coach/rulebook';
import { PRINTED_CARD } from '../../learn/card-fan';
import { PILE_ROW, SidePile } from '../../learn/table/stacks';
import type { IconName } from '../../ui/icons';
import { PlayingCard } from '../../ui/playing-card';
import type { LearningScreens } from '../screens';
import { CloserGame } from './closer-game';
import { CoachedGameButton } from './coach-settings';
import { SpeedDeal } from './deal-diagram';
import { FittingRanks, RankLine, RankWheel } from './rank-guides';

const ENDINGS: Record<string, { icon: IconName; children: string }> = {
  win: { icon: 'flag', children: 'I win' },
  draw: { icon: 'equal', children: 'It’s a draw' },
  reshuffle: { icon: 'swap', children: 'Shuffle and play on' },
  'turn-over': { icon: 'undo', children: 'Turn the piles over' },
};

export const SPEED_LEARNING: LearningScreens<HouseRules, SpeedPosition> = {
  doors: [
    {
      path: 'what-can-i-play',
      icon: 'camera',
      title: 'What can I play?',
      text: 'Show your cards to the camera.',
    },
  ],
  controls: (rules) => [
    `Tap a card and then a pile, or drag it.${rules.runs ? ' For a run, tap its cards in order.' : ''}`,
    <>
      <kbd>1</kbd> to <kbd>{handSize(rules)}</kbd> pick a card, <kbd>←</kbd> and <kbd>→</kbd> play
      it,
      {rules.slap && (
        <>
          {' '}
          <kbd>↓</kbd> slaps,
        </>
      )}
    </>,
  ],
  pileNames: (count) => (count === 1 ? ['The pile'] : ['Left pile', 'Right pile']),
  drawPile: 'Draw pile',
  places: { centre: 'Middle', side: 'Side pile', hand: 'Your hand', draw: 'Draw pile' },
  turn: 'Flip!',

  Middle({ position, props, children }) {
    const { rules, piles, sidePiles } = position;
    const guide = { top: topsOf(position)[0], rules };
    if (props.includes('wheel')) {
      return (
        <RankWheel className="w-[calc(var(--card)*2.75)]" {...guide}>
          {children}
        </RankWheel>
      );
    }
    // A reshuffle or a turn-over makes side piles even in a game that was dealt without.
    const sides = props.includes('sides') && (rules.sidePileSize > 0 || flipsLeft(position) > 0);
    const [left, right] = sidePiles.map(
      ({ length }) => sides && <SidePile name="Side pile" count={length} back="back" />,
    );
    return (
      <>
        {props.includes('line') && <RankLine first={piles[0][0].card} {...guide} />}
        <div className={PILE_ROW}>
          {left}
          {children}
          {right}
        </div>
      </>
    );
  },

  DealtMiddle({ position: { rules }, spot, stack }) {
    const side = rules.sidePileSize > 0 && spot('side', stack('side', rules.sidePileSize));
    const centre = [0, 1].map((pile) => <Fragment key={pile}>{stack('centre', 1)}</Fragment>);
    return (
      <>
        {side}
        {spot('centre', centre)}
        {side}
      </>
    );
  },

  answer: (key) => ENDINGS[key],

  RealPiles({ lesson: { steps, at, piles }, rules }) {
    const step = steps.at(at);
    if (piles.length > 1) {
      return piles
        .toSorted((a, b) => a.centre.x - b.centre.x)
        .map(({ top }, i) => (
          <div key={i} className="grid gap-2 text-2xl">
            <PlayingCard card={top} className="w-(--card)" />
            <FittingRanks top={top} rules={rules} />
          </div>
        ));
    }
    const top = step?.goal === 'start' ? null : (piles.at(0)?.top ?? null);
    const wanted = step?.goal === 'start' && step.rank ? cardOf(step.rank) : 'empty';
    return (
      <RankWheel
        top={top}
        rules={rules}
        className="w-[calc(var(--card)*2)] sm:w-[calc(var(--card)*2.4)]"
      >
        <PlayingCard key={top} card={top ?? wanted} className="learn-turn w-[36cqw]" />
      </RankWheel>
    );
  },

  sheet: (rules) => ({
    summary: `Two players, ${deckWords(rules)}. Race to play all your cards.`,
    deal: [
      'Sit opposite each other, shuffle, and deal face down.',
      ...dealWords(rules).map(([, words]) => words),
      'Flip the two middle cards together, and go!',
    ],
    play: playWords(rules),
    win: winWords(rules),
    pictures: [
      <SpeedDeal rules={rules} className="mx-auto w-full max-w-80" />,
      <RankWheel top="AS" rules={rules} className="mx-auto w-full max-w-72">
        <PlayingCard card="AS" className={`w-[34cqw] ${PRINTED_CARD}`} />
      </RankWheel>,
    ],
  }),
  RealGame: CoachedGameButton,
  progress: { title: 'A closer game', Panel: CloserGame },
};
