import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { CLOCK } from '../pipeline/tuning';

const LONGEST_SIDE = 1280;
/** Each of a decoder's threads holds frames of its own, which are large in 4K. */
const MOST_THREADS = 4;

const FILTERS = [
  // The watcher would pass these frames over, so they need not be converted and copied.
  `select='not(between(t-prev_selected_t,0.001,${(CLOCK.frameMs - 1) / 1000}))'`,
  // `dar` and `sar` make the pixels square.
  `scale='round(min(${LONGEST_SIDE}*min(1,dar),iw*sar))':'round(ow/dar)':flags=area`,
  'format=rgba',
  // The log rounds seconds to six figures, but not these microseconds.
  'settb=AVTB',
  'showinfo=checksum=0',
];

const CUT_SHORT = /moov atom not found|partial file|ended prematurely/i;
const MOST_LINES_SHOWN = 5;

/** The name that stands for standard input. */
export const STANDARD_INPUT = '-';

/** For the start of a sentence. */
export const nameOf = (file: string): string => (file === STANDARD_INPUT ? 'Standard input' : file);

/** ffmpeg 5.1 gave this option its first name, and later releases dropped the second. */
type SyncOption = '-fps_mode' | '-vsync';
export class LacksFpsMode extends Error {}

/** Arguments that make ffmpeg log each frame of a file and write its pixels. */
export function decodingArguments(file: string, sync: SyncOption): string[] {
  const [protocol, place] = file === STANDARD_INPUT ? ['pipe', 0] : ['file', resolve(file)];
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  return [
    ...['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'level+info'],
    // A playlist posing as a video must not reach the network.
    ...['-threads', `${threads}`, '-protocol_whitelist', protocol, '-i', `${protocol}:${place}`],
    ...['-map', '0:V:0', '-filter_threads', '1', '-vf', FILTERS.join(','), '-noautoscale'],
    ...[sync, 'passthrough', '-threads', '1', '-f', 'rawvideo', 'pipe:1'],
  ];
}

/** Whether ffmpeg complained that the file's end is missing. */
export const saysCutShort = (complaints: string): boolean => CUT_SHORT.test(complaints);

export const notVideo = (file: string): Error =>
  new Error(`${file} is not a video that ffmpeg can read: give an MP4, MOV or WebM file.`);

export function notStarted(file: string, { code, message }: NodeJS.ErrnoException): Error {
  if (code !== 'ENOENT') return ffmpegFailed(file, message, null);
  return new Error(
    `${file} needs ffmpeg, which is not on the path: install it (apt install ffmpeg, brew install ffmpeg).`,
  );
}

/** In ffmpeg's own words, less the addresses and levels that start its lines. */
function ffmpegFailed(file: string, complaints: string, signal: string | null): Error {
  const lines = complaints
    .split('\n')
    .map((line) =>
      line
        .replace(/^(\[[^\]]*\] ?)+/, '')
        .replace(/\p{Cc}/gu, ' ')
        .trim(),
    )
    .filter((line) => line !== '');
  const said = [...new Set(lines)]
    .slice(-MOST_LINES_SHOWN)
    .map((line) => `\n  ${line}`)
    .join('');
  const how = signal ? `was ended by ${signal}` : 'failed';
  return new Error(
    `${file} could not be decoded: ffmpeg ${how}${said ? `, saying:${said}` : ' without a word.'}`,
  );
}

/** The file is blamed only for what ffmpeg blames it for. */
export function explainFailure(file: string, complaints: string, signal: string | null): Error {
  if (signal) return ffmpegFailed(file, complaints, signal);
  if (/Unrecognized option 'fps_mode'/.test(complaints)) return new LacksFpsMode();
  if (/Unrecognized option 'noautoscale'/.test(complaints))
    return new Error(`${file} needs ffmpeg 4.4 or newer, and the one on the path is older.`);
  if (/matches no streams/.test(complaints))
    return new Error(`${file} holds no video: it may be sound only.`);
  if (saysCutShort(complaints) && file === nameOf(STANDARD_INPUT))
    return new Error(`${file} is incomplete, or an MP4 with its index last: pipe in NUT or WebM.`);
  if (saysCutShort(complaints))
    return new Error(`${file} is an incomplete video: copy or export it again.`);
  if (/decoder.* not found|no decoder found/i.test(complaints))
    return new Error(`${file} uses a codec that this ffmpeg lacks: export it as H.264.`);
  if (/Invalid data found when processing input/.test(complaints)) return notVideo(file);
  return ffmpegFailed(file, complaints, null);
}
