import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import type { Picture } from '../vision/image/picture';
import { openBytePipe } from './byte-pipe';
import { decodingArguments, explainFailure, LacksFpsMode, notStarted, notVideo } from './ffmpeg';
import { nameOf, saysCutShort, STANDARD_INPUT } from './ffmpeg';
import { checkInputFile } from './input-file';

/** Only for a bare stream, whose frames have no times. */
const ASSUMED_STEP_MS = 1000 / 30;
/** Sound may run on a little after the last frame of a whole file. */
const LONGEST_TAIL_MS = 1000;

export interface VideoFrame {
  /** Its pixels are overwritten by the next frame's. */
  picture: Picture;
  /** In milliseconds of the video's own time, which need not be evenly spaced. */
  t: number;
  /** The whole video's length, if the file states it. */
  durationMs: number | null;
}

export interface Damage {
  /** The file's end is missing. Otherwise it is spoiled in places. */
  cutShort: boolean;
  /** The time of the last frame that could be read. */
  lastT: number;
}

export interface DecodeOptions {
  /** When it is aborted, the frames end with no error. */
  stop?: AbortSignal;
  /** Called after the last frame of a video that could be read only in part. */
  onDamage?: (damage: Damage) => void;
}

/** Decodes a video with ffmpeg, upright and at most 1280 pixels long, one frame in memory at a time. */
export async function* decodeVideo(
  file: string,
  options: DecodeOptions = {},
): AsyncGenerator<VideoFrame> {
  if (file !== STANDARD_INPUT) await checkInputFile(file);
  else if (isatty(0)) throw new Error('Standard input is a terminal: pipe a video in.');
  for (const sync of ['-fps_mode', '-vsync'] as const) {
    try {
      return yield* framesOf(nameOf(file), decodingArguments(file, sync), options);
    } catch (error) {
      if (options.stop?.aborted) return;
      if (!(error instanceof LacksFpsMode)) throw error;
    }
  }
}

async function* framesOf(
  file: string,
  args: string[],
  { stop, onDamage }: DecodeOptions,
): AsyncGenerator<VideoFrame> {
  stop?.throwIfAborted();
  const pipe = await openBytePipe();
  const ffmpeg = spawn('ffmpeg', args, {
    // The file may be /dev/stdin.
    stdio: ['inherit', pipe.inlet, 'pipe'],
    // A terminal sends Ctrl-C to the whole process group, and ffmpeg would quit as if the file had.
    detached: true,
    windowsHide: true,
  });
  const kill = () => ffmpeg.kill('SIGKILL');
  stop?.addEventListener('abort', kill);
  pipe.inlet.destroy();
  if (stop?.aborted) kill();
  const closed = once(ffmpeg, 'close');
  closed.catch(() => {});
  const lines = createInterface({ input: ffmpeg.stderr })[Symbol.asyncIterator]();
  let durationMs: number | null = null;
  let complaints = '';
  /** From outside ffmpeg's log, as when a library that it needs is missing. */
  let lastWords = '';

  // ffmpeg logs each frame's time and size before it writes the pixels.
  async function nextHeader(): Promise<number[] | null> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const frame = /^\[Parsed_showinfo.* pts:\s*(\S+) .* s:(\d+)x(\d+)/.exec(line.value);
      if (frame) return frame.slice(1).map(Number);
      // ffmpeg would draw a text file as a film of a terminal.
      if (/Input #0, tty,/.test(line.value)) throw notVideo(file);
      const length = /Duration: (\d+):(\d+):([\d.]+)/.exec(line.value);
      if (length)
        durationMs ??= 1000 * length.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0);
      if (!/\[\w+\]/.test(line.value)) lastWords = line.value;
      // Two frames with one timestamp upset only the muxer, whose times are not used.
      if (/\[(error|fatal|panic)\]/.test(line.value) && !/monotonic/i.test(line.value))
        complaints = `${complaints}${line.value}\n`.slice(-2000);
    }
    return null;
  }

  try {
    await once(ffmpeg, 'spawn').catch((error) => Promise.reject(notStarted(file, error)));
    let picture: Picture | undefined;
    let frames = 0;
    let t = -ASSUMED_STEP_MS;
    for (let header = await nextHeader(); header; header = await nextHeader()) {
      const [microseconds, width, height] = header;
      t = Number.isNaN(microseconds) ? t + ASSUMED_STEP_MS : Math.max(t, microseconds / 1000);
      if (picture?.width !== width || picture.height !== height)
        picture = { width, height, data: new Uint8Array(width * height * 4) };
      // Only an ffmpeg that has failed leaves a frame unwritten, and its last lines say why.
      if (!(await pipe.fill(picture.data))) continue;
      frames++;
      yield { picture, t, durationMs };
      if (stop?.aborted) return;
    }
    const [status, signal] = await closed;
    if (status !== 0 || (frames === 0 && complaints))
      throw explainFailure(file, complaints || lastWords, signal);
    if (frames === 0) throw notVideo(file);
    if (frames === 1)
      throw new Error(`${file} is a still picture, not a video: use "read" for pictures.`);
    const endsEarly = t < (durationMs ?? 0) - LONGEST_TAIL_MS;
    if (complaints) onDamage?.({ cutShort: endsEarly || saysCutShort(complaints), lastT: t });
  } finally {
    stop?.removeEventListener('abort', kill);
    kill();
    pipe.close();
  }
}
