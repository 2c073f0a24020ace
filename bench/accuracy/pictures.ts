// npm run bench:pictures -- FOLDER... Each folder has a labels.tsv. See docs/accuracy.md.
import { nodeNetworks } from '../../lib/cli/node-networks';
import { JOKER } from '../../lib/decks/standard/cards';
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

function jokerTable(jokers: Marked[]): object {
  const row = (piles: Marked[]) => ({
    pictures: piles.length,
    'named a joker': share(piles, ({ right }) => right),
    'not named': share(piles, ({ reading }) => !reading.card && reading.state !== 'back'),
    'taken for a back': share(piles, ({ reading }) => reading.state === 'back'),
    'named as another card': share(piles, ({ sureButWrong }) => sureButWrong),
  });
  const designs = [...new Set(jokers.map(({ kind }) => kind))];
  const rows = designs.map((design) => [design, row(jokers.filter(({ kind }) => kind === design))]);
  return { ...Object.fromEntries(rows), all: row(jokers) };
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
  const falseJokers = marked.filter(({ right, reading }) => !right && reading.card === JOKER);
  console.log(
    `${folder}: ${share(marked, ({ right }) => right)} of ${marked.length} right, ${wrong} wrong ranks and ${suits} wrong suits given as sure, ${falseJokers.length} of them as a joker`,
  );
  const jokers = marked.filter(({ label }) => label === JOKER);
  if (jokers.length > 0) console.table(jokerTable(jokers));
  all.push(...marked);
}
console.table(confidenceTable(all));
