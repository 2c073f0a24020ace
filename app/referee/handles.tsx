import type { KeyboardEvent, PointerEvent } from 'react';
import type { Point } from '@/lib/vision/image/geometry';
import { useScreens } from '../games/screens-of';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { within, type Handle } from './placing';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  places: Handle[];
  onChange: (places: Handle[]) => void;
}

/** Handles to drag, or to move with the arrow keys, onto the stacks and the seats. */
export function Handles({ places, onChange }: Props) {
  const move = (i: number, x: number, y: number) =>
    onChange(places.with(i, { ...places[i], x: within(x), y: within(y), moved: true }));

  const drag = (i: number, event: PointerEvent<HTMLElement>) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = event.currentTarget.parentElement!.getBoundingClientRect();
    move(i, (event.clientX - left) / width, (event.clientY - top) / height);
  };
  const nudge = (i: number, event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.05 : 0.01;
    move(i, places[i].x + arrow.x * step, places[i].y + arrow.y * step);
  };

  return places.map(({ name, tag, x, y }, i) => (
    <button
      key={i}
      type="button"
      aria-label={name}
      aria-description="Move it with the arrow keys"
      autoFocus={i === 0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => drag(i, event)}
      onKeyDown={(event) => nudge(i, event)}
      style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      className="absolute grid size-11 -translate-1/2 cursor-grab! touch-none place-items-center rounded-full border-2 border-white bg-accent text-on-accent shadow-card"
    >
      <Icon name="move" />
      <span
        className={`absolute max-w-28 truncate rounded-full bg-black/75 px-2 text-xs font-semibold text-white ${y > 0.7 ? 'bottom-full mb-1' : 'top-full mt-1'}`}
      >
        {tag}
      </span>
    </button>
  ));
}

export function PlacingPanel({ onPlace, onClose }: { onPlace: () => void; onClose: () => void }) {
  const [title, text] = useScreens().says.placing;
  return (
    <div className="my-auto grid gap-3">
      <h2 className="text-2xl lg:text-4xl">{title}</h2>
      <p className="text-muted lg:text-lg">{text}</p>
      <div className="flex gap-2 *:flex-1">
        <Button
          look="primary"
          onClick={() => {
            onPlace();
            onClose();
          }}
        >
          Done
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </div>
  );
}
