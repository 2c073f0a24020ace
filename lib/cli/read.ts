import { cardName } from '../games/card-names';
import { hexalCardName } from '../games/hexal';
import { CardReader } from '../vision/read/card-reader';
import type { Reading } from '../vision/read/reading';
import { readStill } from '../vision/read/still';
import type { TopCardReader } from '../vision/read/top-card';
import { nodeDeckReader, nodeNetworks } from './node-networks';
import { decodePicture } from './picture-file';
import { print } from './standard-output';

interface Game<C> {
  reader: TopCardReader<C>;
  name(card: C): string;
  /** What to do about a card of the other game. */
  otherwise: string;
}

function inWords<C>(reading: Reading<C>, { name, otherwise }: Game<C>): string {
  const { state, card, confidence, likely, outline, otherDeck } = reading;
  if (otherDeck) return `this looks like the other deck (${otherwise})`;
  if (card) return `${name(card)} (${Math.floor(confidence * 100)}% sure)`;
  if (state === 'unsure') return outline ? `unsure, perhaps the ${name(likely[0])}` : 'unsure';
  if (state === 'covered') return 'covered by a hand';
  return state === 'back' ? 'the back of a card' : 'no card';
}

/** Prints a line for each picture. A bad file doesn't stop the others, but fails the command. */
async function readAll<C>(files: string[], game: Game<C>, json: boolean): Promise<void> {
  for (const file of files) {
    try {
      const reading = await readStill(game.reader, await decodePicture(file));
      const { state, card, confidence, otherDeck } = reading;
      const line = { file, state, card, confidence: +confidence.toFixed(4), otherDeck };
      print(json ? JSON.stringify(line) : `${file}: ${inWords(reading, game)}`);
    } catch (error) {
      const { message } = error as Error;
      if (json)
        print(JSON.stringify({ file, state: 'unsure', card: null, confidence: 0, error: message }));
      console.error(message);
      process.exitCode = 1;
    }
  }
}

export async function read(files: string[], { game = 'speed', json = false }): Promise<void> {
  const networks = await nodeNetworks();
  if (game === 'hexal') {
    const reader = await nodeDeckReader(networks);
    return readAll(files, { reader, name: hexalCardName, otherwise: 'try --game speed' }, json);
  }
  const reader = new CardReader(networks);
  return readAll(files, { reader, name: cardName, otherwise: 'try --game hexal' }, json);
}
