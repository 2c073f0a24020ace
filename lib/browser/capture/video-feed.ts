import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from 'mediabunny';
import type { InputVideoTrack, VideoSample } from 'mediabunny';
import type { Picture } from '../../vision/image/picture';
import type { Feed, Frame } from './feed';
import { toImageData, type FrameGrabber } from './frame-grabber';
import { Trouble } from './trouble';

/** How much time a video may make up after the reader has held it back. */
const CATCH_UP_MS = 400;
/** A video that is running late is painted this seldom, to leave the processor to the reader. */
const LATE_PAINT_MS = 100;
const SHORTFALL_SECONDS = 0.5;

async function fetchVideo(address: string, name: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    if (response.ok) return await response.blob();
  } catch {
    // Reported below, like an answer that is not the video.
  }
  throw new Trouble('video-missing', name);
}

async function findTrack(input: Input, name: string): Promise<InputVideoTrack> {
  const track = await input.getPrimaryVideoTrack().catch(() => null);
  if (!track) throw new Trouble('not-a-video', name);
  return track;
}

async function pictureOf(sample: VideoSample, grabber: FrameGrabber): Promise<Picture> {
  const frame = sample.toVideoFrame();
  try {
    const shown = { width: sample.displayWidth, height: sample.displayHeight };
    return (
      (sample.rotation === 0 ? await grabber.copy(frame) : null) ??
      grabber.draw(shown, (context, ...size) => sample.draw(context, 0, 0, ...size))
    );
  } finally {
    frame.close();
    sample.close();
  }
}

function paint(screen: HTMLCanvasElement, picture: Picture): void {
  if (screen.width !== picture.width) screen.width = picture.width;
  if (screen.height !== picture.height) screen.height = picture.height;
  screen.getContext('2d', { alpha: false })?.putImageData(toImageData(picture), 0, 0);
}

/** Gives every frame of a video, no faster than it was filmed unless `hurried` says so. */
export async function openVideo(
  grabber: FrameGrabber,
  { video, name }: { video: Blob | string; name: string },
  hurried: () => boolean,
): Promise<Feed> {
  if (typeof VideoDecoder === 'undefined') throw new Trouble('video-decoder');
  const ours = typeof video === 'string';
  const blob = ours ? await fetchVideo(video, name) : video;
  const input = new Input({ source: new BlobSource(blob), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await findTrack(input, name);
  // Nobody can be asked to convert the app's own video.
  if (!(await track.canDecode())) throw new Trouble(ours ? 'video-decoder' : 'video-codec', name);
  const screen = document.createElement('canvas');

  let durationMs: number | undefined;
  // A file that doesn't state its length is read to its end for it, while the first frames play.
  const length = track
    .getDurationFromMetadata()
    .then((stated) => stated ?? track.computeDuration());
  length.then(
    (seconds) => (durationMs = 1000 * seconds),
    () => {},
  );

  async function* pacedFrames(): AsyncGenerator<Frame> {
    let startedAt = -Infinity;
    let paintedAt = -Infinity;
    let reached = 0;
    for await (const sample of new VideoSampleSink(track).samples()) {
      const t = sample.timestamp * 1000;
      reached = sample.timestamp + sample.duration;
      const picture = await pictureOf(sample, grabber);
      const now = performance.now();
      startedAt = hurried() ? now - t : Math.max(startedAt, now - t - CATCH_UP_MS);
      const early = startedAt + t - now;
      if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
      if (early > 0 || now - paintedAt > LATE_PAINT_MS) {
        paint(screen, picture);
        paintedAt = now;
      }
      yield { picture, t };
    }
    // A file that was cut short just runs out of frames, before the end that its index gives.
    if ((await length) - reached > SHORTFALL_SECONDS) throw new Error('cut short');
  }

  return {
    screen,
    stream: null,
    get durationMs() {
      return durationMs;
    },
    async *frames() {
      try {
        yield* pacedFrames();
      } catch {
        throw new Trouble('video-damaged', name);
      }
    },
    close: () => input.dispose(),
  };
}
