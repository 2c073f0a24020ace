import type { ComponentProps } from 'react';
import { useStore } from '../../ui/use-store';
import { ClipDialog } from '../clip/clip-button';
import type { Challenge } from './challenge';

/** A clip of the game that has just ended, over the referee's page. */
export function TableClip({ live, recorder, hearing, onClose }: ComponentProps<typeof Challenge>) {
  const { logs, names } = useStore(live.state);
  const { match } = recorder;
  const { footage } = hearing;
  return <ClipDialog {...{ match, names, footage, onClose }} game={logs.length - 1} />;
}
