import { useSyncExternalStore } from 'react';
import { progress } from '@/lib/browser/storage/progress-store';
import { canSpeak, onVoicesChanged } from '@/lib/browser/audio/speech';
import { useStore } from '../ui/use-store';

const TROUBLES = {
  'no-storage': 'This browser keeps nothing, so stars last only until the page is closed.',
  newer:
    'A newer version of the app saved the progress here. It is left as it is, and new stars are not kept.',
  damaged: 'The saved progress could not be read. It was put aside, and stars start afresh.',
};

/** Says what this device lacks. Nothing when it has a voice and storage. */
export function Missing() {
  const hasVoice = useSyncExternalStore(onVoicesChanged, canSpeak, () => true);
  const { trouble } = useStore(progress.state);
  if (hasVoice && !trouble) return null;
  return (
    <p className="mt-1.5 text-center text-sm text-muted">
      {!hasVoice && 'This device has no voice, so the owl can only write. '}
      {trouble && TROUBLES[trouble]}
    </p>
  );
}
