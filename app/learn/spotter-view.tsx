import type { ReactNode } from 'react';
import type { CardSpotter } from '@/lib/browser/worker/card-spotter';
import type { Spot } from '@/lib/coach/spots';
import { CameraView } from '../ui/camera-view';
import { CameraChoice, TroubleNotice, useTrouble } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';

interface Props {
  spotter: CardSpotter;
  /** Cards to light up and tick. */
  marked?: readonly Spot[];
  /** What to do instead when there is no camera. */
  wayOut: ReactNode;
}

function Ring({ spot, marked }: { spot: Spot; marked: boolean }) {
  const { centre, size, state } = spot;
  const sign = marked ? '✓' : state === 'unclear' && '?';
  return (
    <g transform={`translate(${centre.x} ${centre.y}) scale(${size / 100})`}>
      <circle
        r={58}
        data-card={state}
        className={`data-[card=settling]:[stroke-dasharray:6] data-[card=unclear]:[stroke-dasharray:6] ${marked ? 'fill-accent/20 stroke-accent' : 'fill-none stroke-white/80'}`}
        strokeWidth={marked ? 6 : 2}
      />
      {sign && (
        <>
          <circle cy={-58} r={20} className="fill-accent" />
          <text y={-47} textAnchor="middle" className="fill-on-accent text-[30px] font-bold">
            {sign}
          </text>
        </>
      )}
    </g>
  );
}

/** The live picture with a ring round each card that was found, or else what is wrong. */
export function SpotterView({ spotter, marked = [], wayOut }: Props) {
  const { lookout } = spotter;
  const seen = useStore(spotter.seen);
  const { frozen } = useStore(lookout.viewfinder.state);
  if (useTrouble(lookout)) return <TroubleNotice lookout={lookout}>{wayOut}</TroubleNotice>;
  const waiting = frozen ? 'The picture has stopped.' : !seen && 'Getting the camera ready…';
  return (
    <div className="w-full">
      <CameraView lookout={lookout} className="aspect-video max-h-[50dvh] w-full">
        {seen?.spots.map((spot, i) => (
          <Ring key={i} spot={spot} marked={marked.includes(spot)} />
        ))}
      </CameraView>
      <p role="status" className="mt-1 text-center text-sm text-muted">
        {waiting || (seen?.spots.length === 0 ? 'No cards in sight.' : '\u00a0')}
      </p>
      <CameraChoice lookout={lookout} />
    </div>
  );
}
