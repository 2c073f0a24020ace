import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

export const FOUL_VIDEO = 'tests/fixtures/videos/foul.mp4';
export const QUICK_H264 = ['-c:v', 'libx264', '-preset', 'ultrafast', '-crf', '20'];

/** The calls of `FOUL_VIDEO`, from its truth file. The two flips may come in either order. */
export const FOUL_CALLS = cardCalls(
  JSON.parse(readFileSync(FOUL_VIDEO.replace('.mp4', '.truth.json'), 'utf8')),
);

export function cardCalls({ calls }: { calls: { type: string; card?: string | null }[] }) {
  const said = calls.map(({ type, card }) => `${type} ${card}`);
  return [...said.slice(0, 2).sort(), ...said.slice(2)];
}

export function ffmpeg(...args: string[]) {
  return execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { maxBuffer: 1 << 28 });
}

/** Marks an MP4 or MOV file "turn a quarter clockwise to show", as a phone held upright does. */
export function markRotated(file: string) {
  const bytes = readFileSync(file);
  const matrix = bytes.lastIndexOf('tkhd', bytes.lastIndexOf('vmhd')) + 44;
  [0, 1, 0, -1, 0].forEach((value, i) => bytes.writeInt32BE(value << 16, matrix + 4 * i));
  writeFileSync(file, bytes);
}

/** As a browser records: WebM that states no duration, with unevenly spaced frames. */
export function recordedWebm(source: string) {
  const uneven = "select='not(eq(mod(n,7),2)+eq(mod(n,7),3)+eq(mod(n,11),5))'";
  const vp8 = [
    '-c:v',
    'libvpx',
    '-deadline',
    'realtime',
    '-cpu-used',
    '8',
    '-b:v',
    '3M',
    '-threads',
    '1',
  ];
  return ffmpeg(
    '-i',
    source,
    '-vf',
    uneven,
    '-fps_mode',
    'vfr',
    ...vp8,
    '-f',
    'webm',
    '-live',
    '1',
    '-',
  );
}
