import { useState } from 'react';
import type { AnyCard } from '@/lib/games/any-game';
import { Button } from './button';
import { TextField } from './fields';

interface Props {
  parse: (text: string) => AnyCard | null;
  examples: string;
  onPick: (card: AnyCard) => void;
}

/** A card by its name, for those at a keyboard. */
export function TypedCard({ parse, examples, onPick }: Props) {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  return (
    <form
      className="mb-3 grid grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const card = parse(text);
        setRefused(card ? null : text);
        if (card) onPick(card);
      }}
    >
      <TextField
        label="Type the card"
        placeholder={examples}
        required
        maxLength={40}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit">Use it</Button>
      {refused !== null && (
        <p role="alert" className="col-span-2 wrap-anywhere text-foul">
          “{refused}” is not a card. Type one like {examples}.
        </p>
      )}
    </form>
  );
}
