// npm run bench:deck -- STANDARD_CARDS FOLDER [PREFIX]. See docs/accuracy.md.
import { join } from 'node:path';
import { nodeNetworks } from '../../lib/cli/node-networks';
import { decodePicture } from '../../lib/cli/picture-file';
import { STANDARD_CARDS } from '../../lib/decks/standard/cards';
import { READING } from '../../lib/log/doubts';
import { cardEnds } from '../../lib/vision/image/card-ends';
import { CardReader } from '../../lib/vision/read/card-reader';
import { TaughtStandardDeck } from '../../lib/vision/teach/taught-standard-deck';
import { markPictures, share } from './pictures/labelled';

/** Teaches one picture of each card, such as `7H.jpg`, which the card fills from edge to edge. */
async function taughtFrom(folder: string): Promise<TaughtStandardDeck> {
  const deck = new TaughtStandardDeck();
  for (const card of STANDARD_CARDS) {
    const face = await decodePicture(join(folder, `${card}.jpg`));
    const { width: x, height: y } = face;
    deck.teach(
      card,
      cardEnds(face, [
        { x: 0, y: 0 },
        { x, y: 0 },
        { x, y },
        { x: 0, y },
      ]),
    );
  }
  return deck;
}

const [faces, folder, prefix] = process.argv.slice(2);
if (!folder) {
  console.error('Name a folder of card faces to teach, and a folder that has a labels.tsv.');
  process.exit(2);
}
const reader = new CardReader(await nodeNetworks());
const rows: Record<string, object> = {};
for (const deck of [null, await taughtFrom(faces)]) {
  reader.deck = deck;
  const marked = await markPictures(reader, folder, prefix);
  rows[deck ? 'after teaching' : 'before'] = {
    pictures: marked.length,
    right: share(marked, ({ right }) => right),
    'right and beyond doubt': share(
      marked,
      ({ right, reading }) => right && reading.rankConfidence >= READING.beyondDoubt,
    ),
    'sure but wrong': marked.filter(({ sureButWrong }) => sureButWrong).length,
  };
}
console.table(rows);
