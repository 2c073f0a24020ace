import type { LiveMatch, LiveState } from '@/lib/browser/session/live-match';
import { settings } from '@/lib/browser/storage/settings';
import { gameOf, isDuel } from '@/lib/games/rules';
import type { StackView, TableView } from '@/lib/pipeline/table-view';
import type { Point } from '@/lib/vision/image/geometry';
import { screensOf } from '../games/screens-of';

/** Something to put in its place on the picture. `x` and `y` are shares of its size. */
export interface Handle extends Point {
  name: string;
  /** Shown under it. */
  tag: string;
  moved?: boolean;
}

export const within = (share: number) => Math.min(1, Math.max(0, share));

/** The game's stacks, and then any players who sit round them: where they were found, if they were. */
export function handlesFor(
  { rules, names }: Pick<LiveState, 'rules' | 'names'>,
  { width, height }: { width: number; height: number },
  view: TableView | null,
): Handle[] {
  const { stacks = [], seats = [] } = view ?? {};
  const share = (point: Point | undefined, otherwise: Point): Point =>
    point ? { x: within(point.x / width), y: within(point.y / height) } : otherwise;
  const found = (role: StackView['role'], index: number) =>
    stacks.find((stack) => stack.role === role && stack.index === index)?.centre;

  const game = gameOf(rules);
  const own = screensOf(game).stacks.map(({ role, index, name, tag }, i, { length }) => {
    return { name, tag, ...share(found(role, index), { x: (i + 1) / (length + 1), y: 0.5 }) };
  });
  const players = names.map((name, seat) => {
    const turn = (2 * Math.PI * seat) / names.length;
    const evenly = { x: 0.5 - 0.4 * Math.sin(turn), y: 0.5 + 0.4 * Math.cos(turn) };
    return { name: `${name}’s seat`, tag: name, ...share(seats[seat], evenly) };
  });
  return isDuel(game) ? own : [...own, ...players];
}

export const firstHandles = ({ state, lookout, view }: LiveMatch): Handle[] =>
  handlesFor(state.get(), lookout.viewfinder.state.get(), view.get());

export function placeHandles(
  { lookout, state }: LiveMatch,
  handles: readonly Omit<Handle, 'name' | 'tag'>[],
): void {
  const { width, height } = lookout.viewfinder.state.get();
  const inPixels = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
  const count = gameOf(state.get().rules).layouts.handles;
  const [stacks, seats] = [handles.slice(0, count), handles.slice(count)];
  // What was left alone, while the players were seated, is better found by the watcher itself.
  if (seats.length === 0 || stacks.some(({ moved }) => moved)) lookout.place(stacks.map(inPixels));
  if (seats.some(({ moved }) => moved))
    settings.update({ hexalSeats: seats.map(({ x, y }) => ({ x, y })) });
}
