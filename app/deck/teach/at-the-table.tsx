import { useState } from 'react';
import { taughtHexal } from '@/lib/browser/storage/taught-hexal';
import { ShownCard } from '@/lib/browser/worker/shown-card';
import { MOST_TAUGHT, type TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';
import { CameraView } from '../../ui/camera-view';
import { Alert } from '../../ui/notice';
import { TroubleNotice } from '../../ui/trouble-notice';
import { useOpened } from '../../ui/use-opened';
import { useStore } from '../../ui/use-store';
import { CheckStep } from './check-step';
import { ShowStep } from './show-step';

interface Props {
  deck: TaughtDeck;
  kept: boolean;
  onRename: () => void;
}

function Steps({ camera, deck, kept, onRename }: Props & { camera: ShownCard }) {
  const lying = useStore(camera.state);
  const [checking, setChecking] = useState(deck.lessons.length === MOST_TAUGHT);
  const [answered, setAnswered] = useState<number>();
  const step = {
    deck,
    shown: lying?.id === answered ? null : lying,
    onChange(edit: (deck: TaughtDeck) => TaughtDeck): void {
      setAnswered(lying?.id);
      void taughtHexal.edit(edit);
    },
  };

  return (
    <section className="felt grid flex-1 content-center items-center gap-4 rounded-3xl p-3 sm:grid-cols-2 lg:gap-8 lg:p-8">
      <div className="grid gap-3">
        <h1 className="text-2xl lg:text-5xl">{checking ? 'Check it' : 'Show it your cards'}</h1>
        <p className="text-muted max-lg:text-sm lg:text-lg">
          {checking
            ? 'Lay down cards that it was not taught, one at a time, and say whether it is right.'
            : 'Where you will play, lay one card face up, take your hand away, and tap its values.'}
        </p>
        <CameraView lookout={camera.lookout} className="aspect-video max-sm:h-32 max-sm:w-full">
          {lying && (
            <polygon
              points={lying.reading.outline.map(({ x, y }) => `${x},${y}`).join(' ')}
              vectorEffect="non-scaling-stroke"
              className="fill-none stroke-accent stroke-3"
            />
          )}
        </CameraView>
      </div>
      <div className="grid gap-3">
        <TroubleNotice lookout={camera.lookout} />
        {checking ? (
          <CheckStep {...step} onTeach={() => setChecking(false)} />
        ) : (
          <ShowStep
            {...step}
            onRename={onRename}
            onUndo={() => setAnswered(undefined)}
            onCheck={() => setChecking(true)}
          />
        )}
        {!kept && (
          <Alert>This browser would not store the deck. It lasts until the page is closed.</Alert>
        )}
      </div>
    </section>
  );
}

const openCamera = () => new ShownCard();

/** Keeps the camera open for as long as it is shown. */
export function AtTheTable(props: Props) {
  const camera = useOpened(openCamera);
  return camera && <Steps {...props} camera={camera} />;
}
