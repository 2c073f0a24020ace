// npm run bench:rounds -- ROUNDS [PILES]. A bought deck is taught from PILES. See docs/hexal.md.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { nodeHexalReader, nodeNetworks } from '../lib/cli/node-networks';
import { refereeVideo } from '../lib/cli/video';
import { hexalRules } from '../lib/games/hexal';
import { report } from '../lib/log';
import { markGame, type Marks } from './accuracy/marks';
import { totalsBy } from './accuracy/totals';
import { playersOf, truthOf } from './accuracy/truth';
import { lessonsIn } from './pictures/lessons';

const [folder = '', piles] = process.argv.slice(2);
const videos = existsSync(folder) ? readdirSync(folder).filter((file) => /\.mp4$/.test(file)) : [];
if (videos.length === 0) {
  console.error('Name a folder of rounds, as made by: python -m games set --game hexal');
  process.exit(2);
}

const networks = await nodeNetworks();
const teacher = await nodeHexalReader(networks);
const rounds: (Marks & { players: number })[] = [];
for (const video of videos) {
  const file = join(folder, video);
  const truth = truthOf(file);
  const rules = hexalRules({ players: playersOf(truth) });
  const lessons = piles ? await lessonsIn(teacher, join(piles, truth.setting?.deck ?? '')) : [];
  const logs = await refereeVideo(file, networks, { rules, lessons }).then(
    ({ referee }) => referee.logs,
    (error: Error) => (console.log(error.message), []),
  );
  const marks = markGame(truth, report(rules, logs));
  for (const miss of marks.misses) console.log(`${video}: ${miss}`);
  rounds.push({ ...marks, players: rules.players });
}
console.table(totalsBy(rounds, ({ players }) => [`${players} players`, 'all']));
