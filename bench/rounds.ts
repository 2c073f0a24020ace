// npm run bench:rounds -- ROUNDS [PILES]. A bought deck is taught from PILES. See docs/hexal.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeHexalReader, nodeNetworks } from '../lib/cli/node-networks';
import { refereeVideo } from '../lib/cli/video';
import { hexalRules } from '../lib/games/hexal';
import { report } from '../lib/log';
import { lessonsIn } from './pictures/lessons';
import { markRound, type Truth } from './rounds/marks';
import { totals, type MarkedRound } from './rounds/totals';

const [folder = '', piles] = process.argv.slice(2);
const videos = existsSync(folder) ? readdirSync(folder).filter((file) => /\.mp4$/.test(file)) : [];
if (videos.length === 0) {
  console.error('Name a folder of rounds, as made by: python -m games set --game hexal');
  process.exit(2);
}

const networks = await nodeNetworks();
const teacher = await nodeHexalReader(networks);
const rounds: MarkedRound[] = [];
for (const video of videos) {
  const file = join(folder, video);
  const truth = JSON.parse(readFileSync(file.replace(/mp4$/, 'truth.json'), 'utf8')) as Truth;
  const rules = hexalRules({ players: truth.cardsLeft.length });
  const lessons = piles ? await lessonsIn(teacher, join(piles, truth.setting.deck)) : [];
  const logs = await refereeVideo(file, networks, { rules, lessons }).then(
    ({ referee }) => referee.logs,
    (error: Error) => (console.log(error.message), []),
  );
  const marks = markRound(truth, report(rules, logs));
  for (const miss of marks.misses) console.log(`${video}: ${miss}`);
  rounds.push({ ...marks, players: rules.players });
}
console.table(totals(rounds));
