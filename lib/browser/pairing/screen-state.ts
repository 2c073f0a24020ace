import { isSame } from '../../matches/same';
import type { Advice } from '../../pipeline/table-view';
import type { LiveMatch, LiveState } from '../session/live-match';
import type { ShownWait } from '../session/waits';

/** All that any screen is told. It folds the sheet from the log for itself. */
export interface ScreenState extends Omit<LiveState, 'sheet' | 'seats'> {
  source: 'camera' | 'video' | 'ended';
  sight: 'seeing' | 'searching' | 'blind' | 'paused';
  advice: Advice[];
  trouble: string | null;
  countIn: number | null;
  waits: ShownWait[];
}

/** Fields that are as they were `before` stay the same objects, and so are not sent again. */
export function screenStateOf(match: LiveMatch, before?: ScreenState): ScreenState {
  const { sheet, seats, ...state } = match.state.get();
  const { viewfinder, reader } = match.lookout;
  const { ended, source, frozen, trouble: cameraTrouble } = viewfinder.state.get();
  const { state: seeing = 'searching', advice = [] } = match.view.get() ?? {};
  const trouble = cameraTrouble ?? reader.get().trouble;
  const blind = trouble || frozen || ended || seeing === 'blind';
  const looking = seeing === 'searching' ? 'searching' : 'seeing';
  return {
    ...state,
    source: ended ? 'ended' : source.kind,
    sight: state.paused ? 'paused' : blind ? 'blind' : looking,
    advice: before && isSame(before.advice, advice) ? before.advice : advice,
    trouble: trouble && `${trouble.message} ${trouble.wayOut}`,
    countIn: match.voice.beat.get(),
    waits: match.timekeeper.waits.get(),
  };
}
