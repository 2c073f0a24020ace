// npm run bench:live -- [--third-core] [--unrecorded] VIDEO...
// Needs a build, and NAME.truth.json by each video.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { cardName } from '../../lib/decks/standard/card-names';
import type { ReportedCall } from '../../lib/log/report';
import { median } from '../../lib/vision/chances';
import { refereed } from '../refereed';
import { delaysOf, truthOf, watchLive, type ShownCall } from './live/watch-live';

const { values, positionals } = parseArgs({
  options: { 'third-core': { type: 'boolean' }, unrecorded: { type: 'boolean' } },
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
        call.card === (card && type !== 'take-back' ? cardName(card) : null) &&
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

const rows: Record<string, object> = {};
const delays: number[] = [];
for (const video of positionals.length > 0 ? positionals : ['public/demo/demo.mp4']) {
  const standing = (await refereed(video)).report().calls.filter(({ withdrawn }) => !withdrawn);
  const live = await watchLive({
    video,
    thirdOfCore: values['third-core'],
    unrecorded: values.unrecorded,
  });
  const shown = live.filter(({ stands }) => stands);
  const own = delaysOf(shown, truthOf(video));
  const half = Math.floor(own.length / 2);
  delays.push(...own);
  rows[basename(video)] = {
    ...compared(basename(video), standing, shown),
    'median delay in the first half, ms': Math.round(median(own.slice(0, half))),
    'in the second, ms': Math.round(median(own.slice(half))),
  };
}
console.table(rows);
console.log(
  `Median delay by the clock: ${Math.round(median(delays))} ms over ${delays.length} cards`,
);
