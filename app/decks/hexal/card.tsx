import { useContext } from 'react';
import { backMarks, faceMarks, INKS, shapeMark } from '@/lib/artwork/hexal-art';
import { svgAddress } from '@/lib/artwork/svg';
import type { Card, DeckStyle } from '@/lib/decks/deck';
import { hexalCardName, OUR_NAMES, valueIndex, valueName } from '@/lib/decks/hexal/card-names';
import { COLOURS, isHexalCard, valuesOf, type Shape } from '@/lib/decks/hexal/cards';
import { TaughtStyle, type FaceProps } from '../pictures';

const OUR_STYLE: DeckStyle = { names: OUR_NAMES, inks: COLOURS.map((colour) => INKS[colour].ink) };

export function useDeckStyle(): DeckStyle & { ours: boolean } {
  const taught = useContext(TaughtStyle);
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
export function HexalFace({ card, className }: FaceProps) {
  const { names, inks, ours } = useDeckStyle();
  const isBack = !isHexalCard(card);
  const name = isBack ? 'face-down card' : hexalCardName(card, names);
  if (ours || isBack) {
    const address = svgAddress(isBack ? backMarks() : faceMarks(card));
    return <img src={address} alt={name} draggable={false} className={className} />;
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
export function HexalChip({ card }: { card: Card }) {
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
