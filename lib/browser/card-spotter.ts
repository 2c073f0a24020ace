import { distance, followSpots, type Glimpse, type Spot } from '../coach/spots';
import { centreOf, sizeOf } from '../vision/geometry';
import type { Reading } from '../vision/reading';
import { Lookout } from './lookout';
import { settings } from './settings';
import { Store } from './store';
import { keepAwake } from './wake-lock';

/** A hand over more of a card than this may be holding it. */
const COVERED = 0.08;
/** Leaves the device some rest between looks. */
const REST_MS = 60;
const RETRY_MS = 500;

function glimpsesOf(reading: Reading): Glimpse[] {
  const { outline, state, card, hand, rankConfidence, backConfidence, suitConfidence } = reading;
  if (!outline) return [];
  const seen =
    state === 'back'
      ? { face: state, confidence: backConfidence }
      : { face: card, confidence: rankConfidence };
  const place = { centre: centreOf(outline), size: sizeOf(outline) };
  return [{ ...place, ...seen, suitConfidence, covered: hand.cover > COVERED }];
}

/** Keeps looking at whatever cards lie in the camera's view, for the lessons. */
export class CardSpotter {
  readonly lookout = new Lookout({ kind: 'camera', deviceId: settings.get().cameraId });
  /** The spots at the latest look, the most central first. Null before the first look. */
  readonly seen = new Store<{ spots: Spot[]; t: number } | null>(null);
  private readonly letSleep = keepAwake();
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor() {
    void this.look();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.letSleep();
    this.lookout.close();
  }

  private async look(): Promise<void> {
    const { reader, viewfinder } = this.lookout;
    await reader.until(({ backend }) => backend !== null);
    const t = viewfinder.now();
    // The lookout tells of its own troubles. A failed look is only no news.
    const readings = await this.lookout.readSpread().catch(() => null);
    if (this.closed) return;
    this.timer = setTimeout(() => this.look(), readings ? REST_MS : RETRY_MS);
    if (!readings) return;

    const { width, height } = viewfinder.state.get();
    const offCentre = ({ centre }: Glimpse) => distance(centre, { x: width / 2, y: height / 2 });
    const glimpses = readings.flatMap(glimpsesOf).sort((a, b) => offCentre(a) - offCentre(b));
    this.seen.set({ spots: followSpots(this.seen.get()?.spots ?? [], glimpses, t), t });
  }
}
