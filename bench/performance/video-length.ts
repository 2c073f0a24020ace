// npm run bench:length -- [--video FILE] [--minutes 3]. See docs/accuracy.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Usage } from './video-length/usage';

const TIMES = 10;

const { values } = parseArgs({
  options: {
    video: { type: 'string', default: 'public/demo/demo.mp4' },
    minutes: { type: 'string', default: '3' },
  },
});

const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const folder = mkdtempSync(join(tmpdir(), 'speed-referee-length-'));

/** Each run has a process of its own, so that its peak memory is its own. */
function usageOver(games: number): Usage {
  const file = join(folder, `${games}.mp4`);
  const looped = ['-stream_loop', `${games - 1}`, '-i', values.video];
  run('ffmpeg', '-v', 'error', ...looped, '-an', '-c', 'copy', file);
  console.error(`The video ${games} times over…`);
  return JSON.parse(run(process.execPath, '--import=tsx', 'bench/performance/video-length/usage.ts', file));
}

try {
  const probe = ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0'];
  const seconds = Number(run('ffprobe', ...probe, values.video));
  const games = Math.ceil((60 * Number(values.minutes)) / seconds);
  const [short, long] = [games, TIMES * games].map(usageOver);
  console.log(`${values.video} on ${cpus().length} × ${cpus()[0].model}`);
  console.table({ short, long });
  const ratio = (key: 'seconds' | 'processor seconds') => (long[key] / short[key]).toFixed(1);
  console.log(
    `${TIMES} times the video took ${ratio('seconds')} times as long, and ${ratio('processor seconds')} times the processor.`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
