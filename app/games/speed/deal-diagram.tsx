import { sitePath } from '@/lib/browser/page/site-path';
import { handSize, type HouseRules } from '@/lib/games/speed';
import { drawPileSizes, layoutWords } from '@/lib/games/speed/coach/rulebook';

const CARD = { width: 40, height: 56 };

function Back({ x, y, turn = 0 }: { x: number; y: number; turn?: number }) {
  const transform = `translate(${x} ${y}) rotate(${turn}) translate(-20 -28)`;
  return (
    <g transform={transform}>
      <image href={sitePath('/cards/back.svg')} {...CARD} />
      <rect {...CARD} rx="2" className="fill-none stroke-black/35 stroke-[0.6]" />
    </g>
  );
}

function Label({ x, y, children }: { x: number; y: number; children: string }) {
  return (
    <text x={x} y={y} textAnchor="middle" className="fill-ink text-[13px] font-medium">
      {children}
    </text>
  );
}

function Stack({ x, y, count, name }: { x: number; y: number; count: number; name: string }) {
  if (count === 0) return null;
  const layers = Math.min(count, 2 + Math.ceil(count / 5));
  return (
    <>
      {Array.from({ length: layers }, (_, i) => (
        <Back key={i} x={x + i * 1.2} y={y - i * 1.2} />
      ))}
      <Label x={x} y={y + 44}>{`${name} ${count}`}</Label>
    </>
  );
}

function Hand({ x, y, count }: { x: number; y: number; count: number }) {
  // The fan is as wide whatever it holds.
  const places = Array.from({ length: count }, (_, i) => (4 * i) / (count - 1) - 2);
  return (
    <>
      {places.map((i) => (
        <Back key={i} x={x + i * 11} y={y - 4 + i * i} turn={i * 8} />
      ))}
      <Label x={x} y={y + 44}>{`hand ${count}`}</Label>
    </>
  );
}

/** The table before the first flip. Seat 0 is the near player, unless they have changed ends. */
export function SpeedDeal(props: { rules: HouseRules; endsChanged?: boolean; className: string }) {
  const { endsChanged, className } = props;
  const rules = endsChanged ? { ...props.rules, handicap: -props.rules.handicap } : props.rules;
  const [near, far] = drawPileSizes(rules);
  return (
    <svg viewBox="0 0 320 272" role="img" aria-label={layoutWords(rules)} className={className}>
      <Stack x={100} y={38} count={far} name="draw" />
      <Hand x={200} y={38} count={handSize(rules)} />
      <Stack x={40} y={130} count={rules.sidePileSize} name="side" />
      <Stack x={120} y={130} count={1} name="centre" />
      <Stack x={200} y={130} count={1} name="centre" />
      <Stack x={280} y={130} count={rules.sidePileSize} name="side" />
      <Hand x={120} y={222} count={handSize(rules)} />
      <Stack x={220} y={222} count={near} name="draw" />
    </svg>
  );
}
