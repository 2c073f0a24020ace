// npm run bench:games -- [--evidence FOLDER] [--saved] [--taught PILES] GAMES... See docs/accuracy.md.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { report } from '../../lib/log';
import { Referee } from '../../lib/referee/referee';
import type { Observation } from '../../lib/tracking/evidence';
import { nameOf, rulesOf, savedEvidence, saveEvidence, videosIn } from './games/evidence';
import { markGame } from './games/marks';
import { totals, totalsBy } from './games/totals';
import { gameOf, playersOf, truthOf, type Truth } from './games/truth';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    evidence: { type: 'string', default: '.cache/evidence' },
    saved: { type: 'boolean' },
    taught: { type: 'string' },
  },
});
if (positionals.length === 0) {
  console.error('Name folders of games, as made by: npm run render -- games set');
  process.exit(2);
}

/** TF.js is loaded only when a video has no saved evidence. */
async function watched(video: string, truth: Truth): Promise<Observation[]> {
  const { nodeReaders } = await import('../../lib/cli/node-networks');
  const { decodeVideo } = await import('../../lib/cli/video-file');
  const { taughtPicturesIn } = await import('./pictures/taught');
  const readers = await nodeReaders();
  if (values.taught) {
    const piles = join(values.taught, truth.setting?.deck ?? '');
    await readers.teach([]);
    await readers.teach(await taughtPicturesIn(await readers.teachable(), piles));
  }
  const watcher = await readers.watcher(rulesOf(truth));
  const evidence: Observation[] = [];
  for await (const { picture, t } of decodeVideo(video))
    evidence.push(...(await watcher.watch(picture, t)));
  saveEvidence(values.evidence, video, evidence);
  return evidence;
}

const games = [];
for (const video of videosIn(positionals)) {
  const truth = truthOf(video);
  const evidence =
    savedEvidence(values.evidence, video) ?? (values.saved ? null : await watched(video, truth));
  if (!evidence) continue;
  const referee = new Referee(rulesOf(truth));
  for (const seen of evidence) referee.observe(seen);
  const marks = markGame(truth, report(referee.rules, referee.logs));
  for (const miss of marks.misses) console.log(`${nameOf(video)}: ${miss}`);
  const groups = gameOf(truth) === 'hexal' ? [`${playersOf(truth)} players`] : (truth.styles ?? []);
  games.push({ ...marks, groups });
}
const columns = [
  'games',
  'rightResults',
  'wrongResults',
  'eventsRight',
  'playersRight',
  'falseFouls',
];
if (games.some(({ groups }) => groups.length > 0))
  console.table(
    totalsBy(games, ({ groups }) => groups),
    columns,
  );
console.log(JSON.stringify(totals(games)));
