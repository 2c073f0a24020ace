import type { ReactNode } from 'react';
import type { Prop } from '@/lib/coach/tasks';
import { ATTRIBUTES, targetOf, type Round } from '@/lib/games/hexal';
import { flipsLeft, topsOf, type Game } from '@/lib/games/speed';
import { PlayingCard } from '../../ui/playing-card';
import { RankLine, RankWheel } from './rank-guides';
import { SidePile } from './stacks';
import { TargetValues } from './target-guides';

const ROW = 'relative flex items-center gap-1 sm:gap-5';

interface Props<G> {
  game: G;
  props: readonly Prop[];
  /** The piles that are played on. */
  children: ReactNode;
}

export function SpeedMiddle({ game, props, children }: Props<Game>) {
  const guide = { top: topsOf(game)[0], rules: game.rules };
  if (props.includes('wheel')) {
    return (
      <RankWheel className="w-[calc(var(--card)*2.75)]" {...guide}>
        {children}
      </RankWheel>
    );
  }
  // A reshuffle makes side piles even in a game that was dealt without.
  const sides = props.includes('sides') && (game.rules.sidePileSize > 0 || flipsLeft(game) > 0);
  const [left, right] = game.sidePiles.map(
    ({ length }) => sides && <SidePile name="Side pile" count={length} back="back" />,
  );
  return (
    <>
      {props.includes('line') && <RankLine first={game.piles[0][0].card} {...guide} />}
      <div className={ROW}>
        {left}
        {children}
        {right}
      </div>
    </>
  );
}

export function HexalMiddle({ game, props, children }: Props<Round>) {
  const [target, beneath] = [targetOf(game), game.pile.at(-2)];
  const shown = ATTRIBUTES.filter((attribute) => props.includes(attribute));
  const sides = props.includes('sides');
  return (
    <div className={`${ROW} max-sm:gap-4`}>
      {sides && <SidePile name="Target deck" count={game.targetDeck.length} back="hexal-back" />}
      {props.includes('beneath') && beneath && (
        <PlayingCard card={beneath.card} className="w-(--card) -rotate-2" />
      )}
      {children}
      {sides && <SidePile name="Pile moved aside" count={game.aside.length} back="hexal-back" />}
      {target && shown.length > 0 && <TargetValues target={target} attributes={shown} />}
    </div>
  );
}
