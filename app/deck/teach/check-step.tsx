import { useState } from 'react';
import { CHECK_CARDS, checked, taughtHexal, withMark } from '@/lib/browser/storage/taught-hexal';
import type { Shown } from '@/lib/browser/worker/shown-card';
import type { Card } from '@/lib/decks/deck';
import { hexalCardName } from '@/lib/decks/hexal/card-names';
import { taughtCards, UNCHECKED } from '@/lib/vision/teach/hexal/taught-deck';
import type { Mark, TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { useDeckStyle } from '../../decks/hexal/card';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { checkWords } from '../check-words';
import { PlayToggle } from '../play-toggle';
import { CardInView } from './card-in-view';

interface Props {
  deck: TaughtDeck;
  shown: Shown | null;
  onChange: (edit: (deck: TaughtDeck) => TaughtDeck) => void;
  onTeach: () => void;
}

export function CheckStep({ deck, shown, onChange, onTeach }: Props) {
  const { names } = useDeckStyle();
  const [counted, setCounted] = useState<Card[]>([]);
  const card = shown?.reading.card ?? null;
  const teachMore = <Button onClick={onTeach}>Back to teaching</Button>;

  function mark(as: Mark): void {
    if (card && as === 'right') setCounted([...counted, card]);
    onChange((stored) => withMark(stored, as));
  }

  if (checked(deck) >= CHECK_CARDS) {
    const { score, meaning } = checkWords(deck);
    return (
      <>
        <Notice title={score}>{meaning}</Notice>
        <PlayToggle deck={deck} />
        <div className="flex flex-wrap gap-2">
          <ButtonLink href="/deck/" look="primary">
            Done
          </ButtonLink>
          <Button
            onClick={() => void taughtHexal.edit((stored) => ({ ...stored, check: UNCHECKED }))}
          >
            Check again
          </Button>
          {teachMore}
        </div>
      </>
    );
  }

  // Reading a card that it has met proves nothing, but misreading a new one as such does.
  const met = card !== null && [...taughtCards(deck), ...counted].includes(card);
  const guess = card ? `Is it the ${hexalCardName(card, names)}?` : 'It can’t read this one';
  return (
    <>
      <CardInView shown={shown}>
        <h2 className="text-xl lg:text-2xl">{shown ? guess : 'Lay a new card'}</h2>
        <p className="text-sm text-muted lg:text-base">
          {checked(deck)} of {CHECK_CARDS} checked. {met && 'If so, it has met it: lay another.'}
        </p>
      </CardInView>
      <div className="flex gap-2 *:flex-1">
        {shown && !card ? (
          <Button large onClick={() => mark('unsure')}>
            Count it as unread
          </Button>
        ) : (
          <>
            <Button large icon="check" disabled={!card || met} onClick={() => mark('right')}>
              Right
            </Button>
            <Button large icon="close" disabled={!card} onClick={() => mark('wrong')}>
              Wrong
            </Button>
          </>
        )}
      </div>
      <div>{teachMore}</div>
    </>
  );
}
