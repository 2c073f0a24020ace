import { useState } from 'react';
import { parseCard } from '@/lib/games/card-names';
import type { Card } from '@/lib/games/cards';
import { Button } from './button';
import { TextField } from './fields';

const EXAMPLES = '10h, TH, 10♥ or ten of hearts';

/** A card by its name, for those at a keyboard. */
export function TypedCard({ onPick }: { onPick: (card: Card) => void }) {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  return (
    <form
      className="mb-3 grid grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const card = parseCard(text);
        setRefused(card ? null : text);
        if (card) onPick(card);
      }}
    >
      <TextField
        label="Type the card"
        placeholder={EXAMPLES}
        required
        maxLength={40}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit">Use it</Button>
      {refused !== null && (
        <p role="alert" className="col-span-2 wrap-anywhere text-foul">
          “{refused}” is not a card. Type one like {EXAMPLES}.
        </p>
      )}
    </form>
  );
}
