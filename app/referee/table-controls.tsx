import type { ReactNode } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

interface Props {
  match: LiveMatch;
  onMenu: () => void;
  onLeave: () => void;
  children?: ReactNode;
}

export function TableControls({ match, onMenu, onLeave, children }: Props) {
  const { paused, logs } = useStore(match.state);
  const { viewfinder } = match.lookout;
  const { hurried, ended } = useStore(viewfinder.state);
  return (
    <div className="flex flex-wrap gap-2 [grid-area:controls] *:flex-1 max-lg:text-sm max-lg:*:gap-1 max-lg:*:px-2">
      {children}
      {!ended && (paused || viewfinder.isVideo || logs.length > 0) && (
        <Button
          look={paused ? 'primary' : 'plain'}
          icon={paused ? 'play' : 'pause'}
          onClick={() => match.setPaused(!paused)}
        >
          {paused ? 'Resume' : 'Pause'}
        </Button>
      )}
      {viewfinder.isVideo && !ended && (
        <Button
          icon={hurried ? 'play' : 'fast'}
          onClick={() => viewfinder.state.update({ hurried: !hurried })}
        >
          {hurried ? 'Normal' : 'Faster'}
        </Button>
      )}
      {(match.exhibition || ended) && (
        <Button icon="close" onClick={onLeave}>
          Close
        </Button>
      )}
      {!match.exhibition && (
        <Button icon="settings" onClick={onMenu}>
          Settings
        </Button>
      )}
    </div>
  );
}
