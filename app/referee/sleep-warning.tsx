import { screenMaySleep } from '@/lib/browser/capture/wake-lock';
import { useStore } from '../ui/use-store';

/** A screen that sleeps stops the camera, and nobody touches it during a game. */
export function SleepWarning() {
  if (!useStore(screenMaySleep)) return null;
  return (
    <p role="status" className="text-sm font-medium">
      This screen may sleep mid-game. Turn off auto-lock in the device’s settings.
    </p>
  );
}
