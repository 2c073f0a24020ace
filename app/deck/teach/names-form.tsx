import { useState, type FormEvent } from 'react';
import { LONGEST_NAME, type TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { useDeckStyle } from '../../decks/hexal/card';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Alert } from '../../ui/notice';

type Style = Pick<TaughtDeck, 'names' | 'inks'>;
type Named = keyof Style['names'];

/** The ink that the browser knows by this name, if any. */
function inkNamed(name: string): string | undefined {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  pen.fillStyle = 'transparent';
  pen.fillStyle = name.replaceAll(' ', '');
  return /^#[0-9a-f]{6}$/.exec(pen.fillStyle)?.[0];
}

function faultIn(names: Style['names']): string | undefined {
  for (const [attribute, six] of Object.entries(names)) {
    if (six.includes('')) return `Every ${attribute} needs a name.`;
    const lower = six.map((name) => name.toLowerCase());
    const twice = six.find((_, i) => lower.indexOf(lower[i]) < i);
    if (twice) return `Two ${attribute}s are called “${twice}”. Give each its own name.`;
  }
}

export function NamesForm(props: { first: Style | null; onDone: (style: Style) => void }) {
  const ours = useDeckStyle();
  const first = props.first ?? ours;
  const [names, setNames] = useState({ colour: first.names.colour, shape: first.names.shape });
  const [inks, setInks] = useState([...first.inks]);
  const [fault, setFault] = useState<string>();

  function rename(attribute: Named, i: number, name: string): void {
    setNames({ ...names, [attribute]: names[attribute].with(i, name) });
    if (attribute === 'colour') setInks(inks.with(i, inkNamed(name) ?? inks[i]));
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const tidy = (attribute: Named) => names[attribute].map((name) => name.trim());
    const style = { names: { colour: tidy('colour'), shape: tidy('shape') }, inks };
    setFault(faultIn(style.names));
    if (!faultIn(style.names)) props.onDone(style);
  }

  const field = (attribute: Named, title: string, i: number) => (
    <TextField
      label={`${title} ${i + 1}`}
      value={names[attribute][i]}
      maxLength={LONGEST_NAME}
      autoCapitalize="none"
      onChange={({ target }) => rename(attribute, i, target.value)}
    />
  );

  return (
    <form onSubmit={submit} className="mx-auto grid w-full max-w-3xl gap-5 py-3">
      <h1 className="text-3xl lg:text-5xl">Name your deck’s colours and shapes</h1>
      <p className="text-muted lg:text-lg">
        Change those that differ from ours, in any order. The referee will call them by these names.
      </p>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {inks.map((ink, i) => (
          <div key={i} className="grid grid-cols-[1fr_auto] items-end gap-1">
            {field('colour', 'Colour', i)}
            <input
              type="color"
              aria-label={`Ink of colour ${i + 1}`}
              value={ink}
              onChange={({ target }) => setInks(inks.with(i, target.value))}
              className="size-11 cursor-pointer"
            />
          </div>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {names.shape.map((_, i) => (
          <div key={i}>{field('shape', 'Shape', i)}</div>
        ))}
      </div>
      {fault && <Alert>{fault}</Alert>}
      <Button type="submit" look="primary" large icon="camera" className="sm:justify-self-start">
        Show the cards
      </Button>
    </form>
  );
}
