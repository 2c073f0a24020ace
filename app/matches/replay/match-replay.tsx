import { useEffect, useMemo, useState } from 'react';
import type { Footage } from '@/lib/browser/recording/footage';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { LibraryMatch, type OpenMatch } from '@/lib/browser/storage/open-match';
import { capital, termsOf, type Correction } from '@/lib/log';
import type { Moment } from '@/lib/matches/link';
import { namesOf } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import { summaryOf } from '@/lib/matches/summary';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { TableTerms } from '../../ui/table-terms';
import { useStore } from '../../ui/use-store';
import { ClipButton } from '../clip/clip-button';
import { aboutWords, playersWords, refusalWords, scoreWords } from '../match-words';
import { GameReplay } from './game-replay';
import { KeepButton } from './keep-button';
import { SeatsButton } from './seats-button';
import { ShareButton } from './share-button';

export interface OpenedMatch {
  open: OpenMatch;
  stills: Still[];
  footage: Footage;
  moment: Moment | null;
}

const UNSAVED = 'The correction could not be stored. Download the match from Share to keep it.';

export function MatchReplay({ opened }: { opened: OpenedMatch }) {
  const { open, footage, moment } = opened;
  const { match, place } = useStore(open.state);
  useEffect(() => open.follow(), [open]);
  const [game, setGame] = useState(moment?.game ?? 0);
  const [trouble, setTrouble] = useState<string | null>(null);
  const { seats } = match;
  const names = useMemo(() => namesOf({ seats }), [seats]);
  const summary = summaryOf(match);
  const stored = place === 'library' || place === 'bin';

  const refused = (error: unknown) => setTrouble(refusalWords(error));
  const correct = (correction: Correction) =>
    open
      .correct(game, correction)
      .then(() => setTrouble(open.state.get().unsaved ? UNSAVED : null), refused);

  return (
    <div className="grid grid-cols-1 gap-3">
      {trouble && (
        <Notice
          title={trouble}
          trouble
          className="fixed inset-x-3 bottom-3 z-10 mx-auto shadow-card"
        >
          <Button onClick={() => setTrouble(null)}>Close</Button>
        </Notice>
      )}
      {place === 'bin' && (
        <Notice title="This match was deleted, and is in the bin">
          <Button
            onClick={() => matchLibrary.undoRemove(match.id).then(() => setTrouble(null), refused)}
          >
            Put it back
          </Button>
        </Notice>
      )}
      {place === 'erased' && (
        <Notice title="This match was deleted for good">
          Its calls are still on this page, and can be kept.
        </Notice>
      )}
      <TableTerms rules={match.rules} deck={match.deck}>
        <GameReplay
          key={game}
          match={match}
          game={game}
          names={names}
          stills={opened.stills.filter((still) => still.game === game)}
          footage={footage}
          startAt={moment?.game === game ? moment.t : null}
          onCorrect={correct}
          heading={(playhead) => (
            <header className="flex flex-wrap items-center gap-x-3 gap-y-2 px-1">
              <div className="min-w-0 flex-1 basis-48">
                <h1 className="text-2xl wrap-anywhere lg:text-3xl">{playersWords(match)}</h1>
                <p className="wrap-anywhere text-muted">
                  <span
                    role="status"
                    aria-label="Result"
                    className="font-semibold wrap-anywhere text-ink"
                  >
                    {scoreWords(summary)}
                  </span>{' '}
                  · {aboutWords(summary)}
                </p>
              </div>
              {!stored && <KeepButton match={match} onTrouble={refused} />}
              {stored && open instanceof LibraryMatch && <SeatsButton stored={open} />}
              <ClipButton {...{ match, game, names, footage, playhead }}>Clip</ClipButton>
              <ShareButton match={match} stored={stored} game={game} playhead={playhead} />
              {summary.games.length > 1 && (
                <div
                  role="group"
                  aria-label="Games"
                  className="flex w-full gap-1 overflow-x-auto p-1"
                >
                  {summary.games.map(({ outcome, mark }, i) => (
                    <Button
                      key={i}
                      aria-pressed={i === game}
                      icon={i === game ? 'check' : undefined}
                      className="shrink-0 text-sm"
                      onClick={() => setGame(i)}
                    >
                      {capital(termsOf(match.rules).game)} {i + 1}:{' '}
                      {outcome?.type === 'win'
                        ? names[outcome.seat]
                        : (outcome?.type ?? 'unfinished')}
                      {mark && mark.as !== 'counted' && ` (${mark.as})`}
                    </Button>
                  ))}
                </div>
              )}
            </header>
          )}
        />
      </TableTerms>
    </div>
  );
}
