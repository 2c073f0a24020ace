import { useMemo, useState } from 'react';
import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { newMatch } from '@/lib/matches/match';
import { Timeline } from '@/lib/matches/timeline';
import { CHALLENGE_MS, disputed } from '../matches/table/challenge';
import { usePlayhead } from '../matches/viewer/use-playhead';
import { Viewer } from '../matches/viewer/viewer';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Alert } from '../ui/notice';
import { useStore } from '../ui/use-store';
import type { BoardState } from './board';

interface Props {
  screen: SecondScreen;
  state: BoardState;
  onClose: () => void;
}

/** The last ten seconds, from the log and from the pictures that this screen was sent. */
export function RemoteChallenge({ screen, state: { rules, logs, names }, onClose }: Props) {
  const { problem } = useStore(screen.link);
  const [footage] = useState(() => screen.footage());
  const log = logs.at(-1);
  const showing = useMemo(() => {
    const timeline = new Timeline(rules, log ?? []);
    const { from, to: end } = timeline.span;
    const to = timeline.sheet.result ? end : Math.max(footage.end, log?.at(-1)?.t ?? 0, from + 1);
    return { timeline, footage, span: { from: Math.max(from, to - CHALLENGE_MS), to } };
  }, [rules, log, footage]);
  const stop = disputed(showing.timeline, showing.span.to);
  const playhead = usePlayhead(showing, stop?.t ?? showing.span.from, stop?.line.call.id);
  const match = useMemo(() => {
    const games = logs.map((game) => ({ log: game, observations: [] }));
    return { ...newMatch({ names, rules }), games };
  }, [names, rules, logs]);

  return (
    <Dialog title="Challenge: the last ten seconds" wide="widest" onClose={onClose}>
      <Viewer
        {...{ match, playhead, showing, names }}
        game={logs.length - 1}
        stills={[]}
        onCorrect={(correction) => screen.command({ type: 'correct', correction })}
      />
      {problem && <Alert>{problem}</Alert>}
      <Button look="primary" className="sticky bottom-2 float-right my-3" onClick={onClose}>
        Back to the table
      </Button>
    </Dialog>
  );
}
