import { useState } from 'react';
import type { Card } from '@/lib/decks/deck';
import { callWords, isCardCall, REASON_WORDS } from '@/lib/log';
import type { Call, CardCall, Correction, Terms } from '@/lib/log';
import { LIMITS } from '@/lib/matches/limits';
import { picturesOf } from '../decks/list';
import { Button } from '../ui/button';
import { CardEntry } from '../ui/card-entry';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { CardChip, PlayingCard } from '../ui/playing-card';
import { useGame, useTerms } from '../ui/table-terms';
import { overruling, type Answer } from './banner';

type Objection = Answer & { words: string };

/** All that can be said against a card call, short of naming another card. */
function answersTo(
  call: CardCall,
  names: readonly string[],
  onTop: boolean,
  { flip }: Terms,
): Objection[] {
  const { id, type, reason } = call;
  const firstOfPile = reason === 'opening' || (reason === 'target' && !call.on);
  const answers: Objection[] = [];
  const offer = (words: string, correction: Correction) => answers.push({ words, correction });

  if (type !== 'flip') offer(type === 'play' ? 'It was a foul' : 'It was legal', overruling(call));
  names.forEach((name, seat) => {
    if (firstOfPile || seat === call.seat) return;
    offer(`${name} played it`, { type: type === 'flip' ? 'as-play' : 'seat', call: id, seat });
  });
  if (type !== 'flip') offer(`It was a ${flip}`, { type: 'as-flip', call: id });
  if (type !== 'flip' && onTop) offer('It was taken back', { type: 'taken-back', call: id });
  offer('It never happened', { type: 'strike', call: id });
  return answers;
}

interface Props {
  call: Call;
  names: readonly string[];
  /** The card still lies on top of its pile. */
  onTop: boolean;
  /** Nobody is waiting to play, so a card may be typed and an overruling given a note. */
  atLeisure?: boolean;
  onCorrect: (correction: Correction) => void;
  onClose: () => void;
}

function OverruleWithNote({ call, onCorrect }: Props) {
  const [note, setNote] = useState('');
  return (
    <form
      className="mb-4 grid grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onCorrect(overruling(call, note.trim()));
      }}
    >
      <TextField
        label="A note on why, if you like"
        dir="auto"
        maxLength={LIMITS.noteCharacters}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Button type="submit">Overrule it</Button>
    </form>
  );
}

function MissedCard({ call, names, onTop, atLeisure, onCorrect }: Props & { call: CardCall }) {
  const [{ flip }, { hidesPick }] = [useTerms(), picturesOf(useGame().deck)];
  const [card, setCard] = useState<Card | null>(null);
  const [above, setAbove] = useState(false);
  const insert = (seat: number | null) =>
    card &&
    onCorrect({ type: 'insert', before: above ? null : call.id, pile: call.pile, card, seat });
  return (
    <div className="grid gap-3">
      {onTop && (
        <div className="flex gap-2">
          {[false, true].map((choice) => (
            <Button
              key={`${choice}`}
              aria-pressed={above === choice}
              icon={above === choice ? 'check' : undefined}
              onClick={() => setAbove(choice)}
            >
              {choice ? 'On top of it' : 'Beneath this card'}
            </Button>
          ))}
        </div>
      )}
      <CardEntry value={card} typed={atLeisure} onPick={setCard} />
      <div className="flex flex-wrap items-center gap-2">
        {hidesPick && card && <CardChip card={card} />}
        {[...names.keys(), null].map((seat) => (
          <Button key={seat} disabled={!card} onClick={() => insert(seat)}>
            {seat === null ? `It was a ${flip}` : `${names[seat]} played it`}
          </Button>
        ))}
      </div>
    </div>
  );
}

function CardCorrections(props: Props & { call: CardCall }) {
  const { call, names, onTop, atLeisure, onCorrect, onClose } = props;
  const terms = useTerms();
  const pick = (card: Card) => onCorrect({ type: 'card', call: call.id, card });
  const [missed, setMissed] = useState(false);
  if (missed) {
    return (
      <Dialog title={`A missed card on ${terms.pile(call.pile)}`} wide onClose={onClose}>
        <MissedCard {...props} />
      </Dialog>
    );
  }
  const who = call.seat === null ? '' : `, played by ${names[call.seat]}`;
  return (
    <Dialog title="Correct this call" wide onClose={onClose}>
      <div className="flex items-center gap-4">
        <PlayingCard
          card={call.card ?? 'unread'}
          className="w-16 shrink-0 max-sm:hidden short:hidden"
        />
        <div className="min-w-0">
          <p className="font-semibold wrap-anywhere first-letter:uppercase sm:text-lg">
            {call.card ? terms.name(call.card) : 'An unread card'} on {terms.pile(call.pile)}
            {who}
          </p>
          <p className="text-muted max-sm:text-sm">{REASON_WORDS[call.reason]}</p>
        </div>
      </div>
      <div className="my-4 flex flex-wrap gap-1.5 max-sm:text-sm max-sm:*:px-3">
        {answersTo(call, names, onTop, terms).map(({ words, correction }) => (
          <Button key={words} onClick={() => onCorrect(correction)}>
            {words}
          </Button>
        ))}
        <Button onClick={() => setMissed(true)}>One was missed…</Button>
      </div>
      {atLeisure && call.type !== 'flip' && <OverruleWithNote {...props} />}
      <h3 className="mb-2 text-lg">It was another card</h3>
      <CardEntry value={call.card} typed={atLeisure} onPick={pick} />
    </Dialog>
  );
}

/** The second of the two taps that put a call right. */
export function CorrectionDialog(props: Props) {
  const { call, names, atLeisure, onCorrect, onClose } = props;
  const terms = useTerms();
  if (isCardCall(call)) return <CardCorrections {...props} call={call} />;
  return (
    <Dialog title="Correct this call" onClose={onClose}>
      <p className="mb-4 text-lg">{callWords(call, names, terms)}</p>
      {atLeisure ? (
        <OverruleWithNote {...props} />
      ) : (
        <Button look="primary" onClick={() => onCorrect(overruling(call))}>
          Overrule it
        </Button>
      )}
    </Dialog>
  );
}
