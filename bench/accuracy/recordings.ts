// npm run bench:recordings -- ZIP... Each is a report of a wrong call, or any match with its video.
import { openAsBlob } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMatchFile } from '../../lib/matches/archive';
import { MatchFileError } from '../../lib/matches/file-error';
import type { Recording } from '../../lib/matches/media';
import { reelsOf } from '../../lib/matches/reels';
import { cardsIn, markReel, type ReelMarks } from './recordings/marks';
import { refereed } from '../refereed';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Name the zips of wrong calls, or of corrected matches with their video.');
  process.exit(2);
}
const folder = await mkdtemp(join(tmpdir(), 'speed-referee-'));

/** Referees each stretch of the video afresh, and marks it against the corrected log. */
async function mark({ match, pieces }: Recording): Promise<ReelMarks[]> {
  if (pieces.length === 0) throw new Error('it holds no video to referee');
  if (match.deck) throw new Error('its taught Hexal deck is not in the file');
  const { rules, games } = match;
  const truth = games.flatMap(({ log }) => cardsIn(rules, log));
  const marks: ReelMarks[] = [];
  for (const { from, extension, bytes } of await reelsOf(pieces)) {
    const video = join(folder, `${from}.${extension}`);
    await writeFile(video, bytes);
    let to = from;
    const logs = await refereed(video, { rules, onFrame: ({ t }) => (to = from + t) })
      .then((referee) => referee.logs)
      .catch((error: Error) => (console.log(error.message.replace(folder, 'video')), []));
    const called = logs.flatMap((log) => cardsIn(rules, log, from));
    marks.push(markReel(truth, called, { from, to }));
  }
  return marks;
}

const rows: Record<string, ReelMarks['counts']> = {};
for (const file of files) {
  try {
    const blob = await openAsBlob(file).catch(() => Promise.reject(new Error('no such file')));
    for (const recording of await readMatchFile(blob)) {
      for (const { misses, counts } of await mark(recording)) {
        for (const miss of misses) console.log(`${file}: ${miss}`);
        const row = (rows[file] ??= { cards: 0, right: 0, rightPlayer: 0, falseFouls: 0 });
        for (const key of Object.keys(row) as (keyof typeof row)[]) row[key] += counts[key];
      }
    }
  } catch (error) {
    const { message } = error as Error;
    console.error(error instanceof MatchFileError ? error.about(file) : `${file}: ${message}.`);
    process.exitCode = 1;
  }
}
await rm(folder, { recursive: true });
console.table(rows);
