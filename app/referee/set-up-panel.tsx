import type { LiveMatch } from '@/lib/browser/session/live-match';
import { capital } from '@/lib/log';
import { rulesAloud } from '@/lib/log/rule-talk';
import { useScreens } from '../games/screens-of';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { useTerms } from '../ui/table-terms';
import { CameraChoice } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';
import { Advice } from './advice';
import { tallyWords } from './banner';
import { TablePlayers } from './player-names';
import { SleepWarning } from './sleep-warning';

const CHECK_NAMES = 'Each name in the picture should be on its player’s side.';

interface Props {
  match: LiveMatch;
  onPlace: () => void;
  onTeachDeck?: () => void;
}

/** From the camera's first frame to the game's first card. */
export function SetUpPanel({ match, onPlace, onTeachDeck }: Props) {
  const state = useStore(match.state);
  const { rules, logs, endsChanged } = state;
  const [terms, { says, Deal }] = [useTerms(), useScreens()];
  const { width } = useStore(match.lookout.viewfinder.state);
  const { backend } = useStore(match.lookout.reader);
  const { isVideo } = match.lookout.viewfinder;
  const searching = useStore(match.view)?.state === 'searching';
  const dealt = logs.length > 0 && !searching;
  const hint = says.hint ?? CHECK_NAMES;
  const waiting = isVideo ? says.awaited : says.todo;

  return (
    <>
      <div role="status" aria-label="Latest call">
        <h2 className="text-xl text-wrap sm:text-2xl lg:text-4xl">
          {dealt && <Icon name="check" className="mr-2 inline align-[-0.2em] text-accent" />}
          {dealt ? says.ready : waiting}
        </h2>
        <p className="mt-1 text-muted lg:text-lg">
          {logs.length > 1
            ? `${capital(terms.game)} ${logs.length}. ${tallyWords(state)}`
            : dealt
              ? CHECK_NAMES
              : width || isVideo
                ? hint
                : 'Allow the camera when the browser asks.'}
        </p>
        <p className="mt-1 font-semibold wrap-anywhere empty:hidden lg:text-lg">
          {rulesAloud(state)}
        </p>
      </div>
      <Advice match={match} onTeachDeck={onTeachDeck} />
      {!isVideo && <SleepWarning />}
      <div className={`relative min-h-40 flex-1 short:hidden ${dealt ? 'max-lg:hidden' : ''}`}>
        <Deal
          rules={rules}
          endsChanged={endsChanged}
          className="absolute inset-0 m-auto size-full max-h-96"
        />
      </div>
      {!match.exhibition && (
        <>
          <CameraChoice lookout={match.lookout} />
          <TablePlayers match={match} />
          <Button icon="move" disabled={!width || !backend} onClick={onPlace}>
            {says.place}
          </Button>
        </>
      )}
    </>
  );
}
