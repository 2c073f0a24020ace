import { useState, type ReactNode } from 'react';
import { DoubleTaps } from '@/lib/browser/page/double-tap';
import { drawPileOf, isRound, type AnyGame } from '@/lib/coach/any-game';
import { LEARNER, type Move } from '@/lib/coach/moves';
import type { Bot } from '@/lib/coach/practice';
import type { Prop } from '@/lib/coach/tasks';
import type { AnyCard } from '@/lib/games/any-game';
import { HEXAL_HAND } from '@/lib/games/hexal';
import { HAND_SIZE } from '@/lib/games/speed';
import { Button } from '../../ui/button';
import { Unseen } from '../../ui/unseen';
import { Hand, useSlots } from './hand';
import { HexalMiddle, SpeedMiddle } from './middle';
import { Rivals } from './rival';
import { backIn, CentrePile, Stack } from './stacks';
import { useTableKeys } from './use-table-keys';

/** Fits three buttons across a phone. */
const TIGHT =
  'max-sm:gap-x-2 max-sm:*:gap-1.5 max-sm:*:text-base max-sm:[&>*+*]:px-3 max-sm:[&>*+*>svg]:hidden';

/** How the two games' tables differ. `start` names the button that starts play, while it waits. */
function layoutOf(game: AnyGame) {
  if (isRound(game)) {
    const start = game.pile.length === 0 || game.pause ? 'Turn!' : null;
    return {
      piles: [game.pile],
      names: ['The target'],
      bare: 'empty',
      stack: 'stack',
      full: HEXAL_HAND,
      start,
    } as const;
  }
  const { piles, faceDown } = game;
  const names = piles.length === 1 ? ['The pile'] : ['Left pile', 'Right pile'];
  const start = faceDown.length > 0 ? 'Flip!' : null;
  return { piles, names, bare: 'back', stack: 'pile', full: HAND_SIZE, start } as const;
}

interface Props {
  game: AnyGame;
  props: readonly Prop[];
  rival: Bot;
  hint: Move<AnyCard> | null;
  onMove: (move: Move<AnyCard>) => void;
  /** Takes the place of the table's own buttons. */
  instead?: ReactNode;
  /** Shown over the piles. */
  over?: ReactNode;
  /** A race, in which no tap on the table is held back. */
  rapid?: boolean;
}

/** A game on the screen, by tap, drag or key. It knows no rules: every try goes to `onMove`. */
export function CardTable({ game, props, rival, hint, onMove, instead, over, rapid }: Props) {
  const has = (prop: Prop) => props.includes(prop);
  const layout = layoutOf(game);
  const hand: readonly AnyCard[] = game.hands[LEARNER];
  const drawPile = drawPileOf(game, LEARNER);
  const [places] = useState(has('draw') && drawPile.length > 0 ? layout.full : hand.length);
  const slots = useSlots(hand, places);
  const [chosen, setChosen] = useState<AnyCard | null>(null);
  const [tried, setTried] = useState<AnyCard | null>(null);
  const [taps] = useState(() => new DoubleTaps());
  const lifted = chosen && hand.includes(chosen) ? chosen : null;
  const single = layout.piles.length === 1;
  const hinted = hint?.type === 'play' ? hint : null;
  const beckon = (type: Move['type']) => (hint?.type === type ? 'learn-beckon' : '');

  function play(card: AnyCard, pile: number): void {
    setChosen(null);
    setTried(card);
    onMove({ type: 'play', card, pile });
  }
  function tap(card: AnyCard): void {
    setTried(null);
    if (single) play(card, 0);
    else setChosen(!taps.repeats(card) && card === lifted ? null : card);
  }
  const putOn = (pile: number) => () => lifted && play(lifted, pile);
  const draw = () => onMove({ type: 'refill' });
  const stuck = () => onMove({ type: 'stuck' });
  const call = () => onMove({ type: 'hexal' });
  useTableKeys({
    ...Object.fromEntries(slots.map((card, i) => [i + 1, () => card && tap(card)])),
    arrowleft: !single && putOn(0),
    arrowright: !single && putOn(1),
    d: has('draw') && draw,
    s: has('sides') && stuck,
    h: has('call') && call,
  });

  const piles = layout.piles.map((cards, pile) => (
    <CentrePile
      key={pile}
      pile={pile}
      name={layout.names[pile]}
      cards={has('beneath') ? cards.slice(-1) : cards}
      bare={layout.bare}
      inviting={lifted !== null}
      hinted={hinted?.card === lifted && hinted?.pile === pile}
      onTap={putOn(pile)}
    />
  ));
  const middle = (
    <>
      {piles}
      {over}
    </>
  );

  return (
    <div
      data-rapid={(rapid && !instead) || undefined}
      className={`mx-auto flex w-full max-w-4xl flex-1 flex-col items-center justify-evenly gap-2 short:gap-1 ${has('rival') || has('wheel') ? 'learn-crowded' : ''}`}
    >
      {has('rival') && <Rivals bot={rival} game={game} />}
      {isRound(game) ? (
        <HexalMiddle game={game} props={props}>
          {middle}
        </HexalMiddle>
      ) : (
        <SpeedMiddle game={game} props={props}>
          {middle}
        </SpeedMiddle>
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
        className={`relative flex flex-wrap items-center justify-center gap-y-2 short:min-h-11 gap-x-5 ${has('call') ? TIGHT : ''} ${has('draw') ? 'min-h-18' : 'min-h-14'}`}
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
                aria-label={`Draw ${layout.stack}: ${drawPile.length} left`}
                aria-keyshortcuts="D"
                onClick={draw}
                className={`flex items-center gap-3 rounded-lg pr-3 text-lg font-semibold ${beckon('refill')}`}
              >
                <Stack count={drawPile.length} back={backIn(game)} className="w-12.5 short:w-8" />
                Draw
              </button>
            )}
            {has('call') && (
              <Button
                large
                icon="speaker"
                aria-keyshortcuts="H"
                className={`rounded-full! short:min-h-11 ${beckon('hexal')}`}
                onClick={call}
              >
                Hexal!
              </Button>
            )}
            {has('sides') && (
              <Button
                large
                icon={layout.start ? 'play' : 'covered'}
                aria-keyshortcuts="S"
                className={`rounded-full! short:min-h-11 ${beckon('stuck')}`}
                onClick={stuck}
              >
                {layout.start ?? 'I’m stuck'}
              </Button>
            )}
          </>
        )}
        {instead && <Unseen />}
      </div>
    </div>
  );
}
