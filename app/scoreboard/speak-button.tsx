import { unlockSound } from '@/lib/browser/audio/tones';
import { canSpeak, onVoicesChanged } from '@/lib/browser/audio/speech';
import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { useSyncExternalStore } from 'react';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

/** A screen with no voice of its own is not offered it, since the camera's would fall silent. */
export function SpeakButton({ screen }: { screen: SecondScreen }) {
  const { speaking } = useStore(screen.link);
  if (!useSyncExternalStore(onVoicesChanged, canSpeak)) return null;
  function toggle(): void {
    unlockSound();
    screen.want({ speaks: false });
    if (!speaking) screen.want({ speaks: true });
  }
  return (
    <Button
      icon="speaker"
      look={speaking ? 'primary' : 'plain'}
      aria-pressed={speaking}
      onClick={toggle}
    >
      Speak here
    </Button>
  );
}
