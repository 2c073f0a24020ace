import { Lookout } from './lookout';
import { settings } from '../storage/settings';
import { keepAwake } from '../capture/wake-lock';

/** Leaves the device some rest between looks. */
const REST_MS = 60;
const RETRY_MS = 500;

/** Opens the camera and looks at it again and again, for the screens that follow no game. */
export abstract class Looker {
  readonly lookout = new Lookout({ kind: 'camera', deviceId: settings.get().cameraId });
  protected closed = false;
  private readonly letSleep = keepAwake();

  constructor() {
    void this.keepLooking();
  }

  close(): void {
    this.closed = true;
    this.letSleep();
    this.lookout.close();
  }

  protected abstract look(): Promise<void>;

  private async keepLooking(): Promise<void> {
    while (!this.closed) {
      await this.lookout.reader.until(({ backend }) => backend !== null);
      if (this.closed) return;
      // The lookout tells of its own troubles. A failed look is only no news.
      const restMs = await this.look().then(
        () => REST_MS,
        () => RETRY_MS,
      );
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
  }
}
