import { useState } from 'react';
import { tellApart } from '@/lib/browser/storage/evening-games';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { withMatch } from '@/lib/browser/storage/match-lock';
import { matchStore } from '@/lib/browser/storage/match-store';
import { termsOf, type Correction } from '@/lib/log';
import { corrected } from '@/lib/matches/match';
import { counts, gameId, type PlayedGame } from '@/lib/records/games';
import { endWords, remarksAmong, sourceWords } from '@/lib/records/words';
import { playersWords, refusalWords, replayAddress, whenWords } from '../matches/match-words';
import { ResultForm } from '../matches/result-form';
import { Button, ButtonLink } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icons';
import { Alert } from '../ui/notice';
import { Unseen } from '../ui/unseen';

const PAGE = 10;

/** Rejects, in words for the players, when the correction can't be made. */
export type Corrector = (played: PlayedGame, correction: Correction) => Promise<unknown>;

export const correctStored: Corrector = ({ match: { id }, game }, correction) =>
  withMatch(id, () => matchStore.change(id, (match) => corrected(match, game, correction)));

function Summary({ played }: { played: PlayedGame }) {
  const { match, game, outcome, names } = played;
  const which = match.games.length > 1 && `${termsOf(match.rules).game} ${game + 1}`;
  const about = [...remarksAmong(played), sourceWords(match), which, whenWords(match)];
  return (
    <span className="block text-sm wrap-anywhere text-muted">
      <span className={counts(played) ? 'font-semibold text-ink' : ''}>
        {endWords(outcome, names)}
      </span>
      {about.map((words, i) => words && <bdi key={i}> · {words}</bdi>)}
    </span>
  );
}

function GameDialog(props: { played: PlayedGame; atTable?: Corrector; onClose: () => void }) {
  const { played, atTable, onClose } = props;
  const { match, names, outcome, provisional, mark, refereedAs } = played;
  const [trouble, setTrouble] = useState<string | null>(null);
  const change = (work: Promise<unknown>) =>
    work.then(onClose, (error) => setTrouble(refusalWords(error)));
  const correct = (correction: Correction) =>
    change((atTable ?? correctStored)(played, correction));
  return (
    <Dialog title={playersWords(match)} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Summary played={played} />
        {provisional && (
          <Button look="primary" icon="check" onClick={() => correct({ type: 'confirm' })}>
            Confirm it
          </Button>
        )}
        {refereedAs ? (
          <>
            <p>
              This is taken to be the game that was refereed on {whenWords(refereedAs.match)}, so
              that one counts in its place.
            </p>
            <Button onClick={() => change(tellApart(played))}>It was another game</Button>
          </>
        ) : (
          <ResultForm
            names={names}
            terms={termsOf(match.rules)}
            hasResult={!!outcome}
            mark={mark}
            onCorrect={correct}
          />
        )}
        {match.typedIn && (
          <Button icon="bin" onClick={() => change(matchLibrary.remove(match.id))}>
            Typed by mistake
          </Button>
        )}
        {!match.typedIn && !atTable && (
          <ButtonLink href={replayAddress(match.id)} icon="film">
            Replay
          </ButtonLink>
        )}
        {trouble && <Alert>{trouble}</Alert>}
      </div>
    </Dialog>
  );
}

/** The games, newest first, each a tap from changing its result. */
export function GameList({ games, atTable }: { games: PlayedGame[]; atTable?: Corrector }) {
  const [most, setMost] = useState(PAGE);
  const [chosen, setChosen] = useState<string | null>(null);
  const shown = games.slice(-most).reverse();
  const open = chosen && games.find((played) => gameId(played) === chosen);
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="px-1 text-2xl">Games</h2>
      {games.length === 0 && <p className="px-1 text-muted">None yet.</p>}
      <div className="relative">
        <ul aria-label="Games" className="grid grid-cols-1 gap-2">
          {shown.map((played) => (
            <li key={gameId(played)}>
              <button
                type="button"
                className="flex w-full items-center gap-2 rounded-2xl border border-line bg-surface p-3 text-left hover:border-ink"
                onClick={() => setChosen(gameId(played))}
              >
                <span className="min-w-0 flex-1">
                  <span className="block font-display text-lg font-bold wrap-anywhere">
                    {playersWords(played.match)}
                  </span>{' '}
                  <Summary played={played} />
                </span>
                <Icon name="forward" />
              </button>
            </li>
          ))}
        </ul>
        <Unseen key={shown.map(gameId).join()} />
      </div>
      {games.length > most && <Button onClick={() => setMost(most + 4 * PAGE)}>Show more</Button>}
      {open && <GameDialog played={open} atTable={atTable} onClose={() => setChosen(null)} />}
    </section>
  );
}
