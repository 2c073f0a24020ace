import type { Picture } from '../../vision/image/picture';

const LONGEST_SIDE = 1280;
const MOST_SPARES = 4;

type Context = OffscreenCanvasRenderingContext2D;

/** WebKit ignores `copyTo`'s format, and gives a frame's own bytes: YUV, or blue before red. */
async function copiesAsRgba(): Promise<boolean> {
  const blue = Uint8Array.of(255, 0, 0, 255);
  const frame = new VideoFrame(blue, {
    format: 'BGRA',
    codedWidth: 1,
    codedHeight: 1,
    timestamp: 0,
  });
  const copy = new Uint8Array(4);
  await frame.copyTo(copy, { format: 'RGBA' }).finally(() => frame.close());
  return copy[2] > copy[0];
}

/** Takes the pixels out of video frames, no larger than the reader needs. */
export class FrameGrabber {
  private spares: Picture[] = [];
  private context?: Context;
  private converts?: Promise<boolean>;

  /** Gives a picture's memory back, to hold a later frame. */
  release(picture: Picture): void {
    if (this.spares.length < MOST_SPARES) this.spares.push(picture);
  }

  /** The direct way, many times cheaper than a canvas. Null where it can't be used. */
  async copy(frame: VideoFrame & { rotation?: number; flip?: boolean }): Promise<Picture | null> {
    const { displayWidth: width, displayHeight: height, visibleRect } = frame;
    const asShown = visibleRect?.width === width && visibleRect.height === height;
    if (!asShown || frame.rotation || frame.flip) return null;
    if (Math.max(width, height) > LONGEST_SIDE) return null;
    if (!(await (this.converts ??= copiesAsRgba().catch(() => false)))) return null;
    this.spares = this.spares.filter((spare) => spare.width === width && spare.height === height);
    const data = this.spares.pop()?.data ?? new Uint8ClampedArray(width * height * 4);
    try {
      await frame.copyTo(data, { format: 'RGBA' });
      return { width, height, data };
    } catch {
      return null;
    }
  }

  /** The way that works everywhere: `paint` fills a canvas of the size it is given. */
  draw(
    shown: { width: number; height: number },
    paint: (context: Context, width: number, height: number) => void,
  ): Picture {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(shown.width, shown.height));
    const width = Math.round(shown.width * scale);
    const height = Math.round(shown.height * scale);
    if (this.context?.canvas.width !== width || this.context.canvas.height !== height) {
      const canvas = new OffscreenCanvas(width, height);
      this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    }
    paint(this.context, width, height);
    return { width, height, data: this.context.getImageData(0, 0, width, height).data };
  }
}

export function toImageData({ data, width, height }: Picture): ImageData {
  const buffer = data.buffer as ArrayBuffer;
  return new ImageData(new Uint8ClampedArray(buffer, data.byteOffset, data.length), width, height);
}
