import { useMemo, useState } from 'react';
import { cardsIn, taughtStandard } from '@/lib/browser/storage/taught-standard';
import { looksOf } from '@/lib/browser/worker/deck-survey';
import type { Lookout } from '@/lib/browser/worker/lookout';
import type { Card } from '@/lib/decks/deck';
import { copiesOf, JOKER, STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { cardCount } from '@/lib/log';
import { StandardPicker } from '../../decks/standard/card';
import { Button } from '../../ui/button';
import { CameraView } from '../../ui/camera-view';
import { Dialog } from '../../ui/dialog';
import { Alert } from '../../ui/notice';
import { CardAnswer } from '../../ui/playing-card';
import { TroubleNotice } from '../../ui/trouble-notice';
import { Unseen } from '../../ui/unseen';
import { useStore } from '../../ui/use-store';
import { DeckGrid } from './deck-grid';
import { JokerRow } from './joker-row';
import { useDeckSurvey } from './use-deck-survey';

const PHOTO = 'size-28 shrink-0 rounded-xl lg:size-36';

function KnownDeck() {
  const { deck } = useStore(taughtStandard.state);
  const cards = useMemo(() => cardsIn(deck), [deck]);
  if (cards.length === 0) return null;
  return (
    <p className="flex flex-wrap items-center justify-between gap-2 text-muted">
      This device already knows {cardCount(cards.length)} of your deck.
      <Button onClick={() => void taughtStandard.forget()}>Forget them</Button>
    </p>
  );
}

/** The player deals the deck face up once, and names the cards that the reader doubted. */
export function TeachDeck({ lookout, onClose }: { lookout: Lookout; onClose: () => void }) {
  const { specimens, photos, outlines, name } = useDeckSurvey(lookout);
  const [checking, setChecking] = useState<number | null>(null);
  const [unkept, setUnkept] = useState(false);
  const looks = looksOf(specimens);
  const countOf = (wanted: Card): number =>
    Math.min(copiesOf(wanted), looks.filter(({ card }) => card === wanted).length);
  const seen = STANDARD_CARDS.filter(countOf).length;
  const inAll = seen + countOf(JOKER);
  const doubts = specimens.filter(({ card }) => card === null);
  const [doubt] = doubts;
  const checked = checking === null ? null : specimens[checking];

  function answer(id: number, card: Card | 'skipped'): void {
    name(id, card);
    setChecking(null);
  }

  async function keep(): Promise<void> {
    await taughtStandard.teach(looks);
    if (taughtStandard.state.get().kept) onClose();
    else setUnkept(true);
  }

  return (
    <section className="felt grid flex-1 content-center items-center gap-4 rounded-3xl p-3 sm:grid-cols-2 lg:gap-8 lg:p-8">
      <div className="grid gap-3">
        <h1 className="text-3xl lg:text-5xl">Teach it your deck</h1>
        <p className="text-muted lg:text-lg">
          Deal the deck face up where you will play, a few cards side by side at a time. Wait for
          the chime, then lay the next ones on top.
        </p>
        <CameraView lookout={lookout}>
          {outlines.map((outline, i) => (
            <polygon
              key={i}
              points={outline.map(({ x, y }) => `${x},${y}`).join(' ')}
              vectorEffect="non-scaling-stroke"
              className="fill-none stroke-accent stroke-3"
            />
          ))}
        </CameraView>
      </div>

      <div className="grid gap-4">
        <TroubleNotice lookout={lookout} />
        <h2 className="text-2xl lg:text-3xl" aria-live="polite">
          {seen} of {STANDARD_CARDS.length} seen
        </h2>
        <DeckGrid specimens={specimens} onCheck={setChecking} />
        <JokerRow
          specimens={specimens}
          photos={photos}
          onCheck={setChecking}
          onFound={(id) => name(id, JOKER)}
        />
        {doubt && (
          <div className="paper relative flex items-center gap-4 rounded-2xl bg-surface p-3 text-ink">
            <img src={photos[doubt.id]} alt="The card in doubt" className={PHOTO} />
            <div className="grid gap-2">
              <h3 className="text-xl">
                Which card is this?{' '}
                {doubts.length > 1 && (
                  <span className="font-sans text-sm font-normal text-muted">
                    {doubts.length - 1} more to go
                  </span>
                )}
              </h3>
              <div className="flex flex-wrap gap-2">
                {doubt.likely.slice(0, 3).map((card) => (
                  <CardAnswer key={card} card={card} onClick={() => answer(doubt.id, card)} />
                ))}
                <Button onClick={() => setChecking(doubt.id)}>Another</Button>
                <Button onClick={() => answer(doubt.id, 'skipped')}>Skip</Button>
              </div>
            </div>
            <Unseen key={doubt.id} />
          </div>
        )}
        {unkept && (
          <Alert>
            The deck is learned, but this browser would not store it. It lasts until the page is
            closed.
          </Alert>
        )}
        <div className="flex gap-2 *:flex-1">
          {!unkept && (
            <Button look="primary" disabled={inAll === 0} onClick={() => void keep()}>
              {inAll === 0 || seen === STANDARD_CARDS.length
                ? 'Keep this deck'
                : `Keep ${cardCount(inAll)}`}
            </Button>
          )}
          <Button onClick={onClose}>{unkept ? 'Go on' : 'Cancel'}</Button>
        </div>
        <KnownDeck />
      </div>

      {checked && (
        <Dialog title="Which card is this?" wide onClose={() => setChecking(null)}>
          <div className="mb-4 flex items-center gap-4">
            <img src={photos[checked.id]} alt="The card as it was seen" className={PHOTO} />
            <Button onClick={() => answer(checked.id, 'skipped')}>Leave it out</Button>
          </div>
          <StandardPicker
            value={checked.card === 'skipped' ? null : checked.card}
            onPick={(card) => answer(checked.id, card)}
          />
        </Dialog>
      )}
    </section>
  );
}
