import { useState } from 'react';
import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { shoutProblem } from '@/lib/log';
import { useScreens } from '../games/screens-of';
import { Button } from '../ui/button';
import type { BoardState } from './board';
import { RemoteChallenge } from './remote-challenge';
import { RemoteMenu } from './remote-menu';

interface RemoteProps {
  screen: SecondScreen;
  state: BoardState;
}

export function RemoteControls({ screen, state }: RemoteProps) {
  const { paused, sheet } = state;
  const { shout } = useScreens();
  const [menu, setMenu] = useState(false);
  const [challenge, setChallenge] = useState<{ wasPaused: boolean } | null>(null);
  const playing = sheet.lines.length > 0;
  const pause = (wanted: boolean) => screen.command({ type: 'pause', paused: wanted });

  return (
    <div className="flex flex-wrap gap-2 *:[button]:flex-auto">
      {playing && shout && (
        <Button
          look="primary"
          disabled={shoutProblem(sheet, null) !== null}
          onClick={() =>
            screen.command({ type: 'correct', correction: { type: 'hexal', seat: null } })
          }
        >
          {shout}
        </Button>
      )}
      {playing && (
        <Button
          icon="flag"
          onClick={() => {
            pause(true);
            setChallenge({ wasPaused: paused });
          }}
        >
          Challenge
        </Button>
      )}
      <Button icon={paused ? 'play' : 'pause'} onClick={() => pause(!paused)}>
        {paused ? 'Resume' : 'Pause'}
      </Button>
      <Button icon="person" onClick={() => setMenu(true)}>
        Players and result
      </Button>
      {menu && <RemoteMenu screen={screen} state={state} onClose={() => setMenu(false)} />}
      {challenge && (
        <RemoteChallenge
          screen={screen}
          state={state}
          onClose={() => {
            pause(challenge.wasPaused);
            setChallenge(null);
          }}
        />
      )}
    </div>
  );
}
