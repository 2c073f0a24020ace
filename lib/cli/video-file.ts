import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Picture } from '../vision/picture';
import { openBytePipe } from './byte-pipe';
import { checkInputFile } from './input-file';

const LONGEST_SIDE = 1280;
const FIT = `scale='min(${LONGEST_SIDE},iw)':'min(${LONGEST_SIDE},ih)':force_original_aspect_ratio=decrease`;

export interface VideoFrame {
  /** Its pixels are overwritten by the next frame's. */
  picture: Picture;
  /** In milliseconds of the video's own time, which need not be evenly spaced. */
  t: number;
  /** The whole video's length, if the file states it. */
  durationMs: number | null;
}

function ffmpegArguments(file: string): string[] {
  return [
    ...['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'level+info', '-threads', '1'],
    // A playlist posing as a video must not reach the network.
    ...['-protocol_whitelist', 'file', '-i', `file:${resolve(file)}`, '-map', '0:V:0'],
    ...['-filter_threads', '1', '-vf', `${FIT}:flags=area,format=rgba,showinfo=checksum=0`],
    ...['-vsync', 'passthrough', '-f', 'rawvideo', 'pipe:1'],
  ];
}

function explain(file: string, complaints: string): Error {
  if (/matches no streams/.test(complaints))
    return new Error(`${file} holds no video: it may be sound only.`);
  if (/moov atom not found|partial file|ended prematurely/i.test(complaints)) {
    return new Error(`${file} is an incomplete video: copy or export it again.`);
  }
  if (/decoder/i.test(complaints))
    return new Error(`${file} uses a codec that this ffmpeg lacks: export it as H.264.`);
  return new Error(`${file} is not a video that ffmpeg can read: give an MP4, MOV or WebM file.`);
}

/** Decodes a video with ffmpeg, upright and at most 1280 pixels long, one frame in memory at a time. */
export async function* decodeVideo(file: string): AsyncGenerator<VideoFrame> {
  await checkInputFile(file);
  const pipe = await openBytePipe();
  const ffmpeg = spawn('ffmpeg', ffmpegArguments(file), { stdio: ['ignore', pipe.inlet, 'pipe'] });
  pipe.inlet.destroy();
  await once(ffmpeg, 'spawn').catch(() => {
    pipe.close();
    throw new Error(
      `${file} needs ffmpeg, which is not on the path: install it (apt install ffmpeg, brew install ffmpeg).`,
    );
  });
  const closed = once(ffmpeg, 'close');
  const lines = createInterface({ input: ffmpeg.stderr })[Symbol.asyncIterator]();
  let durationMs: number | null = null;
  let complaints = '';

  // ffmpeg logs each frame's time and size before it writes the pixels.
  async function nextHeader(): Promise<{ t: number; width: number; height: number } | null> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const frame = /showinfo.* pts_time:\s*(\S+).* s:(\d+)x(\d+)/.exec(line.value);
      if (frame)
        return { t: 1000 * Number(frame[1]), width: Number(frame[2]), height: Number(frame[3]) };
      const length = /Duration: (\d+):(\d+):([\d.]+)/.exec(line.value);
      if (length)
        durationMs ??= 1000 * length.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0);
      if (/\[(error|fatal)\]/.test(line.value)) complaints = (complaints + line.value).slice(-2000);
    }
    return null;
  }

  try {
    let picture: Picture | undefined;
    let frames = 0;
    for (let header = await nextHeader(); header; header = await nextHeader()) {
      const { width, height, t } = header;
      picture ??= { width, height, data: new Uint8Array(width * height * 4) };
      if (!(await pipe.fill(picture.data))) throw explain(file, 'partial file');
      frames++;
      yield { picture, t, durationMs };
    }
    const [status] = await closed;
    if (status !== 0 || frames === 0) throw explain(file, complaints);
    if (frames === 1)
      throw new Error(`${file} is a still picture, not a video: use "read" for pictures.`);
    if (complaints) console.error(`${file} is damaged in places, so cards may have been missed.`);
  } finally {
    ffmpeg.kill('SIGKILL');
    pipe.close();
  }
}
