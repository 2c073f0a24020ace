import { useState } from 'react';
import { cardAt, valueIndex } from '@/lib/decks/hexal/card-names';
import { ATTRIBUTES, SHAPES, type Attribute } from '@/lib/decks/hexal/cards';
import type { PickerProps } from '../pictures';
import { ShapeIcon, useDeckStyle } from './card';

const TITLES = { colour: 'Colour', shape: 'Shape', number: 'Number' };

/** Any of the 216 cards in three taps, in any order. The values of the card that stands are hinted at. */
export function HexalPicker({ value, onPick }: PickerProps) {
  const { names, inks, ours } = useDeckStyle();
  const [chosen, setChosen] = useState<Partial<Record<Attribute, number>>>({});

  function choose(attribute: Attribute, index: number): void {
    const next = { ...chosen, [attribute]: index };
    const { colour, shape, number } = next;
    if (colour === undefined || shape === undefined || number === undefined) return setChosen(next);
    setChosen({});
    onPick(cardAt(colour, shape, number));
  }

  return (
    <div className="@container grid gap-3">
      {ATTRIBUTES.map((attribute) => (
        <div
          key={attribute}
          role="group"
          aria-label={TITLES[attribute]}
          className={`grid gap-1.5 ${attribute === 'number' ? 'grid-cols-6' : 'grid-cols-3 @md:grid-cols-6'}`}
        >
          {names[attribute].map((name, i) => (
            <button
              key={i}
              type="button"
              aria-label={name}
              aria-pressed={chosen[attribute] === i}
              onClick={() => choose(attribute, i)}
              className={`flex min-h-12 min-w-0 cursor-pointer items-center justify-center gap-x-1.5 rounded-lg border bg-white p-1 text-sm font-semibold text-black hover:border-black aria-pressed:ring-4 aria-pressed:ring-accent @md:flex-col ${value && valueIndex(value, attribute) === i ? 'border-2 border-black' : 'border-black/25'}`}
            >
              {attribute === 'colour' && (
                <ShapeIcon shape="square" ink={inks[i]} className="size-6" />
              )}
              {attribute === 'shape' && ours && (
                <ShapeIcon shape={SHAPES[i]} ink={inks[chosen.colour ?? 5]} className="size-6" />
              )}
              {attribute === 'number' ? (
                <span className="text-2xl">{i + 1}</span>
              ) : (
                <span className="max-w-full truncate">{name}</span>
              )}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
