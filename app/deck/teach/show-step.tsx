import { useState } from 'react';
import { taughtHexal } from '@/lib/browser/storage/taught-hexal';
import type { Shown } from '@/lib/browser/worker/shown-card';
import type { Card, ValueNames } from '@/lib/decks/deck';
import { ATTRIBUTES } from '@/lib/decks/hexal/cards';
import { eitherOf } from '@/lib/log';
import {
  isUsable,
  MOST_TAUGHT,
  refusal,
  taughtCards,
  taughtPictureOf,
  timesShown,
  withPictures,
  type TaughtDeck,
} from '@/lib/vision/teach/hexal/taught-deck';
import { HexalChip, useDeckStyle } from '../../decks/hexal/card';
import { HexalPicker } from '../../decks/hexal/picker';
import { Button } from '../../ui/button';
import { Alert } from '../../ui/notice';
import { CardInView } from './card-in-view';

const REFUSALS = {
  taught: 'That card is taught already. Lay another.',
  'no-room': 'The last places are needed for values that it has hardly seen. Lay another.',
};

/** The values that have been shown least, where that narrows the choice. */
function wantedWords(cards: Card[], names: ValueNames): string {
  const wanted = ATTRIBUTES.flatMap((attribute) => {
    const times = timesShown(cards, attribute);
    const rarest = names[attribute].filter((_, i) => times[i] === Math.min(...times));
    return rarest.length <= 3 ? eitherOf(rarest) : [];
  });
  return wanted.length > 0 ? `Most useful: ${wanted.join('; ')}.` : 'Vary all three values.';
}

interface Props {
  deck: TaughtDeck;
  shown: Shown | null;
  onChange: (edit: (deck: TaughtDeck) => TaughtDeck) => void;
  onUndo: () => void;
  onRename: () => void;
  onCheck: () => void;
}

export function ShowStep({ deck, shown, onChange, onUndo, onRename, onCheck }: Props) {
  const { names } = useDeckStyle();
  const [refused, setRefused] = useState<{ why: keyof typeof REFUSALS; id: number }>();
  const cards = taughtCards(deck);
  const [last, full] = [cards.at(-1), cards.length === MOST_TAUGHT];

  function teach(card: Card): void {
    if (!shown) return;
    const why = refusal(deck, card);
    setRefused(why ? { why, id: shown.id } : undefined);
    if (why) return;
    const picture = taughtPictureOf(card, shown.reading.look);
    onChange((stored) =>
      refusal(stored, card) ? stored : withPictures(stored, [...stored.lessons, picture]),
    );
  }

  function undo(): void {
    void taughtHexal.edit((stored) =>
      withPictures(
        stored,
        stored.lessons.filter(({ card }) => card !== last),
      ),
    );
    onUndo();
  }

  const asking = shown ? 'Which card is this?' : `Lay ${last ? 'the next' : 'a'} card`;
  return (
    <>
      <CardInView shown={full ? null : shown}>
        <h2 className="text-xl lg:text-2xl">{full ? 'That’s all it needs' : asking}</h2>
        <p className="text-sm text-muted lg:text-base">
          {cards.length} of {MOST_TAUGHT} taught. {!full && wantedWords(cards, names)}
        </p>
      </CardInView>
      {!full && (
        <p className="text-sm text-muted">
          If the yellow outline misses part of the card, turn the card a little first.
        </p>
      )}
      {refused && refused.id === shown?.id && <Alert>{REFUSALS[refused.why]}</Alert>}
      {!full && (
        <fieldset disabled={!shown} className="min-w-0 disabled:opacity-50">
          <HexalPicker onPick={teach} />
        </fieldset>
      )}
      <div className="flex flex-wrap gap-2">
        {isUsable(deck) && (
          <Button look={full ? 'primary' : 'plain'} onClick={onCheck}>
            {full ? 'Check it' : 'Check it now'}
          </Button>
        )}
        {last && (
          <Button icon="undo" onClick={undo}>
            Undo <HexalChip card={last} />
          </Button>
        )}
        <Button look="quiet" onClick={onRename}>
          Change the names
        </Button>
      </div>
    </>
  );
}
