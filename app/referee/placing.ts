import type { LiveMatch } from '@/lib/browser/session/live-match';
import { settings } from '@/lib/browser/storage/settings';
import { isHexal } from '@/lib/games/any-game';
import type { StackView } from '@/lib/pipeline/table-view';
import type { Point } from '@/lib/vision/image/geometry';

/** Something to put in its place on the picture. `x` and `y` are shares of its size. */
export interface Handle extends Point {
  name: string;
  /** Shown under it. */
  tag: string;
  moved?: boolean;
}

const SPEED_STACKS = [
  { role: 'side', index: 0, name: 'Left side pile' },
  { role: 'centre', index: 0, name: 'Left centre pile' },
  { role: 'centre', index: 1, name: 'Right centre pile' },
  { role: 'side', index: 1, name: 'Right side pile' },
] as const;

export const within = (share: number) => Math.min(1, Math.max(0, share));

/** Speed's four stacks, or Hexal's pile and then its players: where they were found, if they were. */
export function firstHandles(match: LiveMatch): Handle[] {
  const { rules, names } = match.state.get();
  const { width, height } = match.lookout.viewfinder.state.get();
  const { stacks = [], seats = [] } = match.view.get() ?? {};
  const share = (point: Point | undefined, otherwise: Point): Point =>
    point ? { x: within(point.x / width), y: within(point.y / height) } : otherwise;
  const found = (role: StackView['role'], index: number) =>
    stacks.find((stack) => stack.role === role && stack.index === index)?.centre;

  if (!isHexal(rules)) {
    return SPEED_STACKS.map(({ role, index, name }, i) => ({
      name,
      tag: role,
      ...share(found(role, index), { x: (i + 1) / 5, y: 0.5 }),
    }));
  }
  const players = names.map((name, seat) => {
    const turn = (2 * Math.PI * seat) / names.length;
    const evenly = { x: 0.5 - 0.4 * Math.sin(turn), y: 0.5 + 0.4 * Math.cos(turn) };
    return { name: `${name}’s seat`, tag: name, ...share(seats[seat], evenly) };
  });
  return [
    { name: 'The pile', tag: 'pile', ...share(found('centre', 0), { x: 0.5, y: 0.5 }) },
    ...players,
  ];
}

export function placeHandles({ lookout, state }: LiveMatch, handles: readonly Handle[]): void {
  const { width, height } = lookout.viewfinder.state.get();
  const inPixels = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
  if (!isHexal(state.get().rules)) return lookout.place(handles.map(inPixels));
  // What was left alone is better found by the watcher itself.
  const [pile, ...seats] = handles;
  if (pile.moved) lookout.place([inPixels(pile)]);
  if (seats.some(({ moved }) => moved))
    settings.update({ hexalSeats: seats.map(({ x, y }) => ({ x, y })) });
}
