import { taughtHexal, CHECK_CARDS, checked } from '@/lib/browser/storage/taught-hexal';
import type { TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { Toggle } from '../ui/fields';

/** Goes beside the check's result. Without one, a deck can't be put into play. */
export function PlayToggle({ deck }: { deck: TaughtDeck }) {
  if (!deck.chosen && checked(deck) < CHECK_CARDS) return <p>Finish its check to play with it.</p>;
  return (
    <Toggle
      label="Play with this deck"
      checked={deck.chosen}
      onChange={(chosen) => void taughtHexal.edit((stored) => ({ ...stored, chosen }))}
    />
  );
}
