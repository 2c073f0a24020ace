import type { LiveMatch } from '@/lib/browser/session/live-match';
import type { Correction } from '@/lib/log';
import { useScreens } from '../games/screens-of';
import { MarkButtons } from '../matches/result-form';
import { Button } from '../ui/button';
import { useGame, useTerms } from '../ui/table-terms';
import { CameraChoice } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';
import { agreedResults } from './banner';
import { OtherGameButtons } from './game-choice';
import { TablePlayers } from './player-names';
import { PairingButton } from './screens/pairing-button';
import { SettingsDialog } from './settings-dialog';

interface Props {
  match: LiveMatch;
  onPlace: () => void;
  onTeachDeck?: () => void;
  onLeave: () => void;
  onClose: () => void;
}

/** The settings, after what can be done to the game in hand. */
export function TableMenu({ match, onPlace, onTeachDeck, onLeave, onClose }: Props) {
  const [terms, game, { says }] = [useTerms(), useGame(), useScreens()];
  const { names, sheet } = useStore(match.state);
  const { isVideo } = match.lookout.viewfinder;
  const closing = (action: () => void) => () => {
    onClose();
    action();
  };
  const declare = (correction: Correction) => closing(() => match.correct(correction));

  return (
    <SettingsDialog game={game} midMatch={match.begun} onClose={onClose}>
      <div className="mb-5 grid grid-cols-1 gap-x-10 gap-y-4 border-b border-line pb-5 md:grid-cols-2">
        <section className="grid grid-cols-1 content-start gap-2">
          <h3 className="text-lg">This table</h3>
          <TablePlayers match={match} />
          <CameraChoice lookout={match.lookout} />
          <div className="flex flex-wrap gap-2">
            <Button onClick={closing(onPlace)}>{says.move}</Button>
            {onTeachDeck && <Button onClick={closing(onTeachDeck)}>Teach it your deck</Button>}
            {match.begun && <Button onClick={closing(() => match.newMatch())}>New match</Button>}
            <PairingButton />
            <OtherGameButtons match={match} onDone={onClose} />
            <Button onClick={onLeave}>{isVideo ? 'Close the video' : 'Stop the camera'}</Button>
          </div>
        </section>
        {sheet.lines.length > 0 && (
          <section className="grid grid-cols-1 content-start gap-2 wrap-anywhere">
            <h3 className="text-lg">Set this {terms.game}’s result</h3>
            <div className="flex flex-wrap gap-2">
              {agreedResults(names, terms).map(({ words, correction }, i) => (
                <Button key={i} onClick={declare(correction)}>
                  {words}
                </Button>
              ))}
              {sheet.result && (
                <Button onClick={declare({ type: 'result', outcome: null })}>Still playing</Button>
              )}
              <MarkButtons mark={sheet.mark} onCorrect={(mark) => declare(mark)()} />
            </div>
          </section>
        )}
      </div>
    </SettingsDialog>
  );
}
