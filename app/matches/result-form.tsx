import { useState } from 'react';
import type { Correction, Mark, Names, Terms } from '@/lib/log';
import { agreedResults } from '../referee/banner';
import { Button } from '../ui/button';
import { TextField } from '../ui/fields';

const LONGEST_NOTE = 200;

const MARK_NAMES: Record<Mark['as'], string> = {
  counted: 'It counts',
  friendly: 'A friendly',
  void: 'Void',
};

interface MarkProps {
  mark: Mark | null;
  note?: string;
  onCorrect: (correction: Correction) => void;
}

/** A button for each thing that the game could be marked as, and is not. */
export function MarkButtons({ mark, note = '', onCorrect }: MarkProps) {
  const others = Object.entries(MARK_NAMES).filter(([as]) => as !== (mark?.as ?? 'counted'));
  return others.map(([as, name]) => (
    <Button key={as} onClick={() => onCorrect({ type: 'mark', as: as as Mark['as'], note })}>
      {name}
    </Button>
  ));
}

interface Props extends Omit<MarkProps, 'note'> {
  names: Names;
  terms: Terms;
  hasResult: boolean;
}

/** Sets a game's result, or says whether it counts, with a note of why. */
export function ResultForm({ names, terms, hasResult, mark, onCorrect }: Props) {
  const [typed, setTyped] = useState('');
  const note = typed.trim();
  function give(correction: Correction): void {
    setTyped('');
    onCorrect(note && correction.type === 'result' ? { ...correction, note } : correction);
  }
  return (
    <div className="grid grid-cols-1 gap-3 wrap-anywhere">
      <TextField
        label="Why? It is listed with the result"
        dir="auto"
        maxLength={LONGEST_NOTE}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="flex flex-wrap gap-2">
        {agreedResults(names, terms).map(({ words, correction }, i) => (
          <Button key={i} onClick={() => give(correction)}>
            {words}
          </Button>
        ))}
        {hasResult && (
          <Button onClick={() => give({ type: 'result', outcome: null })}>Unfinished</Button>
        )}
      </div>
      <div className="flex flex-wrap gap-2">
        <MarkButtons mark={mark} note={note} onCorrect={give} />
      </div>
      <p className="text-sm text-muted">
        A friendly is in no standings. Nor is a void {terms.game}, which is played again.
      </p>
    </div>
  );
}
