'use client';

import { createContext, useContext } from 'react';
import { faceMarks, INKS, shapeMark } from '@/lib/artwork/hexal-art';
import { svgAddress } from '@/lib/artwork/svg';
import { hexalCardName, OUR_NAMES, valueIndex, valueName } from '@/lib/games/hexal/card-names';
import type { DeckStyle } from '@/lib/games/hexal/card-names';
import { COLOURS, valuesOf, type HexalCard, type Shape } from '@/lib/games/hexal/cards';

/** Hexal cards inside it are drawn and named as this deck's. Null stands for our own deck. */
export const HexalDeckStyle = createContext<DeckStyle | null>(null);

const OUR_STYLE: DeckStyle = { names: OUR_NAMES, inks: COLOURS.map((colour) => INKS[colour].ink) };

export function useDeckStyle(): DeckStyle & { ours: boolean } {
  const taught = useContext(HexalDeckStyle);
  return { ...(taught ?? OUR_STYLE), ours: taught === null };
}

export function ShapeIcon(props: { shape: Shape; ink: string; className?: string }) {
  const address = svgAddress([shapeMark(props.shape, props.ink, {})], '-1.1 -1.1 2.2 2.2');
  return <img src={address} alt="" draggable={false} className={props.className ?? 'size-[1em]'} />;
}

/** Long names are squeezed to the card's width. */
const fitted = (text: string) =>
  text.length > 8 ? ({ textLength: 44, lengthAdjust: 'spacingAndGlyphs' } as const) : {};

/** We have no artwork for a taught deck, so its cards are shown by colour and in words. */
export function HexalFace({ card, className }: { card: HexalCard; className: string }) {
  const { names, inks, ours } = useDeckStyle();
  const name = hexalCardName(card, names);
  if (ours) {
    return (
      <img src={svgAddress(faceMarks(card))} alt={name} draggable={false} className={className} />
    );
  }
  const [colour, shape] = [valueName(card, 'colour', names), valueName(card, 'shape', names)];
  return (
    <svg role="img" aria-label={name} viewBox="0 0 50 70" className={className}>
      <rect x="3" y="3" width="44" height="17" rx="2" fill={inks[valueIndex(card, 'colour')]} />
      <g textAnchor="middle" className="fill-black text-[9px] font-bold">
        <text x="25" y="30" {...fitted(colour)}>
          {colour}
        </text>
        <text x="25" y="41" {...fitted(shape)}>
          {shape}
        </text>
        <text x="25" y="64" className="text-[24px]">
          {valuesOf(card).number}
        </text>
      </g>
    </svg>
  );
}

/** A card as a small white label, for lists and sentences. */
export function HexalChip({ card }: { card: HexalCard }) {
  const { names, inks, ours } = useDeckStyle();
  const { shape, number } = valuesOf(card);
  const ink = inks[valueIndex(card, 'colour')];
  return (
    <span
      role="img"
      aria-label={hexalCardName(card, names)}
      className="inline-flex shrink-0 items-center gap-1 rounded-md border border-black/20 bg-white px-1.5 py-0.5 font-bold text-black"
    >
      <span className="text-[0.75em] font-medium">{valueName(card, 'colour', names)}</span>
      <ShapeIcon shape={ours ? shape : 'circle'} ink={ink} />
      {!ours && <span className="text-[0.75em]">{valueName(card, 'shape', names)}</span>}
      {number}
    </span>
  );
}
