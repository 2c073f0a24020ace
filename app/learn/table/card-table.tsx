import { useState, type ReactNode } from 'react';
import { DoubleTaps } from '@/lib/browser/page/double-tap';
import { cardsLeftTo, type Bot } from '@/lib/coach/practice';
import type { Card } from '@/lib/decks/deck';
import type { Position } from '@/lib/games/engine';
import { LEARNER, type Move } from '@/lib/games/replies';
import { customsOf, gameOf, goesOn } from '@/lib/games/rules';
import { screensOf } from '../../games/screens-of';
import { Button } from '../../ui/button';
import { Unseen } from '../../ui/unseen';
import { Hand, useSlots } from './hand';
import { Rivals } from './rival';
import { CentrePile, Stack } from './stacks';
import { useTableKeys } from './use-table-keys';

/** Fits three buttons across a phone. */
const TIGHT =
  'max-sm:gap-x-2 max-sm:*:gap-1.5 max-sm:*:text-base max-sm:[&>*+*]:px-3 max-sm:[&>*+*>svg]:hidden';

interface Props {
  position: Position;
  props: readonly string[];
  rival: Bot;
  hint: Move | null;
  onMove: (move: Move) => void;
  /** Takes the place of the table's own buttons. */
  instead?: ReactNode;
  /** Shown over the piles. */
  over?: ReactNode;
  /** A race, in which no tap on the table is held back. */
  rapid?: boolean;
}

/** A game on the screen, by tap, drag or key. It judges nothing: every try goes to `onMove`. */
export function CardTable({ position, props, rival, hint, onMove, instead, over, rapid }: Props) {
  const has = (prop: string) => props.includes(prop);
  const game = gameOf(position.rules);
  const [view, { Middle, ...screens }] = [game.engine.view(position), screensOf(game)];
  const [hand, drawPile] = [position.hands[LEARNER], view.drawPiles[LEARNER]];
  const refilled = has('draw') && drawPile.length > 0;
  const [places] = useState(refilled ? game.handSize(position.rules) : hand.length);
  const [lifted, setLifted] = useState<number[]>([]);
  const [tried, setTried] = useState<number[]>([]);
  const slots = useSlots(hand, places, tried);
  const [taps] = useState(() => new DoubleTaps());
  const customs = customsOf(position.rules);
  const runs = has('run') && customs.run > 1;
  const slapping = customs.slap && cardsLeftTo(position, LEARNER) === 0;
  const single = view.piles.length === 1;
  const cardsIn = (chosen: number[]): Card[] => chosen.flatMap((slot) => slots[slot] ?? []);
  const hinted = hint?.type === 'play' ? [hint.card, ...(hint.run ?? [])] : [];
  // The hint goes on from the lifted cards, so long as they are its own.
  const astray = cardsIn(lifted).some((card, i) => i < hinted.length && card !== hinted[i]);
  const nextHinted = hinted.at(astray ? 0 : lifted.length);
  const beckon = (type: Move['type']) => (hint?.type === type ? 'learn-beckon' : '');

  function play(chosen: number[], pile: number): void {
    const [card, ...run] = cardsIn(chosen);
    if (!card) return;
    setLifted([]);
    setTried(chosen);
    onMove({ type: 'play', card, pile, ...(run.length > 0 && { run }) });
  }
  function tap(slot: number): void {
    setTried([]);
    if (single && !runs) return play([slot], 0);
    const [repeated, place] = [taps.repeats(slot), lifted.indexOf(slot)];
    const follows = runs && goesOn(slots[slot], cardsIn(lifted).at(-1), position.rules);
    if (place < 0) setLifted(follows ? [...lifted, slot] : [slot]);
    else if (!repeated) setLifted(lifted.slice(0, place));
  }
  const slap = () => onMove({ type: 'slap' });
  const putOn = (pile: number) => () => (slapping ? slap() : play(lifted, pile));
  function draw(): void {
    setTried([]);
    onMove({ type: 'refill' });
  }
  const stuck = () => onMove({ type: 'stuck' });
  const call = () => onMove({ type: 'call' });
  useTableKeys({
    ...Object.fromEntries(slots.map((card, i) => [i + 1, () => card && tap(i)])),
    arrowleft: (!single || runs) && putOn(0),
    arrowright: (!single || runs) && putOn(single ? 0 : 1),
    arrowdown: customs.slap && !instead && slap,
    d: has('draw') && draw,
    s: has('sides') && stuck,
    h: has('call') && call,
  });

  const piles = view.piles.map((cards, pile) => (
    <CentrePile
      key={pile}
      pile={pile}
      name={screens.pileNames(view.piles.length)[pile]}
      cards={has('beneath') ? cards.slice(-1) : cards}
      bare={screens.bare}
      inviting={lifted.length > 0 || (slapping && !instead)}
      hinted={hint?.type === 'play' && hint.pile === pile && !nextHinted}
      onTap={putOn(pile)}
    />
  ));

  return (
    <div
      data-rapid={(rapid && !instead) || undefined}
      className={`mx-auto flex w-full max-w-4xl flex-1 flex-col items-center justify-evenly gap-2 short:gap-1 ${has('rival') || has('wheel') ? 'learn-crowded' : ''}`}
    >
      {has('rival') && <Rivals bot={rival} position={position} />}
      <Middle position={position} props={props}>
        {piles}
        {over}
      </Middle>
      <div className="w-full pt-2">
        <Hand
          slots={slots}
          lifted={lifted}
          hinted={slots.findIndex((card, i) => card === nextHinted && !lifted.includes(i))}
          refused={tried}
          onTap={tap}
          onDrop={(slot, pile) => play(lifted.includes(slot) ? lifted : [slot], pile)}
        />
      </div>
      <div
        className={`relative flex flex-wrap items-center justify-center gap-y-2 short:min-h-11 gap-x-5 ${has('call') ? TIGHT : ''} ${has('draw') ? 'min-h-18' : 'min-h-14'}`}
      >
        {instead ||
          (slapping ? (
            <Button
              look="primary"
              large
              icon="covered"
              aria-keyshortcuts="ArrowDown"
              className="px-12!"
              onClick={slap}
            >
              Slap!
            </Button>
          ) : (
            <>
              {has('together') && hand.length > 2 && (
                <Button large icon="cards" onClick={() => onMove({ type: 'play-together' })}>
                  All together
                </Button>
              )}
              {has('draw') && (
                <button
                  type="button"
                  aria-label={`${screens.drawPile}: ${drawPile.length} left`}
                  aria-keyshortcuts="D"
                  onClick={draw}
                  className={`flex items-center gap-3 rounded-lg pr-3 text-lg font-semibold ${beckon('refill')}`}
                >
                  <Stack
                    count={drawPile.length}
                    back={game.deck.back}
                    className="w-12.5 short:w-8"
                  />
                  Draw
                </button>
              )}
              {has('call') && (
                <Button
                  large
                  icon="speaker"
                  aria-keyshortcuts="H"
                  className={`rounded-full! short:min-h-11 ${beckon('call')}`}
                  onClick={call}
                >
                  {screens.shout}
                </Button>
              )}
              {has('sides') && (
                <Button
                  large
                  icon={view.stopped ? 'play' : 'covered'}
                  aria-keyshortcuts="S"
                  className={`rounded-full! short:min-h-11 ${beckon('stuck')}`}
                  onClick={stuck}
                >
                  {view.stopped ? screens.turn : 'I’m stuck'}
                </Button>
              )}
            </>
          ))}
        {instead && <Unseen />}
      </div>
    </div>
  );
}
