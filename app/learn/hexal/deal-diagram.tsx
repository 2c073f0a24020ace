import type { ReactNode } from 'react';
import { HEXAL_HAND, STACK_SIZE } from '@/lib/games/hexal';
import { PlayingCard, type Face } from '../../ui/playing-card';
import { CardFan } from '../card-fan';
import { PRINTED_CARD } from '../rules/sheet';

const CARD = `w-[max(17cqw,1.75rem)] ${PRINTED_CARD}`;
const LEFT = STACK_SIZE - HEXAL_HAND;

function Labelled({ name, children }: { name: string; children: ReactNode }) {
  return (
    <span className="grid content-between justify-items-center gap-2 text-[5.5cqw] leading-none font-medium">
      {children}
      {name}
    </span>
  );
}

/** The middle of the table, and one player's place at it. `className` gives it its width. */
export function HexalDealDiagram({ className }: { className: string }) {
  const single = (name: string, card: Face) => (
    <Labelled name={name}>
      <PlayingCard card={card} className={CARD} />
    </Labelled>
  );
  return (
    <div
      role="img"
      aria-label={`The deal. The target deck and one face-up target are in the middle. Each player has a hand of ${HEXAL_HAND} and a face-down stack of ${LEFT}.`}
      className={`@container grid gap-4 *:flex *:justify-evenly ${className}`}
    >
      <span>
        {single('target deck', 'hexal-back')}
        {single('target', 'blue-pinwheel-5')}
      </span>
      <span>
        <Labelled name={`each hand ${HEXAL_HAND}`}>
          <CardFan cards={Array<Face>(HEXAL_HAND).fill('hexal-back')} className={CARD} />
        </Labelled>
        {single(`each stack ${LEFT}`, 'hexal-back')}
      </span>
    </div>
  );
}
