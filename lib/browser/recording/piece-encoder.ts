import type { Bytes, Piece, VideoFormat } from '../../matches/media';
import { shownPicture, type Crop } from '../capture/shown-picture';
import type { Sight } from '../worker/lookout';

/** A crash loses the piece being made, and at worst the one being written. */
const PIECE_MS = 800;
/** When the frames stop, as in a pause, the last piece is finished after this long. */
const IDLE_MS = 500;
/** A camera faster than about 33 frames a second is thinned. */
const CLOSEST_FRAMES_MS = 20;
/** An encoder this far behind is short of processor, which the referee needs more. */
const MOST_QUEUED = 2;
const PIXELS = 640 * 384;
const BITS_A_SECOND = 900_000;
const [H264, VP8] = ['avc1.42001f', 'vp8'];

function configFor(codec: string, crop: Pick<Crop, 'width' | 'height'>): VideoEncoderConfig {
  const scale = Math.min(1, Math.sqrt(PIXELS / (crop.width * crop.height)));
  const [width, height] = [crop.width, crop.height].map(
    (side) => Math.max(4, Math.round((side * scale) / 16)) * 16,
  );
  return { codec, width, height, bitrate: BITS_A_SECOND, framerate: 30, latencyMode: 'realtime' };
}

/** The codecs that this browser can record with, best first. */
export async function usableCodecs(): Promise<string[]> {
  if (typeof VideoEncoder === 'undefined') return [];
  // Phones and laptops encode H.264 in hardware. Firefox doubles the first byte of its parameter
  // sets (Mozilla bug 2031056), and other browsers then refuse the video.
  const codecs = navigator.userAgent.includes('Firefox/') ? [VP8] : [H264, VP8];
  const trials = codecs.map((codec) =>
    VideoEncoder.isConfigSupported(configFor(codec, { width: 640, height: 384 })).catch(() => null),
  );
  const answers = await Promise.all(trials);
  return codecs.filter((_, i) => answers[i]?.supported);
}

/** Turns one crop of the frames into pieces of silent video. */
export class PieceEncoder {
  private readonly encoder: VideoEncoder;
  private format?: VideoFormat;
  private piece: Piece | null = null;
  private keyAt = -Infinity;
  private lastAt = -Infinity;
  private idle?: ReturnType<typeof setTimeout>;

  constructor(
    codec: string,
    readonly crop: Crop,
    private readonly onPiece: (piece: Piece) => void,
  ) {
    this.encoder = new VideoEncoder({
      output: (chunk, metadata) => this.take(chunk, metadata?.decoderConfig),
      // It closes itself, which `failed` reports.
      error: () => this.finishPiece(),
    });
    this.encoder.configure(configFor(codec, crop));
  }

  get failed(): boolean {
    return this.encoder.state === 'closed';
  }

  get worked(): boolean {
    return this.format !== undefined;
  }

  /** Copies the crop's stacks and returns. Scaling and encoding happen off the page's thread. */
  add({ view, frame: { picture, t: captured } }: Sight): void {
    const t = Math.floor(captured);
    if (t < 0 || t - this.lastAt < CLOSEST_FRAMES_MS) return;
    if (this.encoder.encodeQueueSize > MOST_QUEUED) return;
    const keyFrame = t - this.keyAt >= PIECE_MS;
    const { data, width, height } = shownPicture(picture, view, false, this.crop);
    const frame = new VideoFrame(data, {
      format: 'RGBX',
      codedWidth: width,
      codedHeight: height,
      timestamp: t * 1000,
      transfer: [data.buffer],
    } as VideoFrameBufferInit);
    try {
      this.encoder.encode(frame, { keyFrame });
    } finally {
      frame.close();
    }
    this.lastAt = t;
    if (keyFrame) this.keyAt = t;
    clearTimeout(this.idle);
    this.idle = setTimeout(() => void this.flush(), IDLE_MS);
  }

  /** Hands over every frame so far. */
  async flush(): Promise<void> {
    clearTimeout(this.idle);
    this.keyAt = -Infinity;
    const until = this.lastAt;
    await this.encoder.flush().catch(() => {});
    // A frame added meanwhile has begun a piece of its own.
    if (this.piece && this.piece.times[0] <= until) this.finishPiece();
  }

  async close(): Promise<void> {
    await this.flush();
    if (!this.failed) this.encoder.close();
  }

  private take(chunk: EncodedVideoChunk, config?: VideoDecoderConfig): void {
    if (config) {
      const { codec, codedWidth = 0, codedHeight = 0, description } = config;
      this.format = { codec, codedWidth, codedHeight };
      if (description) this.format.description = new Uint8Array(description as Bytes).slice();
    }
    if (chunk.type === 'key' && this.format) {
      this.finishPiece();
      this.piece = { format: this.format, times: [], frames: [], stacksOnly: true };
    }
    const data = new Uint8Array(chunk.byteLength);
    chunk.copyTo(data);
    this.piece?.times.push(Math.round(chunk.timestamp / 1000));
    this.piece?.frames.push(data);
  }

  private finishPiece(): void {
    if (this.piece) this.onPiece(this.piece);
    this.piece = null;
  }
}
