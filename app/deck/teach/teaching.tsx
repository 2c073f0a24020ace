'use client';

import { styleOf } from '@/lib/browser/storage/bought-deck';
import { useState } from 'react';
import { boughtDeck } from '@/lib/browser/storage/bought-deck';
import { namedDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { HexalDeckStyle } from '../../ui/hexal-card';
import { useBoughtDeck } from '../../ui/use-bought-deck';
import { AtTheTable } from './at-the-table';
import { NamesForm } from './names-form';

/** The owner names the deck's values, shows some cards, and sees how well others are read. */
export function Teaching() {
  const { loaded, deck, kept } = useBoughtDeck();
  const [renaming, setRenaming] = useState(false);
  if (!loaded) return null;
  if (!deck || renaming) {
    return (
      <NamesForm
        first={deck}
        onDone={(style) => {
          void boughtDeck.change((stored) => (stored ? { ...stored, ...style } : namedDeck(style)));
          setRenaming(false);
        }}
      />
    );
  }
  return (
    <HexalDeckStyle value={styleOf(deck)}>
      <AtTheTable deck={deck} kept={kept} onRename={() => setRenaming(true)} />
    </HexalDeckStyle>
  );
}
