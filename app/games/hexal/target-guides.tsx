import type { Card } from '@/lib/decks/deck';
import { valueIndex, valueName, valuesOf, type Attribute } from '@/lib/games/hexal';
import { capital } from '@/lib/log';
import { ShapeIcon, useDeckStyle } from '../../decks/hexal/card';

/** One of a card's three values, as a picture and a word. It needs a white ground. */
export function Value({ card, attribute }: { card: Card; attribute: Attribute }) {
  const { names, inks, ours } = useDeckStyle();
  const { shape, number } = valuesOf(card);
  return (
    <span className="flex items-center gap-[0.35em] font-bold text-black">
      <span aria-hidden className="flex text-[1.4em] leading-none empty:hidden">
        {attribute === 'colour' && (
          <span
            className="h-[1em] w-[1.2em] rounded-[60%_40%_55%_45%]"
            style={{ background: inks[valueIndex(card, attribute)] }}
          />
        )}
        {attribute === 'shape' && ours && <ShapeIcon shape={shape} ink="#6b7280" />}
        {attribute === 'number' && number}
      </span>
      {capital(valueName(card, attribute, names))}
    </span>
  );
}

/** What a card needs to go on this target. */
export function TargetValues(props: { target: Card; attributes: readonly Attribute[] }) {
  return (
    <ul aria-label="What matches" className="grid gap-1.5">
      {props.attributes.map((attribute) => (
        <li
          key={attribute}
          className="rounded-full bg-white px-3 py-1 sm:text-2xl short:py-0 short:text-sm"
        >
          <Value card={props.target} attribute={attribute} />
        </li>
      ))}
    </ul>
  );
}
