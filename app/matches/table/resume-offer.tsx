import { useEffect, useRef, useState } from 'react';
import {
  leaveUnfinished,
  resume,
  unfinishedMatch,
  type Interrupted,
} from '@/lib/browser/session/resuming';
import { unlockSound } from '@/lib/browser/audio/tones';
import { capital, foldLog, termsOf } from '@/lib/log';
import { namesOf, type Match } from '@/lib/matches/match';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Unseen } from '../../ui/unseen';
import { playersWords, refusalWords, whenWords } from '../match-words';
import { useStored } from '../use-stored';

const GONE = 'That match was finished, left or deleted in another tab. Look for it under Matches.';

function Offer(props: { match: Match; onResume: () => void; onLeave: () => void }) {
  const { match } = props;
  const { cardsLeft, result, gathered } = foldLog(match.rules, match.games.at(-1)?.log ?? []);
  const left = namesOf(match).map((name, seat) => `${name} ${cardsLeft[seat]}`);
  return (
    <section
      aria-label="Unfinished match"
      className="relative mb-3 flex flex-wrap items-center gap-3 rounded-3xl border-2 border-accent bg-surface p-4"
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
      <Button look="primary" icon="play" onClick={props.onResume}>
        Resume the match
      </Button>
      <Button onClick={props.onLeave}>Leave it</Button>
      <Unseen key={match.id} />
    </section>
  );
}

/** Offers the match that was left unfinished at the table. */
export function ResumeOffer({ onResume }: { onResume: (interrupted: Interrupted) => void }) {
  const match = useStored(unfinishedMatch)?.value;
  const [trouble, setTrouble] = useState<string | null>(null);
  const refused = (error: unknown) => setTrouble(refusalWords(error));
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);

  function take({ id }: Match): void {
    // Sound can be switched on only within the tap itself.
    unlockSound();
    resume(id).then((interrupted) => {
      if (!interrupted) setTrouble(GONE);
      else if (shown.current) onResume(interrupted);
      else interrupted.release();
    }, refused);
  }

  return (
    <>
      {trouble && (
        <Notice title={trouble} trouble className="mb-3">
          <Button onClick={() => setTrouble(null)}>Close</Button>
        </Notice>
      )}
      {match && (
        <Offer
          match={match}
          onResume={() => take(match)}
          onLeave={() => leaveUnfinished(match.id).catch(refused)}
        />
      )}
    </>
  );
}
