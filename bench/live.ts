// npm run bench:live -- [--one-core] VIDEO... Needs a build, and NAME.truth.json by each video.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { nodeNetworks } from '../lib/cli/node-networks';
import { refereeVideo } from '../lib/cli/video';
import { cardName } from '../lib/games/card-names';
import type { Card } from '../lib/games/cards';
import { report, type ReportedCall } from '../lib/log/report';
import { median } from '../lib/vision/chances';
import { delaysOf, truthOf, watchLive, type ShownCall } from './live/watch-live';

const { values, positionals } = parseArgs({
  options: { 'one-core': { type: 'boolean', default: false } },
  allowPositionals: true,
});

const results = (all: { type: string }[]): number =>
  all.filter(({ type }) => type === 'win' || type === 'draw').length;

function compared(name: string, fromFile: ReportedCall[], shown: ShownCall[]): object {
  const unmatched = new Set(shown);
  const same = fromFile.filter(({ type, card, words }) => {
    const row = [...unmatched].find(
      (call) =>
        // The page draws no card beside a take-back.
        call.card === (card && type !== 'take-back' ? cardName(card as Card) : null) &&
        call.words.includes(type === 'flip' ? 'Flip' : words),
    );
    return row && unmatched.delete(row);
  });
  for (const { t, words } of fromFile.filter((call) => !same.includes(call)))
    console.log(`${name} ${t.toFixed(1)} s, only from the file: ${words}`);
  for (const { t, words } of unmatched)
    console.log(`${name} ${t.toFixed(1)} s, only live: ${words}`);
  return {
    'same result': results(fromFile) > 0 && results(same) === results(fromFile),
    'same calls': `${same.length} of ${fromFile.length}`,
    'other calls': unmatched.size,
  };
}

const networks = await nodeNetworks();
const rows: Record<string, object> = {};
const runs = [false, ...(values['one-core'] ? [true] : [])].map((oneCore) => ({
  oneCore,
  label: oneCore ? 'one core' : 'every core',
  delays: [] as number[],
}));
for (const video of positionals.length > 0 ? positionals : ['public/demo/demo.mp4']) {
  const { referee } = await refereeVideo(video, networks);
  const standing = report(referee.rules, referee.logs).calls.filter(({ withdrawn }) => !withdrawn);
  for (const { oneCore, label, delays } of runs) {
    const shown = (await watchLive({ video, oneCore })).filter(({ stands }) => stands);
    const [name, own] = [`${basename(video)}, ${label}`, delaysOf(shown, truthOf(video))];
    delays.push(...own);
    rows[name] = {
      ...compared(name, standing, shown),
      'median delay, ms': Math.round(median(own)),
    };
  }
}
console.table(rows);
for (const { label, delays } of runs) {
  const ms = Math.round(median(delays));
  console.log(`Median delay by the clock on ${label}: ${ms} ms over ${delays.length} cards`);
}
