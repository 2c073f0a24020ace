/** A poker card in hundredths of an inch. The artwork's origin is its centre. */
export const CARD = { width: 250, height: 350 };

export interface Placing {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
}

/** One SVG path, filled, or drawn with a round pen of width `pen`, or both. */
export interface Mark extends Placing {
  path: string;
  ink: string;
  pen?: number;
  hollow?: boolean;
}

/** The point `radius` from the centre, at `degrees` clockwise from straight up. */
export function around(degrees: number, radius: number): { x: number; y: number } {
  const angle = (degrees * Math.PI) / 180;
  return { x: +(radius * Math.sin(angle)).toFixed(3), y: +(-radius * Math.cos(angle)).toFixed(3) };
}

export const polygon = (corners: { x: number; y: number }[]): string =>
  `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;

export function roundedBox(width: number, height: number, r: number): string {
  const [x, y, arc] = [width / 2, height / 2, `A${r} ${r} 0 0 1 `];
  return (
    `M${r - x} ${-y}H${x - r}${arc}${x} ${r - y}V${y - r}${arc}${x - r} ${y}` +
    `H${r - x}${arc}${-x} ${y - r}V${r - y}${arc}${r - x} ${-y}Z`
  );
}

/** The marks, and the same again for the player opposite. */
export const bothWays = (marks: Mark[]): Mark[] => [
  ...marks,
  ...marks.map(({ x = 0, y = 0, turn = 0, ...mark }) => ({
    ...mark,
    x: -x,
    y: -y,
    turn: turn + 180,
  })),
];
