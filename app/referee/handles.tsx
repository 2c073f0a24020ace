import type { KeyboardEvent, PointerEvent } from 'react';
import type { TableView } from '@/lib/pipeline/table-watcher';
import type { Point } from '@/lib/vision/geometry';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';

const HANDLES = [
  { role: 'side', index: 0, name: 'Left side pile' },
  { role: 'centre', index: 0, name: 'Left centre pile' },
  { role: 'centre', index: 1, name: 'Right centre pile' },
  { role: 'side', index: 1, name: 'Right side pile' },
];
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const within = (share: number) => Math.min(1, Math.max(0, share));

/** Where the handles start, as shares of the picture: on the stacks found, or else in a row. */
export function firstPlaces(view: TableView | null, width: number, height: number): Point[] {
  return HANDLES.map(({ role, index }, i) => {
    const found = view?.stacks.find((stack) => stack.role === role && stack.index === index);
    return found
      ? { x: within(found.centre.x / width), y: within(found.centre.y / height) }
      : { x: (i + 1) / 5, y: 0.5 };
  });
}

interface Props {
  places: Point[];
  onChange: (places: Point[]) => void;
}

/** Four handles to drag, or to move with the arrow keys, onto the stacks. */
export function Handles({ places, onChange }: Props) {
  const move = (i: number, x: number, y: number) =>
    onChange(places.with(i, { x: within(x), y: within(y) }));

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

  return HANDLES.map(({ role, name }, i) => (
    <button
      key={name}
      type="button"
      aria-label={name}
      aria-description="Move it with the arrow keys"
      autoFocus={i === 0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => drag(i, event)}
      onKeyDown={(event) => nudge(i, event)}
      style={{ left: `${places[i].x * 100}%`, top: `${places[i].y * 100}%` }}
      className="absolute grid size-11 -translate-1/2 cursor-grab! touch-none place-items-center rounded-full border-2 border-white bg-accent text-on-accent shadow-card"
    >
      <Icon name="move" />
      <span className="absolute top-full mt-1 rounded-full bg-black/75 px-2 text-xs font-semibold text-white">
        {role}
      </span>
    </button>
  ));
}

export function PlacingPanel({ onPlace, onClose }: { onPlace: () => void; onClose: () => void }) {
  return (
    <div className="my-auto grid gap-3">
      <h2 className="text-2xl lg:text-4xl">Place the piles</h2>
      <p className="text-muted lg:text-lg">
        Drag each handle onto its stack, or move it with the arrow keys.
      </p>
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
