'use client';

import { useState } from 'react';
import { styleOf, taughtHexal } from '@/lib/browser/storage/taught-hexal';
import { namedDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { useTaughtDeck } from '../../decks/hexal/use-taught-deck';
import { TaughtStyle } from '../../decks/pictures';
import { AtTheTable } from './at-the-table';
import { NamesForm } from './names-form';

/** The owner names the deck's values, shows some cards, and sees how well others are read. */
export function Teaching() {
  const { loaded, deck, kept } = useTaughtDeck();
  const [renaming, setRenaming] = useState(false);
  if (!loaded) return null;
  if (!deck || renaming) {
    return (
      <NamesForm
        first={deck}
        onDone={(style) => {
          void taughtHexal.change((stored) =>
            stored ? { ...stored, ...style } : namedDeck(style),
          );
          setRenaming(false);
        }}
      />
    );
  }
  return (
    <TaughtStyle value={styleOf(deck)}>
      <AtTheTable deck={deck} kept={kept} onRename={() => setRenaming(true)} />
    </TaughtStyle>
  );
}
