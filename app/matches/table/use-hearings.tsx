import { useState } from 'react';
import type { LiveRecording } from '@/lib/browser/recording/live-recording';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { useScreens } from '../../games/screens-of';
import { Button } from '../../ui/button';
import { Challenge, type Hearing } from './challenge';
import { TableClip } from './table-clip';

/** The Challenge, Replay and Clip buttons of a live table, and the dialog that they open. */
export function useHearings(live: LiveMatch, recording: LiveRecording) {
  const [open, setOpen] = useState<(Hearing & { wasPaused: boolean }) | null>(null);
  const { shout } = useScreens();
  const recorder = recording.recorder.get();
  const Heard = open?.kind === 'clip' ? TableClip : Challenge;

  async function hear(kind: Hearing['kind']): Promise<void> {
    const wasPaused = live.state.get().paused;
    live.setPaused(true);
    const t = await recording.catchUp();
    setOpen(
      (already) => already ?? { kind, t, footage: recording.recorder.get().footage(), wasPaused },
    );
  }
  function close(): void {
    live.setPaused(open?.wasPaused ?? false);
    setOpen(null);
  }

  return {
    challengeButton: (
      <Button
        look={shout ? 'plain' : 'primary'}
        large
        icon="flag"
        onClick={() => hear('challenge')}
      >
        Challenge
      </Button>
    ),
    replayButton: (
      <>
        <Button icon="film" onClick={() => hear('replay')}>
          Replay
        </Button>
        <Button onClick={() => hear('clip')}>Clip</Button>
      </>
    ),
    dialog: open && <Heard live={live} recorder={recorder} hearing={open} onClose={close} />,
  };
}
