import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Picture } from '../vision/picture';
import { openBytePipe } from './byte-pipe';
import { decodingArguments, explainFailure } from './ffmpeg';
import { checkInputFile } from './input-file';

/** Only for a bare stream, whose frames have no times. */
const ASSUMED_STEP_MS = 1000 / 30;

export interface VideoFrame {
  /** Its pixels are overwritten by the next frame's. */
  picture: Picture;
  /** In milliseconds of the video's own time, which need not be evenly spaced. */
  t: number;
  /** The whole video's length, if the file states it. */
  durationMs: number | null;
}

/** Decodes a video with ffmpeg, upright and at most 1280 pixels long, one frame in memory at a time. */
export async function* decodeVideo(file: string, stop?: AbortSignal): AsyncGenerator<VideoFrame> {
  await checkInputFile(file);
  const args = await decodingArguments(file);
  const pipe = await openBytePipe();
  const ffmpeg = spawn('ffmpeg', args, { stdio: ['ignore', pipe.inlet, 'pipe'] });
  pipe.inlet.destroy();
  stop?.addEventListener('abort', () => ffmpeg.kill('SIGKILL'));
  const closed = once(ffmpeg, 'close');
  const lines = createInterface({ input: ffmpeg.stderr })[Symbol.asyncIterator]();
  let durationMs: number | null = null;
  let complaints = '';

  // ffmpeg logs each frame's time and size before it writes the pixels.
  async function nextHeader(): Promise<number[] | null> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const frame = /^\[Parsed_showinfo.* pts:\s*(\S+) .* s:(\d+)x(\d+)/.exec(line.value);
      if (frame) return frame.slice(1).map(Number);
      // ffmpeg would draw a text file as a film of a terminal.
      if (/Input #0, tty,/.test(line.value)) throw explainFailure(file, '');
      const length = /Duration: (\d+):(\d+):([\d.]+)/.exec(line.value);
      if (length)
        durationMs ??= 1000 * length.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0);
      // Two frames with one timestamp upset only the muxer, whose times are not used.
      if (/\[(error|fatal)\]/.test(line.value) && !/monotonic/i.test(line.value))
        complaints = (complaints + line.value).slice(-2000);
    }
    return null;
  }

  try {
    let picture: Picture | undefined;
    let frames = 0;
    let t = -ASSUMED_STEP_MS;
    for (let header = await nextHeader(); header; header = await nextHeader()) {
      const [microseconds, width, height] = header;
      t = Number.isNaN(microseconds) ? t + ASSUMED_STEP_MS : Math.max(t, microseconds / 1000);
      if (picture?.width !== width || picture.height !== height)
        picture = { width, height, data: new Uint8Array(width * height * 4) };
      if (!(await pipe.fill(picture.data))) throw explainFailure(file, 'partial file');
      frames++;
      yield { picture, t, durationMs };
      if (stop?.aborted) return;
    }
    const [status] = await closed;
    if (status !== 0 || frames === 0) throw explainFailure(file, complaints);
    if (frames === 1)
      throw new Error(`${file} is a still picture, not a video: use "read" for pictures.`);
    if (complaints) console.error(`${file} is damaged in places, so cards may have been missed.`);
  } catch (error) {
    if (!stop?.aborted) throw error;
  } finally {
    ffmpeg.kill('SIGKILL');
    pipe.close();
  }
}
