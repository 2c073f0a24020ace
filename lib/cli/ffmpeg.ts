import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { SHORTEST_STEP_MS } from '../pipeline/watcher';

const LONGEST_SIDE = 1280;
/** Each of a decoder's threads holds frames of its own, which are large in 4K. */
const MOST_THREADS = 4;

const FILTERS = [
  // The watcher would pass these frames over, so they need not be converted and copied.
  `select='not(between(t-prev_selected_t,0.001,${(SHORTEST_STEP_MS - 1) / 1000}))'`,
  // `dar` and `sar` make the pixels square.
  `scale='round(min(${LONGEST_SIDE}*min(1,dar),iw*sar))':'round(ow/dar)':flags=area`,
  'format=rgba',
  // The log rounds seconds to six figures, but not these microseconds.
  'settb=AVTB',
  'showinfo=checksum=0',
];

let help: Promise<{ stdout: string }> | undefined;

/** Arguments that make the installed ffmpeg log each frame of a file and write its pixels. */
export async function decodingArguments(file: string): Promise<string[]> {
  help ??= promisify(execFile)('ffmpeg', ['-hide_banner', '-h', 'long']);
  const { stdout: options } = await help.catch(() => {
    help = undefined;
    throw new Error(
      `${file} needs ffmpeg, which is not on the path: install it (apt install ffmpeg, brew install ffmpeg).`,
    );
  });
  if (!options.includes('-autoscale')) {
    throw new Error(`${file} needs ffmpeg 4.4 or newer, and the one on the path is older.`);
  }
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  return [
    ...['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'level+info'],
    // A playlist posing as a video must not reach the network.
    ...['-threads', `${threads}`, '-protocol_whitelist', 'file', '-i', `file:${resolve(file)}`],
    ...['-map', '0:V:0', '-filter_threads', '1', '-vf', FILTERS.join(','), '-autoscale', '0'],
    ...[options.includes('-fps_mode') ? '-fps_mode' : '-vsync', 'passthrough'],
    ...['-threads', '1', '-f', 'rawvideo', 'pipe:1'],
  ];
}

/** One sentence for what ffmpeg complained of. */
export function explainFailure(file: string, complaints: string): Error {
  if (/matches no streams/.test(complaints))
    return new Error(`${file} holds no video: it may be sound only.`);
  if (/moov atom not found|partial file|ended prematurely/i.test(complaints)) {
    return new Error(`${file} is an incomplete video: copy or export it again.`);
  }
  if (/decoder/i.test(complaints))
    return new Error(`${file} uses a codec that this ffmpeg lacks: export it as H.264.`);
  return new Error(`${file} is not a video that ffmpeg can read: give an MP4, MOV or WebM file.`);
}
