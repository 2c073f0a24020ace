import { useMemo } from 'react';
import type { Footage } from '@/lib/browser/recording/footage';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import type { MatchRecorder } from '@/lib/browser/recording/match-recorder';
import { Timeline } from '@/lib/matches/timeline';
import { UndoButton } from '../../referee/undo-button';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useStore } from '../../ui/use-store';
import { replayAddress } from '../match-words';
import { usePlayhead } from '../viewer/use-playhead';
import { Viewer } from '../viewer/viewer';

export const CHALLENGE_MS = 10_000;
/** A call further back than this is not what a challenge is about. */
const DISPUTED_MS = 5000;

export interface Hearing {
  /** `replay`: the whole game, and not just its last ten seconds. `clip`: a clip of it. */
  kind: 'challenge' | 'replay' | 'clip';
  /** When the game was stopped. */
  t: number;
  footage: Footage;
}

interface Props {
  live: LiveMatch;
  recorder: MatchRecorder;
  hearing: Hearing;
  onClose: () => void;
}

/** A foul, race or query if there has just been one; otherwise the last card. */
export function disputed({ stops, sheet }: Timeline, to: number) {
  const cards = stops.filter(({ line }) => line.status === 'stands' && 'evidence' in line.call);
  const odd = cards.findLast(
    ({ line: { call }, t }) =>
      call.id === sheet.pendingFoul?.id ||
      (t > to - DISPUTED_MS && ('marginMs' in call || !['play', 'flip'].includes(call.type))),
  );
  return odd ?? cards.at(-1);
}

/** The stopped game's own frames and calls, over the referee's page. */
export function Challenge({ live, recorder, hearing, onClose }: Props) {
  const { rules, logs, names } = useStore(live.state);
  const { keeping } = useStore(recorder.writer.state);
  const log = logs.at(-1);
  const whole = hearing.kind === 'replay';
  const showing = useMemo(() => {
    const timeline = new Timeline(rules, log ?? []);
    const { from, to: end } = timeline.span;
    // After a result, the ten seconds that matter are the game's last.
    const to = Math.max(from + 1, timeline.sheet.result ? Math.min(hearing.t, end) : hearing.t);
    const span = { from: whole ? from : Math.max(from, to - CHALLENGE_MS), to };
    return { timeline, footage: hearing.footage, span };
  }, [rules, log, hearing, whole]);
  const { timeline, footage, span } = showing;
  const stop = whole ? undefined : disputed(timeline, span.to);
  const start = stop?.t ?? footage.startWithin(span) ?? span.from;
  const playhead = usePlayhead(showing, start, stop?.line.call.id);

  return (
    <Dialog
      title={whole ? 'Replay' : 'Challenge: the last ten seconds'}
      wide="widest"
      onClose={onClose}
    >
      <Viewer
        match={recorder.match}
        game={logs.length - 1}
        playhead={playhead}
        showing={showing}
        names={names}
        stills={recorder.stills.filter(({ game }) => game === logs.length - 1)}
        onCorrect={(correction) => live.correct(correction)}
      />
      <div className="pointer-events-none sticky bottom-2 mt-3 flex flex-wrap justify-end gap-2 *:pointer-events-auto">
        <UndoButton match={live} />
        {whole && keeping !== 'nothing' && (
          <ButtonLink href={replayAddress(recorder.match.id)}>Review and share</ButtonLink>
        )}
        <Button look="primary" className="shadow-card" onClick={onClose}>
          {timeline.sheet.result || timeline.sheet.pendingFoul ? 'Back to the table' : 'Play on'}
        </Button>
      </div>
    </Dialog>
  );
}
