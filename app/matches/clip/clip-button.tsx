import { useState } from 'react';
import type { Playhead } from '@/lib/browser/recording/playhead';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Alert } from '../../ui/notice';
import { useSettled } from '../use-settled';
import type { ClipSource } from './clip-form';

const loadForm = () => import('./clip-form');

/** All that makes a clip is fetched when this first opens. */
export function ClipDialog({ onClose, ...source }: ClipSource & { onClose: () => void }) {
  const loaded = useSettled(loadForm);
  const Form = loaded?.value?.ClipForm;
  return (
    <Dialog title="A clip to send" onClose={onClose}>
      {Form && <Form {...source} />}
      {loaded && !Form && (
        <Alert>The part of the app that makes clips could not be loaded. Are you offline?</Alert>
      )}
    </Dialog>
  );
}

interface Props extends Omit<ClipSource, 'start'> {
  playhead: Playhead;
  call?: number;
  children: string;
}

/** Stops a replay, and offers a clip of its game. */
export function ClipButton({ playhead, call, children, ...source }: Props) {
  const [start, setStart] = useState<ClipSource['start']>();
  function open(): void {
    playhead.pause();
    setStart({ call, t: playhead.position.get().t });
  }
  return (
    <>
      <Button onClick={open}>{children}</Button>
      {start && <ClipDialog {...source} start={start} onClose={() => setStart(undefined)} />}
    </>
  );
}
