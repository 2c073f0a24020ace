import type { Piece } from '../../matches/media';
import type { Span } from '../../matches/timeline';

/** A frame is shown for this long at most. Past that there is a gap in the video. */
const HELD_MS = 1500;
const DECODED_PIECES = 3;

export interface VideoStill {
  t: number;
  /** Valid until the next frame is asked for. */
  image: ImageBitmap;
}

async function decode({ format, times, frames }: Piece): Promise<VideoStill[]> {
  const stills: Promise<VideoStill>[] = [];
  const decoder = new VideoDecoder({
    output(frame) {
      const t = Math.round(frame.timestamp / 1000);
      const drawn = createImageBitmap(frame).finally(() => frame.close());
      stills.push(drawn.then((image) => ({ t, image })));
    },
    // `flush` rejects with the same error.
    error() {},
  });
  try {
    decoder.configure(format);
    frames.forEach((data, i) => {
      const type = i === 0 ? 'key' : 'delta';
      decoder.decode(new EncodedVideoChunk({ type, timestamp: times[i] * 1000, data }));
    });
    await decoder.flush();
    return await Promise.all(stills);
  } finally {
    if (decoder.state !== 'closed') decoder.close();
  }
}

const release = (decoded: Promise<VideoStill[]>): void =>
  void decoded.then(
    (stills) => stills.forEach(({ image }) => image.close()),
    () => {},
  );

/** A match's video, seekable to the exact frame. It holds only a few seconds in memory. */
export class Footage {
  private readonly decoded = new Map<number, Promise<VideoStill[]>>();

  /** `starts` holds the time of each piece, rising. */
  constructor(
    private readonly starts: readonly number[],
    private readonly load: (from: number) => Promise<Piece | undefined>,
  ) {}

  static readonly NONE = new Footage([], async () => undefined);

  /** Where to open a replay so that it shows a picture. Null when the span has no video. */
  startWithin({ from, to }: Span): number | null {
    const start = this.starts.find((start) => start > from - HELD_MS && start <= to);
    return start === undefined ? null : Math.max(from, start);
  }

  /** The pieces that hold any of this span. */
  async piecesWithin({ from, to }: Span): Promise<Piece[]> {
    const starts = this.starts.slice(Math.max(0, this.indexAt(from)), this.indexAt(to) + 1);
    const pieces = await Promise.all(starts.map((start) => this.load(start)));
    return pieces.flatMap((piece) => (piece?.times.some((t) => t >= from) ? piece : []));
  }

  /** The frame on show at `t`; null in a gap. Rejects when this browser can't decode it. */
  async frameAt(t: number): Promise<VideoStill | null> {
    const index = this.indexAt(t);
    if (index < 0) return null;
    const still = (await this.stillsOf(index)).findLast((still) => still.t <= t);
    return still && t - still.t <= HELD_MS ? still : null;
  }

  /** Decodes the piece after the one at `t`, so that playing doesn't stall there. */
  lookAhead(t: number): void {
    const next = this.indexAt(t) + 1;
    if (next < this.starts.length) this.stillsOf(next).catch(() => {});
  }

  /** The time of the frame after or before the one at `t`; null where there is none near. */
  async neighbour(t: number, direction: 1 | -1): Promise<number | null> {
    const index = this.indexAt(t);
    const near = this.starts.slice(Math.max(0, index - 1), index + 2);
    const pieces = await Promise.all(near.map((from) => this.load(from)));
    const times = pieces.flatMap((piece) => piece?.times ?? []);
    const time = times[times.findLastIndex((at) => at <= t) + direction];
    return Math.abs(time - t) <= HELD_MS ? time : null;
  }

  /** Frees the decoded frames. They are decoded again if asked for. */
  close(): void {
    this.decoded.forEach(release);
    this.decoded.clear();
  }

  private indexAt(t: number): number {
    return this.starts.findLastIndex((start) => start <= t);
  }

  private stillsOf(index: number): Promise<VideoStill[]> {
    const stills =
      this.decoded.get(index) ??
      this.load(this.starts[index]).then((piece) => (piece ? decode(piece) : []));
    this.decoded.delete(index);
    this.decoded.set(index, stills);
    for (const [oldest, unused] of this.decoded) {
      if (this.decoded.size <= DECODED_PIECES) break;
      this.decoded.delete(oldest);
      release(unused);
    }
    return stills;
  }
}
