import { useEffect, useState } from 'react';
import { glimpseAddress } from '@/lib/browser/pairing/glimpse-footage';
import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { byPlace } from '@/lib/browser/session/chosen-table';
import { useScreens } from '../games/screens-of';
import { Handles, PlacingPanel } from '../referee/handles';
import { handlesFor, type Handle } from '../referee/placing';
import { SeatTags, StackOutlines } from '../referee/stack-outlines';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useStore } from '../ui/use-store';
import type { BoardState } from './board';

interface Props {
  screen: SecondScreen;
  state: BoardState;
}

function Picture({ screen, state, places, onMove }: Props & Placing) {
  const glimpse = useStore(screen.glimpse);
  if (!glimpse) {
    return (
      <p className="grid aspect-video place-items-center rounded-2xl bg-neutral-900 text-white">
        No picture
      </p>
    );
  }
  const { view, width = 0, height = 0 } = glimpse.aim ?? {};
  return (
    <div className="relative mx-auto w-fit overflow-hidden rounded-2xl text-white">
      <img
        src={glimpseAddress(glimpse)}
        alt={glimpse.aim ? 'The camera’s whole picture' : 'The stacks'}
        draggable={false}
        className={places ? 'max-h-[60dvh]' : 'max-h-[36dvh]'}
      />
      {view && !places && (
        <>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden className="absolute inset-0">
            <StackOutlines view={view} playing={false} />
          </svg>
          <SeatTags {...{ view, width, height }} names={byPlace(state.names, state.endsChanged)} />
        </>
      )}
      {places && onMove && <Handles places={places} onChange={onMove} />}
    </div>
  );
}

interface Placing {
  places?: Handle[];
  onMove?: (places: Handle[]) => void;
}

/** What the camera sends: the whole picture while it is aimed, and then only the stacks. */
export function Preview({ screen, state }: Props) {
  const { says } = useScreens();
  const aim = useStore(screen.glimpse)?.aim;
  const [placing, setPlacing] = useState(false);
  const [moved, setMoved] = useState<Handle[] | null>(null);
  const picture = placing ? 'aiming' : 'shown';
  useEffect(() => screen.want({ picture }), [screen, picture]);
  useEffect(() => () => screen.want({ picture: 'none' }), [screen]);

  const places = moved ?? (aim ? handlesFor(state, aim, aim.view) : undefined);
  function close(): void {
    setPlacing(false);
    setMoved(null);
  }
  const move = state.sheet.lines.length > 0 ? says.move : says.place;
  return (
    <>
      {!placing && <Picture screen={screen} state={state} />}
      <Button icon="move" onClick={() => setPlacing(true)}>
        {move}
      </Button>
      {placing && (
        <Dialog title="Aim the camera" wide onClose={close}>
          <div className="grid gap-3">
            <Picture screen={screen} state={state} places={places} onMove={setMoved} />
            <p className="text-sm text-muted">This is the whole picture, so hide your cards.</p>
            <PlacingPanel
              onPlace={() => places && screen.command({ type: 'place', handles: places })}
              onClose={close}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
