import { useState, type ReactNode } from 'react';
import { LEARNER, type Move } from '@/lib/coach/moves';
import type { Prop } from '@/lib/coach/tasks';
import type { Card } from '@/lib/games/cards';
import { HAND_SIZE, topsOf, type Game } from '@/lib/games/speed';
import { Button } from '../../ui/button';
import { Hand, useSlots } from './hand';
import { RankLine, RankWheel } from './rank-guides';
import { Rival } from './rival';
import { CentrePile, SidePile, Stack } from './stacks';
import { useTableKeys } from './use-table-keys';

interface Props {
  game: Game;
  props: readonly Prop[];
  rival: string;
  hint: Move | null;
  onMove: (move: Move) => void;
  /** Takes the place of the table's own buttons. */
  instead?: ReactNode;
  /** Shown over the piles. */
  over?: ReactNode;
}

/** A game on the screen, by tap, drag or key. It knows no rules: every try goes to `onMove`. */
export function CardTable({ game, props, rival, hint, onMove, instead, over }: Props) {
  const has = (prop: Prop) => props.includes(prop);
  const hand = game.hands[LEARNER];
  const drawPile = game.drawPiles[LEARNER];
  const [places] = useState(drawPile.length > 0 ? HAND_SIZE : hand.length);
  const slots = useSlots(hand, places);
  const [chosen, setChosen] = useState<Card | null>(null);
  const [tried, setTried] = useState<Card | null>(null);
  const lifted = chosen && hand.includes(chosen) ? chosen : null;
  const single = game.piles.length === 1;
  const hinted = hint?.type === 'play' ? hint : null;
  const beckon = (type: Move['type']) => (hint?.type === type ? 'learn-beckon' : '');

  function play(card: Card, pile: number): void {
    setChosen(null);
    setTried(card);
    onMove({ type: 'play', card, pile });
  }
  function tap(card: Card): void {
    setTried(null);
    if (single) play(card, 0);
    else setChosen(card === lifted ? null : card);
  }
  const putOn = (pile: number) => () => lifted && play(lifted, pile);
  const draw = () => onMove({ type: 'refill' });
  const stuck = () => onMove({ type: 'stuck' });
  useTableKeys({
    ...Object.fromEntries(slots.map((card, i) => [i + 1, () => card && tap(card)])),
    arrowleft: !single && putOn(0),
    arrowright: !single && putOn(1),
    d: has('draw') && draw,
    s: has('sides') && stuck,
  });

  const piles = game.piles.map((cards, pile) => (
    <CentrePile
      key={pile}
      pile={pile}
      name={single ? 'The pile' : ['Left pile', 'Right pile'][pile]}
      cards={cards}
      inviting={lifted !== null}
      hinted={hinted?.card === lifted && hinted?.pile === pile}
      onTap={putOn(pile)}
    />
  ));
  const guide = { top: topsOf(game)[0], rules: game.rules };
  const sides = has('sides') && game.rules.sidePileSize > 0;

  return (
    <div
      className={`mx-auto flex w-full max-w-4xl flex-1 flex-col items-center justify-evenly gap-2 short:gap-1 ${has('rival') || has('wheel') ? 'learn-crowded' : ''}`}
    >
      {has('rival') && <Rival name={rival} game={game} />}
      {has('line') && <RankLine first={game.piles[0][0].card} {...guide} />}
      {has('wheel') ? (
        <RankWheel className="w-[calc(var(--card)*2.75)]" {...guide}>
          {piles}
        </RankWheel>
      ) : (
        <div className="relative flex items-center gap-1 sm:gap-5">
          {sides && <SidePile count={game.sidePiles[0].length} />}
          {piles}
          {sides && <SidePile count={game.sidePiles[1].length} />}
          {over}
        </div>
      )}
      <div className="w-full pt-2">
        <Hand
          slots={slots}
          lifted={lifted}
          hinted={hinted && hinted.card !== lifted ? hinted.card : null}
          refused={tried}
          onTap={tap}
          onDrop={play}
        />
      </div>
      <div
        className={`flex flex-wrap items-center justify-center gap-x-5 gap-y-2 short:min-h-11 ${has('draw') ? 'min-h-18' : 'min-h-14'}`}
      >
        {instead || (
          <>
            {has('together') && hand.length > 2 && (
              <Button large icon="cards" onClick={() => onMove({ type: 'play-together' })}>
                All together
              </Button>
            )}
            {has('draw') && (
              <button
                type="button"
                aria-label={`Draw pile: ${drawPile.length} left`}
                aria-keyshortcuts="D"
                onClick={draw}
                className={`flex items-center gap-3 rounded-lg pr-3 text-lg font-semibold ${beckon('refill')}`}
              >
                <Stack count={drawPile.length} className="w-12.5 short:w-8" />
                Draw
              </button>
            )}
            {has('sides') && (
              <Button
                large
                icon={game.faceDown.length > 0 ? 'play' : 'covered'}
                aria-keyshortcuts="S"
                className={`rounded-full! short:min-h-11 ${beckon('stuck')}`}
                onClick={stuck}
              >
                {game.faceDown.length > 0 ? 'Flip!' : 'I’m stuck'}
              </Button>
            )}
          </>
        )}
      </div>
    </div>
  );
}
