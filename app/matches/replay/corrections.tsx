import type { Correction } from '@/lib/log';
import { again, correctionHistory } from '@/lib/matches/correction-history';
import type { Timeline } from '@/lib/matches/timeline';
import { correctionWords, resultWords } from '@/lib/matches/verdict';
import { Button } from '../../ui/button';
import { useTerms } from '../../ui/table-terms';
import { Unseen } from '../../ui/unseen';
import { ResultForm } from '../result-form';

interface Props {
  timeline: Timeline;
  names: readonly string[];
  onCorrect: (correction: Correction) => void;
}

/** The game's result as it now stands, and the corrections that led to it, to undo or redo. */
export function Corrections({ timeline, names, onCorrect }: Props) {
  const terms = useTerms();
  const { lines, result, mark } = timeline.sheet;
  const made = correctionHistory(timeline.log);

  return (
    <section
      aria-label="Result and corrections"
      className="relative grid gap-2 rounded-3xl border border-line bg-surface p-4"
    >
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="min-w-0 text-xl wrap-anywhere">{resultWords(result, names, terms)}</h2>
        {result?.provisional && (
          <Button icon="check" onClick={() => onCorrect({ type: 'confirm' })}>
            Confirm it
          </Button>
        )}
      </div>
      <ul aria-label="Corrections" className="divide-y divide-line empty:hidden">
        {made.map(({ entry, undone }) => (
          <li key={entry.id} className="flex items-center justify-between gap-3 py-1">
            <span className={`min-w-0 wrap-anywhere ${undone ? 'text-muted line-through' : ''}`}>
              {correctionWords(entry, lines, names, terms)}
            </span>
            <Button
              look="quiet"
              className="shrink-0"
              icon={undone ? 'redo' : 'undo'}
              onClick={() => onCorrect(undone ? again(entry) : { type: 'strike', call: entry.id })}
            >
              {undone ? 'Redo' : 'Undo'}
            </Button>
          </li>
        ))}
      </ul>
      <details>
        <summary className="py-2.5 text-muted">Agree on another result</summary>
        <ResultForm
          names={names}
          terms={terms}
          hasResult={!!result}
          mark={mark}
          onCorrect={onCorrect}
        />
      </details>
      <Unseen key={made.map(({ entry, undone }) => `${entry.id} ${undone}`).join()} />
    </section>
  );
}
