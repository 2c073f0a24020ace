// npm run bench:live -- VIDEO... Needs a build, and NAME.truth.json by each video. See docs/accuracy.md.
import { basename } from 'node:path';
import { nodeNetworks } from '../lib/cli/node-networks';
import { refereeVideo } from '../lib/cli/video';
import { cardName } from '../lib/games/card-names';
import type { Card } from '../lib/games/cards';
import { report } from '../lib/referee/report';
import { median } from '../lib/vision/chances';
import { delaysOf, truthOf, watchLive } from './live/watch-live';

const videos = process.argv.length > 2 ? process.argv.slice(2) : ['public/demo/demo.mp4'];
const networks = await nodeNetworks();
const rows: Record<string, object> = {};
const delays: number[] = [];
for (const video of videos) {
  const shown = (await watchLive({ video })).filter(({ stands }) => stands);
  const { referee } = await refereeVideo(video, networks);
  const { calls } = report(referee.rules, referee.logs);
  const standing = calls.filter(({ withdrawn }) => !withdrawn);
  const unmatched = new Set(shown);
  const same = standing.filter(({ type, card, words }) => {
    const row = [...unmatched].find(
      (call) =>
        call.card === (card ? cardName(card as Card) : null) &&
        call.words.includes(type === 'flip' ? 'Flip' : words),
    );
    return row && unmatched.delete(row);
  });
  for (const { t, words } of standing.filter((call) => !same.includes(call)))
    console.log(`${video} ${t.toFixed(1)} s, only from the file: ${words}`);
  for (const { t, words } of unmatched)
    console.log(`${video} ${t.toFixed(1)} s, only live: ${words}`);

  const results = (all: { type: string }[]): number =>
    all.filter(({ type }) => type === 'win' || type === 'draw').length;
  const own = delaysOf(shown, truthOf(video));
  delays.push(...own);
  rows[basename(video)] = {
    'same result': results(standing) > 0 && results(same) === results(standing),
    'same calls': `${same.length} of ${standing.length}`,
    'other calls': unmatched.size,
    'median delay, ms': Math.round(median(own)),
  };
}
console.table(rows);
console.log(
  `Median delay by the clock: ${Math.round(median(delays))} ms over ${delays.length} cards`,
);
