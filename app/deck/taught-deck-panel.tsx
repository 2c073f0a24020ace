'use client';

import { useState } from 'react';
import { BIN_DAYS } from '@/lib/browser/storage/bin';
import { taughtHexal } from '@/lib/browser/storage/taught-hexal';
import { isUsable, MOST_TAUGHT, type TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { Button, ButtonLink } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useTaughtDeck } from '../decks/hexal/use-taught-deck';
import { checkWords } from './check-words';
import { PlayToggle } from './play-toggle';

function Progress({ deck }: { deck: TaughtDeck }) {
  const shown = `${deck.lessons.length} of at most ${MOST_TAUGHT} cards taught.`;
  if (!isUsable(deck)) return <p>{shown} It needs more before it can be used.</p>;
  const { score, meaning } = checkWords(deck);
  return (
    <>
      <p>
        {shown} <strong>{score}.</strong> {meaning}
      </p>
      <PlayToggle deck={deck} />
    </>
  );
}

export function TaughtDeckPanel() {
  const { loaded, deck } = useTaughtDeck();
  const [forgetting, setForgetting] = useState(false);
  return (
    <section className="grid gap-3 rounded-3xl border border-line bg-surface p-5 sm:px-10 sm:py-8 md:grid-cols-[1.2fr_1fr] md:gap-6 lg:gap-16">
      <div className="grid content-start gap-2">
        <h2 className="text-2xl lg:text-3xl">Own the published game?</h2>
        <p className="text-muted">
          Its artwork is different, so teach it to the referee by showing up to {MOST_TAUGHT} cards.
          This has been tried only on computer-drawn decks. It read most of them well and one badly,
          so it checks itself on yours.
        </p>
      </div>
      <div className="grid content-center gap-2">
        {deck && <Progress deck={deck} />}
        {loaded && (
          <div className="flex flex-wrap gap-2">
            <ButtonLink href="/deck/teach/" icon="camera">
              {deck ? 'Teach or check it' : 'Teach it your deck'}
            </ButtonLink>
            {deck && <Button onClick={() => setForgetting(true)}>Forget it</Button>}
          </div>
        )}
      </div>
      {forgetting && (
        <Dialog title="Forget this deck?" onClose={() => setForgetting(false)}>
          <p className="mb-4 text-muted">
            It goes to the bin, under Matches, and can be put back for {BIN_DAYS} days.
          </p>
          <Button
            look="danger"
            onClick={() => void taughtHexal.forget().then(() => setForgetting(false))}
          >
            Forget the deck
          </Button>
        </Dialog>
      )}
    </section>
  );
}
