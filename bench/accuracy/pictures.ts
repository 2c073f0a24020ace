// npm run bench:pictures -- FOLDER... Each folder has a labels.tsv. See docs/accuracy.md.
import { nodeNetworks } from '../../lib/cli/node-networks';
import { READING } from '../../lib/log/doubts';
import { CardReader } from '../../lib/vision/read/card-reader';
import { FRAMED, SURE_RANK } from '../../lib/vision/read/reading';
import { markPictures, share, type Marked } from './pictures/labelled';

const BANDS = [0, SURE_RANK, READING.sure, READING.beyondDoubt, Infinity];

function confidenceTable(marked: Marked[]): object[] {
  const cards = marked.filter(
    ({ label, reading }) => label.length === 2 && reading.framing >= FRAMED,
  );
  return BANDS.slice(0, -1).map((from, i) => {
    const band = cards.filter(
      ({ reading: { rankConfidence } }) => rankConfidence >= from && rankConfidence < BANDS[i + 1],
    );
    const right = share(band, ({ label, reading }) => reading.likely[0][0] === label[0]);
    return { 'rank confidence from': from, cards: band.length, 'rank right': right };
  });
}

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error('Name at least one folder that has a labels.tsv.');
  process.exit(2);
}
const reader = new CardReader(await nodeNetworks());
const all: Marked[] = [];
for (const folder of folders) {
  const marked = await markPictures(reader, folder);
  for (const { file, label, reading } of marked.filter(({ right }) => !right)) {
    const { state, likely, rankConfidence, suitConfidence, framing } = reading;
    console.log(
      `  ${file}: ${label}, read as ${state} ${likely[0] ?? ''} (rank ${rankConfidence.toFixed(2)}, suit ${suitConfidence.toFixed(2)}, outline ${framing.toFixed(2)})`,
    );
  }
  const wrong = marked.filter(({ sureButWrong }) => sureButWrong).length;
  const suits = marked.filter(({ wrongSuit }) => wrongSuit).length;
  console.log(
    `${folder}: ${share(marked, ({ right }) => right)} of ${marked.length} right, ${wrong} wrong ranks and ${suits} wrong suits given as sure`,
  );
  all.push(...marked);
}
console.table(confidenceTable(all));
