import type { LiveMatch } from '@/lib/browser/live-match';
import { Button } from '../ui/button';
import { DealDiagram } from '../ui/deal-diagram';
import { Icon } from '../ui/icons';
import { CameraChoice } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';
import { Advice } from './advice';
import { PlayerNames } from './player-names';

interface Props {
  match: LiveMatch;
  onPlace: () => void;
  onLearnDeck?: () => void;
}

/** From the camera's first frame to the game's first card. */
export function SetUpPanel({ match, onPlace, onLearnDeck }: Props) {
  const { rules, logs, score, names } = useStore(match.state);
  const { width } = useStore(match.lookout.viewfinder.state);
  const { backend } = useStore(match.lookout.reader);
  const { isVideo } = match.lookout.viewfinder;
  const searching = useStore(match.view)?.state === 'searching';
  const dealt = logs.length > 0 && !searching;
  const waiting = isVideo ? 'Waiting for the deal' : 'Deal the cards';

  return (
    <>
      <div role="status" aria-label="Latest call">
        <h2 className="text-xl text-wrap sm:text-2xl lg:text-4xl">
          {dealt && <Icon name="check" className="mr-2 inline align-[-0.2em] text-accent" />}
          {dealt ? 'Ready. Turn the centre cards.' : waiting}
        </h2>
        <p className="mt-1 text-muted lg:text-lg">
          {logs.length > 1
            ? `Game ${logs.length}. ${names[0]} ${score.wins[0]}, ${names[1]} ${score.wins[1]}.`
            : dealt
              ? 'Each name in the picture should be on its player’s side.'
              : width || isVideo
                ? 'The four stacks light up as they are found.'
                : 'Allow the camera when the browser asks.'}
        </p>
      </div>
      <Advice match={match} onLearnDeck={onLearnDeck} />
      <div className={`relative min-h-40 flex-1 short:hidden ${dealt ? 'max-lg:hidden' : ''}`}>
        <DealDiagram rules={rules} className="absolute inset-0 m-auto size-full max-h-96" />
      </div>
      {!match.exhibition && (
        <>
          <CameraChoice lookout={match.lookout} />
          <PlayerNames />
          <Button icon="move" disabled={!width || !backend} onClick={onPlace}>
            Place the piles by hand
          </Button>
        </>
      )}
    </>
  );
}
