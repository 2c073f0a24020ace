import type { ReactNode } from 'react';

const INK = '#231a05';
const CREAM = '#fffdf6';

const dots = (fill: string, ...spots: [x: number, y: number, r: number][]) =>
  spots.map(([x, y, r]) => <circle key={`${x} ${y}`} cx={x} cy={y} r={r} fill={fill} />);
const line = (d: string, stroke = INK, width = 2) => (
  <path d={d} fill="none" stroke={stroke} strokeWidth={width} strokeLinecap="round" />
);

/** Drawn, because not every device has an emoji font. */
const FACES: Record<string, ReactNode> = {
  Snail: (
    <>
      {line('M10 30L6 16M16 30l3-14', '#e9cfa4', 3)}
      <path d="M4 36a9 9 0 0118 0v9l41 7q-1 5-8 5H17A13 13 0 014 44z" fill="#e9cfa4" />
      {dots('#e08a4a', [40, 33, 19])}
      {line('M40 33a3 3 0 016 1 7 7 0 01-14-1 11 11 0 0121-4', '#7a4018', 3)}
      {dots(CREAM, [6, 14, 4.5], [19, 14, 4.5])}
      {dots(INK, [6, 14, 2], [19, 14, 2])}
      {line('M9 38q4 4 8 0')}
    </>
  ),
  Tortoise: (
    <>
      {line('M27 44v8M51 44v8M11 32l12 9', '#d6e39a', 10)}
      {dots('#d6e39a', [10, 29, 9])}
      <path d="M17 46a23 30 0 0146 0z" fill="#7dbb5a" />
      {line('M34 26h12l4 8-5 7H35l-5-7zM34 26l-3-6M46 26l3-6M30 34h-9M50 34h9', '#33662a')}
      {dots(INK, [9, 26, 2])}
      {line('M4 32q3 2 6 1')}
    </>
  ),
  Rabbit: (
    <>
      {line('M24 30L20 8M40 30l4-22', CREAM, 12)}
      {line('M23 24L20 9M41 24l3-15', '#f2a9b4', 5)}
      <ellipse cx="32" cy="43" rx="21" ry="19" fill={CREAM} />
      {dots(INK, [23, 40, 3], [41, 40, 3])}
      {line('M25 51q5 4 7-3 2 7 7 3')}
      {dots('#e27487', [32, 47, 3])}
    </>
  ),
  Fox: (
    <>
      <path d="M7 4l17 12h16L57 4l4 34-29 22L3 38z" fill="#ee8436" />
      <path d="M11 12l8 6-9 6zM53 12l-8 6 9 6z" fill="#7a4018" />
      <path d="M3 38q22-3 29 18 7-21 29-18L32 60z" fill={CREAM} />
      {dots(INK, [21, 33, 3], [43, 33, 3], [32, 56, 4])}
    </>
  ),
  Cheetah: (
    <>
      {dots('#f2c661', [12, 14, 9], [52, 14, 9], [32, 35, 25])}
      {dots('#7a4018', [11, 13, 4], [53, 13, 4], [32, 16, 2], [24, 20, 2], [40, 20, 2])}
      {dots('#7a4018', [13, 38, 2], [51, 38, 2], [17, 46, 2], [47, 46, 2])}
      {dots(CREAM, [32, 48, 10])}
      {dots(INK, [22, 30, 3], [42, 30, 3], [32, 43, 3.5])}
      {line('M23 31q4 5 1 13M41 31q-4 5-1 13M26 50q5 3 6-5 1 8 6 5')}
    </>
  ),
};

/** It is as large as the text round it. */
export function BotFace({ name, className }: { name: string; className: string }) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden className={`size-[1.15em] shrink-0 ${className}`}>
      {FACES[name]}
    </svg>
  );
}
