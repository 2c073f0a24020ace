import { backMarks, faceMarks } from '@/lib/artwork/hexal-art';
import { svgAddress } from '@/lib/artwork/svg';
import type { HexalRules } from '@/lib/games/hexal';
import { HEXAL_HAND, STACK_SIZE } from '@/lib/games/hexal/house-rules';

const CARD = { x: -15, y: -21, width: 30, height: 42 };
const BACK = svgAddress(backMarks());
const TARGET = svgAddress(faceMarks('blue-pinwheel-5'));

/** Hexal's table from above, with seat 1 at the bottom. */
export function HexalDeal({ rules, className }: { rules: HexalRules; className: string }) {
  const { players } = rules;
  return (
    <svg
      viewBox="-160 -136 320 272"
      role="img"
      aria-label={`${players} players sit round the target, with the target deck beside it. Each has a hand of ${HEXAL_HAND} and a face-down stack of ${STACK_SIZE - HEXAL_HAND}.`}
      className={`fill-ink text-[13px] font-medium ${className}`}
      textAnchor="middle"
    >
      {Array.from({ length: players }, (_, seat) => {
        const turn = (360 * seat) / players;
        return (
          <g key={seat} transform={`rotate(${turn})`}>
            <image href={BACK} {...CARD} transform="translate(20 92) scale(0.8)" />
            {[-1, 0, 1].map((i) => (
              <image
                key={i}
                href={BACK}
                {...CARD}
                transform={`translate(${i * 5 - 14} 92) rotate(${i * 10}) scale(0.8)`}
              />
            ))}
            <text transform={`translate(0 123) rotate(${-turn})`} dy="0.35em" className="font-bold">
              {seat + 1}
            </text>
          </g>
        );
      })}
      <image href={TARGET} {...CARD} transform="translate(0 -6) scale(1.2)" />
      <text y="35">target</text>
      <image href={BACK} {...CARD} transform="translate(-46 -6) scale(0.8)" />
    </svg>
  );
}
