import { cardName } from '../games/card-names';
import { CardReader } from '../vision/card-reader';
import type { Reading } from '../vision/reading';
import { readStill } from '../vision/still';
import { nodeNetworks } from './node-networks';
import { decodePicture } from './picture-file';

function inWords({ state, card, confidence, likely, outline }: Reading): string {
  if (card) return `${cardName(card)} (${Math.floor(confidence * 100)}% sure)`;
  if (state === 'unsure') return outline ? `unsure, perhaps the ${cardName(likely[0])}` : 'unsure';
  return state === 'back' ? 'the back of a card' : 'no card';
}

/** Prints a line for each picture. A bad file doesn't stop the others, but fails the command. */
export async function read(files: string[], { json = false }): Promise<void> {
  const reader = new CardReader(await nodeNetworks());
  for (const file of files) {
    try {
      const reading = await readStill(reader, await decodePicture(file));
      const { state, card, confidence } = reading;
      const line = { file, state, card, confidence: +confidence.toFixed(4) };
      console.log(json ? JSON.stringify(line) : `${file}: ${inWords(reading)}`);
    } catch (error) {
      const { message } = error as Error;
      if (json)
        console.log(
          JSON.stringify({ file, state: 'unsure', card: null, confidence: 0, error: message }),
        );
      console.error(message);
      process.exitCode = 1;
    }
  }
}
