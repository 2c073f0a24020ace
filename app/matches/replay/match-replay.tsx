import { useRouter } from 'next/navigation';
import { useMemo, useState } from 'react';
import type { Footage } from '@/lib/browser/footage';
import { matchLibrary } from '@/lib/browser/match-library';
import { isBeingPlayed } from '@/lib/browser/match-lock';
import { matchStore } from '@/lib/browser/match-store';
import type { AnyCard } from '@/lib/games/any-game';
import type { Moment } from '@/lib/matches/link';
import { corrected, namesOf, type Match } from '@/lib/matches/match';
import { bare, type Still } from '@/lib/matches/media';
import { gameSummary } from '@/lib/matches/summary';
import { capital, termsOf, type Correction } from '@/lib/log';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { TableTerms } from '../../ui/table-terms';
import { aboutWords, playersWords, refusalWords, replayAddress, scoreWords } from '../match-words';
import { GameReplay } from './game-replay';
import { ShareButton } from './share-button';

export interface OpenedMatch {
  match: Match;
  stills: Still[];
  footage: Footage;
  /** False for a shared link, which changes nothing in the library until it is kept. */
  stored: boolean;
  moment: Moment | null;
}

export function MatchReplay({ opened }: { opened: OpenedMatch }) {
  const { footage, stored, moment } = opened;
  const router = useRouter();
  const [match, setMatch] = useState(opened.match);
  const [game, setGame] = useState(moment?.game ?? 0);
  const [trouble, setTrouble] = useState<string | null>(null);
  // Once a correction has failed to be stored, the page's copy is the one to go on from.
  const [ahead, setAhead] = useState(!stored);
  const names = useMemo(() => namesOf(opened.match), [opened.match]);
  const summaries = match.games.map(({ log }) => gameSummary(match.rules, log));

  async function correct(correction: Correction<AnyCard>): Promise<void> {
    const change = (current: Match) => corrected(current, game, correction);
    try {
      if (stored && (await isBeingPlayed(match.id))) {
        return setTrouble('This match is being played in another tab. Correct it there.');
      }
      setMatch(ahead ? change(match) : await matchStore.change(match.id, change));
      if (!ahead || !stored) setTrouble(null);
    } catch (error) {
      if ((error as Error).name === 'RangeError') return setTrouble((error as Error).message);
      setMatch(change(match));
      setAhead(true);
      setTrouble('The correction could not be stored. Download the match from Share to keep it.');
    }
  }

  const keep = () =>
    matchLibrary.add([bare(match)]).then(
      ({ additions }) => router.replace(replayAddress(additions[0].id)),
      (error) => setTrouble(refusalWords(error)),
    );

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
      <TableTerms rules={opened.match.rules} deck={opened.match.deck}>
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
                <p className="text-muted">
                  <span
                    role="status"
                    aria-label="Result"
                    className="font-semibold wrap-anywhere text-ink"
                  >
                    {scoreWords({ ...match, games: summaries })}
                  </span>{' '}
                  · {aboutWords(match)}
                </p>
              </div>
              {!stored && <Button onClick={keep}>Keep in my library</Button>}
              <ShareButton match={match} stored={stored} game={game} playhead={playhead} />
              {summaries.length > 1 && (
                <div
                  role="group"
                  aria-label="Games"
                  className="flex w-full gap-1 overflow-x-auto p-1"
                >
                  {summaries.map(({ outcome }, i) => (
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
