import type { ComponentProps } from 'react';
import { ScoreLines } from './score-lines';
import { Stage } from './stage';
import { KEYS_WORDS } from './use-player-keys';
import { VerdictPanel } from './verdict-panel';

/** What a replay and a challenge have in common. */
export function Viewer(props: ComponentProps<typeof VerdictPanel>) {
  const { playhead, showing, names } = props;
  return (
    <div className="grid grid-cols-1 gap-3">
      <Stage playhead={playhead} showing={showing} names={names} />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <VerdictPanel {...props} />
        <ScoreLines playhead={playhead} showing={showing} names={names} />
      </div>
      <p className="px-2 text-sm text-muted pointer-coarse:hidden">{KEYS_WORDS}</p>
    </div>
  );
}
