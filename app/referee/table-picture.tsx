import type { ReactNode } from 'react';
import { isAiming } from '@/lib/browser/capture/shown-picture';
import { byPlace } from '@/lib/browser/session/chosen-table';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { isDuel } from '@/lib/games/rules';
import { useScreens } from '../games/screens-of';
import { CameraView } from '../ui/camera-view';
import { Icon, type IconName } from '../ui/icons';
import { useGame } from '../ui/table-terms';
import { useTrouble } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';
import { RoomCover } from './room-cover';
import { SeatTags, StackOutlines } from './stack-outlines';

const STATES = {
  starting: ['camera', 'Starting'],
  loading: ['cards', 'Loading the card reader'],
  searching: ['search', 'Looking for the'],
  watching: ['eye', 'Watching'],
  covered: ['covered', 'Pile covered'],
  blind: ['blind', 'Can’t see'],
  paused: ['pause', 'Paused'],
  ended: ['film', 'Video ended'],
} satisfies Record<string, [IconName, string]>;

function useRefereeState(match: LiveMatch): keyof typeof STATES {
  const { paused } = useStore(match.state);
  const view = useStore(match.view);
  const { backend } = useStore(match.lookout.reader);
  const { width, frozen, ended } = useStore(match.lookout.viewfinder.state);
  if (useTrouble(match.lookout) || frozen) return 'blind';
  if (ended) return 'ended';
  if (paused) return 'paused';
  if (!width) return 'starting';
  return backend ? (view?.state ?? 'searching') : 'loading';
}

interface Props {
  match: LiveMatch;
  playing: boolean;
  /** Shown in place of the outlines. */
  handles?: ReactNode;
  className: string;
}

/** The live picture, with what the referee has found in it and what it is doing. */
export function TablePicture({ match, playing, handles, className }: Props) {
  const { names, endsChanged, sheet } = useStore(match.state);
  const view = useStore(match.view);
  const { width, height } = useStore(match.lookout.viewfinder.state);
  const [game, { says }] = [useGame(), useScreens()];
  const state = useRefereeState(match);
  const [icon, words] = STATES[state];
  // Nobody is playing the game in a video file, so its hands are no secret.
  const whole = match.lookout.viewfinder.isVideo || !!handles || isAiming(sheet, view);
  const chip = 'absolute flex items-center gap-1.5 rounded-full bg-black/75 px-2.5 py-1 text-xs';

  const over = (
    <>
      <p
        role="group"
        aria-label="Referee"
        className={`${chip} top-2 left-2 font-semibold lg:text-base`}
      >
        <Icon name={icon} />
        {state === 'searching' ? `${words} ${says.sought}` : words}
      </p>
      {match.exhibition && <p className={`${chip} right-2 bottom-2 lg:text-sm`}>Rendered video</p>}
      {view && (isDuel(game) || !handles) && (
        <SeatTags view={view} names={byPlace(names, endsChanged)} width={width} height={height} />
      )}
      {handles}
    </>
  );
  return (
    <CameraView lookout={match.lookout} className={className} over={over}>
      {!whole && <RoomCover view={view} />}
      {view && !handles && <StackOutlines view={view} playing={playing} />}
    </CameraView>
  );
}
