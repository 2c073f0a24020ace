import type { Glimpse } from '../../pairing/protocol';
import { Footage, type VideoStill } from '../recording/footage';

const KEPT_MS = 15_000;
const KEPT_GLIMPSES = 100;
const HELD_MS = 1500;

export const glimpseAddress = ({ jpeg }: Glimpse): string => `data:image/jpeg;base64,${jpeg}`;

/** A remote's video for a challenge. The recording itself stays on the camera's device. */
export class GlimpseFootage extends Footage {
  private image?: ImageBitmap;

  constructor(private readonly glimpses: readonly Glimpse[]) {
    super(
      glimpses.map(({ t }) => t),
      async () => undefined,
    );
  }

  static keeping(kept: readonly Glimpse[], next: Glimpse): Glimpse[] {
    return [...kept.filter(({ t }) => t > next.t - KEPT_MS).slice(-KEPT_GLIMPSES), next];
  }

  /** The time of the last one. */
  get end(): number {
    return this.glimpses.at(-1)?.t ?? 0;
  }

  override async frameAt(at: number): Promise<VideoStill | null> {
    const glimpse = this.glimpses.findLast(({ t }) => t <= at && t >= at - HELD_MS);
    if (!glimpse) return null;
    const image = await createImageBitmap(await (await fetch(glimpseAddress(glimpse))).blob());
    this.image?.close();
    return { t: glimpse.t, image: (this.image = image) };
  }

  override async neighbour(at: number, direction: 1 | -1): Promise<number | null> {
    return this.glimpses[this.glimpses.findLastIndex(({ t }) => t <= at) + direction]?.t ?? null;
  }
}
