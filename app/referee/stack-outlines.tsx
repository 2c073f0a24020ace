import type { TableView } from '@/lib/pipeline/table-view';

type Stack = TableView['stacks'][number];

function Outline({ stack, playing }: { stack: Stack; playing: boolean }) {
  const { role, centre, size, outline } = stack;
  const strong = role === 'centre' || (!playing && role === 'side');
  const style = {
    className: strong ? 'stroke-accent' : 'stroke-white/80',
    fill: strong && !playing ? '#f2b84b40' : 'none',
    strokeWidth: strong ? 3 : 1.5,
    strokeDasharray: role === 'unplaced' ? '6 6' : undefined,
    strokeLinejoin: 'round',
    vectorEffect: 'non-scaling-stroke',
  } as const;
  return outline ? (
    <polygon points={outline.map(({ x, y }) => `${x},${y}`).join(' ')} {...style} />
  ) : (
    <circle cx={centre.x} cy={centre.y} r={size * 0.6} {...style} />
  );
}

/** The stacks that have been found, lit up on the live picture. */
export function StackOutlines({ view, playing }: { view: TableView; playing: boolean }) {
  const stacks = view.stacks.filter(({ role }) => !playing || role !== 'draw');
  return stacks.map((stack, i) => <Outline key={i} stack={stack} playing={playing} />);
}

interface TagProps {
  view: TableView;
  names: readonly string[];
  width: number;
  height: number;
}

/** Each name on its player's side of the picture, so that a swap is noticed before the game. */
export function SeatTags({ view, names, width, height }: TagProps) {
  return view.seats.map(({ x, y }, seat) => {
    const [left, top] = [x / width, y / height].map((part) => Math.min(0.98, Math.max(0.02, part)));
    return (
      <span
        key={seat}
        className="absolute max-w-[40%] truncate rounded-full bg-black/75 px-2.5 py-0.5 text-xs font-semibold lg:text-sm"
        // Sliding it back by the same share of its own size keeps it inside the picture.
        style={{
          left: `${left * 100}%`,
          top: `${top * 100}%`,
          translate: `${-left * 100}% ${-top * 100}%`,
        }}
      >
        {names[seat]}
      </span>
    );
  });
}
