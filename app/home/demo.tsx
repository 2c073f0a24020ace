import { useEffect } from 'react';
import { LiveMatch } from '@/lib/browser/session/live-match';
import { unlockSound } from '@/lib/browser/audio/tones';
import { sitePath } from '@/lib/browser/page/site-path';
import { DEFAULT_RULES } from '@/lib/games/speed/house-rules';
import { LiveTable } from '../referee/live-table';
import { ButtonLink } from '../ui/button';

/** The referee itself, watching a rendered video. None of its calls is scripted. */
export const startDemo = (): LiveMatch =>
  new LiveMatch(
    { kind: 'video', video: sitePath('/demo/demo.mp4'), name: 'The demo video' },
    { names: ['Sam', 'Alex'], rules: DEFAULT_RULES },
  );

export function Demo({ match, onClose }: { match: LiveMatch; onClose: () => void }) {
  useEffect(unlockSound, []);
  useEffect(() => () => match.close(), [match]);
  return (
    <>
      <p className="mb-2 text-center text-sm text-muted short:hidden">
        The video is computer-rendered. The calls are real, made from it now on this device.
      </p>
      <LiveTable
        match={match}
        onLeave={onClose}
        afterGame={
          <ButtonLink href="/referee/" icon="camera">
            Referee your own game
          </ButtonLink>
        }
      />
    </>
  );
}
