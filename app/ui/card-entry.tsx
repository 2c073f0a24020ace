import { useContext, useState } from 'react';
import type { Deck } from '@/lib/decks/deck';
import { picturesOf } from '../decks/list';
import { TaughtStyle, type PickerProps } from '../decks/pictures';
import { Button } from './button';
import { TextField } from './fields';
import { useGame } from './table-terms';

/** A card by its name, for those at a keyboard. */
function TypedCard({ deck: { parse, examples }, onPick }: PickerProps & { deck: Deck }) {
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

/** Any card of the game in hand. With `typed`, it may be typed too, unless the deck has its own names. */
export function CardEntry({ typed, ...picker }: PickerProps & { typed?: boolean }) {
  const [{ deck }, taught] = [useGame(), useContext(TaughtStyle)];
  const { Picker } = picturesOf(deck);
  return (
    <>
      {typed && !taught && <TypedCard deck={deck} {...picker} />}
      <Picker {...picker} />
    </>
  );
}
