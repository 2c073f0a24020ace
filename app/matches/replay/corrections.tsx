import type { AnyCard } from '@/lib/games/any-game';
import type { Outcome } from '@/lib/games/speed/outcome';
import type { Timeline } from '@/lib/matches/timeline';
import { correctionWords, resultWords } from '@/lib/matches/verdict';
import type { Correction } from '@/lib/log';
import { standingCorrections } from '@/lib/log/lines';
import { Button } from '../../ui/button';
import { useTerms } from '../../ui/table-terms';

interface Props {
  timeline: Timeline;
  names: readonly string[];
  onCorrect: (correction: Correction<AnyCard>) => void;
}

/** The game's result as it now stands, and the corrections that led to it, each with its undo. */
export function Corrections({ timeline, names, onCorrect }: Props) {
  const terms = useTerms();
  const { lines, result } = timeline.sheet;
  const isCorrection = (id: number) =>
    timeline.log.some((entry) => entry.id === id && entry.kind === 'correction');
  const made = standingCorrections(timeline.log).filter(
    (entry) => entry.type !== 'strike' || !isCorrection(entry.call),
  );
  const agree = (outcome: Outcome | null) => () => onCorrect({ type: 'result', outcome });

  return (
    <section
      aria-label="Result and corrections"
      className="grid gap-2 rounded-3xl border border-line bg-surface p-4"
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
        {made.map((entry) => (
          <li key={entry.id} className="flex items-center justify-between gap-3 py-1">
            <span className="min-w-0 wrap-anywhere">
              {correctionWords(entry, lines, names, terms)}
            </span>
            <Button
              look="quiet"
              icon="undo"
              onClick={() => onCorrect({ type: 'strike', call: entry.id })}
            >
              Undo
            </Button>
          </li>
        ))}
      </ul>
      <details>
        <summary className="py-2.5 text-muted">Agree on another result</summary>
        <div className="flex flex-wrap gap-2">
          {names.map((name, seat) => (
            <Button key={seat} onClick={agree({ type: 'win', seat, reason: 'agreed' })}>
              {name} won
            </Button>
          ))}
          {!terms.hexal && (
            <Button onClick={agree({ type: 'draw', reason: 'agreed' })}>A draw</Button>
          )}
          {result && <Button onClick={agree(null)}>Unfinished</Button>}
        </div>
      </details>
    </section>
  );
}
