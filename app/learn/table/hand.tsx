import { useRef, useState, type PointerEvent } from 'react';
import type { Card } from '@/lib/decks/deck';
import { PlayingCard } from '../../ui/playing-card';
import { labelOf } from './stacks';

type Slots = (Card | null)[];

/**
 * A card keeps its place, and so its key, while others come and go. A new one fills a gap. Of two
 * cards with one name, the one that leaves is that in a slot that was `tried`.
 */
export function useSlots(hand: readonly Card[], least: number, tried: readonly number[]): Slots {
  const [last, setLast] = useState<Slots>([]);
  const fresh = [...hand];
  const kept: Slots = [];
  for (const i of [...last.keys()].sort((a, b) => +tried.includes(a) - +tried.includes(b))) {
    const at = fresh.findIndex((card) => card === last[i]);
    if (at >= 0) [kept[i]] = fresh.splice(at, 1);
  }
  const count = Math.max(least, hand.length, last.length);
  const slots = Array.from({ length: count }, (_, i) => kept[i] ?? fresh.shift() ?? null);
  if (slots.some((card, i) => card !== last[i])) setLast(slots);
  return slots;
}

/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 12;
/** More cards than this overlap too far to be tapped on a phone, and go in two rows. */
const ONE_ROW = 7;
const TWO_ROWS = 'max-sm:flex-wrap max-sm:gap-1 max-sm:[--card:13vw] max-sm:*:ml-0!';
const NUMBER_KEYS = 9;

/** Cards are known by their slots, since two jokers have one name. */
interface Props {
  slots: Slots;
  /** In the order in which they would go down. */
  lifted: readonly number[];
  hinted: number;
  /** Those that have just been turned away. */
  refused: readonly number[];
  onTap: (slot: number) => void;
  onDrop: (slot: number, pile: number) => void;
}

export function Hand({ slots, lifted, hinted, refused, onTap, onDrop }: Props) {
  const drag = useRef({ x: 0, y: 0, moved: false });

  function press({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void {
    drag.current = { x: clientX, y: clientY, moved: false };
    currentTarget.setPointerCapture(pointerId);
  }
  function follow({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const [x, y] = [clientX - drag.current.x, clientY - drag.current.y];
    drag.current.moved ||= Math.hypot(x, y) > DRAG_PIXELS;
    if (drag.current.moved) currentTarget.style.translate = `${x}px ${y}px`;
  }
  function release({ clientX, clientY }: PointerEvent, slot: number): void {
    if (!drag.current.moved) return;
    const under = document.elementsFromPoint(clientX, clientY);
    const pile = under.map((element) => element.getAttribute('data-pile')).find(Boolean);
    if (pile) onDrop(slot, Number(pile));
  }

  const overlap = `min(0.6rem, (100cqw - ${slots.length} * var(--card)) / ${slots.length - 1})`;
  return (
    <div
      role="group"
      aria-label="Your hand"
      className={`@container flex w-full justify-center ${slots.length > ONE_ROW ? TWO_ROWS : ''}`}
    >
      {slots.map((card, i) => (
        <button
          key={i}
          type="button"
          aria-label={card ? labelOf(card) : 'gap'}
          aria-disabled={!card}
          aria-pressed={lifted.includes(i)}
          aria-keyshortcuts={i < NUMBER_KEYS ? `${i + 1}` : undefined}
          style={{ marginLeft: i > 0 ? overlap : 0 }}
          className={`relative shrink-0 touch-none rounded-lg active:z-20 ${card ? 'z-1' : ''}`}
          onPointerDown={card ? press : undefined}
          onPointerMove={follow}
          onPointerUp={(event) => card && release(event, i)}
          onLostPointerCapture={({ currentTarget }) => (currentTarget.style.translate = '')}
          // A click from the keyboard has no detail, and can't be the end of a drag.
          onClick={({ detail }) => card && (detail === 0 || !drag.current.moved) && onTap(i)}
        >
          <span
            className={`relative block transition ${lifted.includes(i) ? '-translate-y-4 rounded-lg ring-4 ring-white' : ''} ${i === hinted ? 'learn-beckon' : ''} ${card && refused.includes(i) ? 'learn-wobble' : ''}`}
          >
            <PlayingCard key={card} card={card ?? 'empty'} className="learn-turn w-(--card)" />
            {lifted.length > 1 && lifted.includes(i) && (
              <b className="absolute -top-3 left-4 grid size-6 place-items-center rounded-full bg-accent text-sm text-on-accent">
                {lifted.indexOf(i) + 1}
              </b>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
