import { useEffect, useState } from 'react';
import { ClipFailed, makeClip, type Clip, type ClipOrder } from '@/lib/browser/clip/make-clip';
import { Button } from '../../ui/button';
import { Alert } from '../../ui/notice';
import { Unseen } from '../../ui/unseen';
import { MadeClip } from './made-clip';

const FAULTS = {
  'no-encoder':
    'This browser can’t encode video. Send the match’s link or file from Share instead, or open that in another browser and make the clip there.',
  'no-pictures': 'The pictures of the cards could not be loaded. Are you offline?',
  other: 'The clip could not be made. Try again, or choose a shorter stretch.',
};

interface MakingProps {
  order: ClipOrder;
  /** Null: it was cancelled. */
  onEnd: (outcome: Clip | keyof typeof FAULTS | null) => void;
}

/** Makes the clip for as long as it is on show. */
function Making({ order, onEnd }: MakingProps) {
  const [percent, setPercent] = useState(0);
  useEffect(() => {
    const making = new AbortController();
    void makeClip(order, making.signal, (share) => setPercent(Math.floor(100 * share)))
      .catch((error: unknown) => (error instanceof ClipFailed ? error.fault : 'other'))
      .then((outcome) => making.signal.aborted || onEnd(outcome));
    return () => making.abort();
  }, [order, onEnd]);
  return (
    <div className="flex min-h-11 items-center gap-3">
      <progress
        aria-label="Making the clip"
        max={100}
        value={percent}
        className="h-4 min-w-0 flex-1 appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
      />
      <span className="w-10 text-right tabular-nums">{percent}%</span>
      <Button autoFocus onClick={() => onEnd(null)}>
        Cancel
      </Button>
    </div>
  );
}

/** From the tap that asks for a clip to the clip itself. */
export function ClipMaker({ order }: { order: () => ClipOrder }) {
  const [step, setStep] = useState<ClipOrder | Parameters<MakingProps['onEnd']>[0]>(null);
  if (step && typeof step === 'object') {
    return 'file' in step ? (
      <div className="relative">
        <MadeClip clip={step} />
        <Unseen />
      </div>
    ) : (
      <Making order={step} onEnd={setStep} />
    );
  }
  return (
    <>
      {step && <Alert>{FAULTS[step]}</Alert>}
      <Button look="primary" icon="film" onClick={() => setStep(order())}>
        Make the clip
      </Button>
    </>
  );
}
