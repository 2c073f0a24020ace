import { useState } from 'react';
import { interruptedMatch, leaveUnfinished, type Interrupted } from '@/lib/browser/resuming';
import { namesOf } from '@/lib/matches/match';
import { capital, foldLog, termsOf } from '@/lib/log';
import { Button } from '../../ui/button';
import { playersWords, whenWords } from '../match-words';
import { useAnswer } from '../use-answer';

/** Offers the match that a reload or a crash cut off. */
export function ResumeOffer({ onResume }: { onResume: (interrupted: Interrupted) => void }) {
  const interrupted = useAnswer(interruptedMatch)?.value;
  const [declined, setDeclined] = useState(false);
  if (!interrupted || declined) return null;

  const { match } = interrupted;
  const { cardsLeft, result, gathered } = foldLog(match.rules, match.games.at(-1)?.log ?? []);
  const left = namesOf(match).map((name, seat) => `${name} ${cardsLeft[seat]}`);
  return (
    <section
      aria-label="Unfinished match"
      className="mb-3 flex flex-wrap items-center gap-3 rounded-3xl border-2 border-accent bg-surface p-4"
    >
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
        <h2 className="text-xl">{playersWords(match)} is unfinished</h2>
        <p className="text-muted">
          Begun {whenWords(match)}.{' '}
          {result || gathered
            ? `${capital(termsOf(match.rules).game)} ${match.games.length + 1} is next.`
            : `Cards left: ${left.join(', ')}. Leave the cards as they lie.`}
        </p>
      </div>
      <Button look="primary" icon="play" onClick={() => onResume(interrupted)}>
        Resume the match
      </Button>
      <Button
        onClick={() => {
          setDeclined(true);
          void leaveUnfinished();
        }}
      >
        Leave it
      </Button>
    </section>
  );
}
