import { useContext } from 'react';
import { INKS, shapeMark } from '@/lib/artwork/hexal-art';
import { svgAddress } from '@/lib/artwork/svg';
import type { Card, DeckStyle } from '@/lib/decks/deck';
import { hexalCardName, OUR_NAMES, valueIndex, valueName } from '@/lib/decks/hexal/card-names';
import { COLOURS, isHexalCard, valuesOf, type Shape } from '@/lib/decks/hexal/cards';
import { TaughtStyle, type FaceProps } from '../pictures';
import { hexalPicture } from './picture';

const OUR_STYLE: DeckStyle = { names: OUR_NAMES, inks: COLOURS.map((colour) => INKS[colour].ink) };

export function useDeckStyle(): DeckStyle & { ours: boolean } {
  const taught = useContext(TaughtStyle);
  return { ...(taught ?? OUR_STYLE), ours: taught === null };
}

export function ShapeIcon(props: { shape: Shape; ink: string; className?: string }) {
  const address = svgAddress([shapeMark(props.shape, props.ink, {})], '-1.1 -1.1 2.2 2.2');
  return <img src={address} alt="" draggable={false} className={props.className ?? 'size-[1em]'} />;
}

export function HexalFace({ card, className }: FaceProps) {
  const taught = useContext(TaughtStyle);
  const name = isHexalCard(card) ? hexalCardName(card, taught?.names) : 'face-down card';
  return (
    <img src={hexalPicture(card, taught)} alt={name} draggable={false} className={className} />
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
