import { GAME_IDS, gameWith } from '../games/rules';
import type { Reading } from '../vision/read/reading';
import { readPictureFile } from './card-in-file';
import { nodeReaders } from './node-networks';
import { reportedCard } from './reported-card';
import { print } from './standard-output';

const UNREAD = { state: 'unsure', card: null, confidence: 0, corners: null };

function inWords(reading: Reading, game: string): string {
  const { state, card, confidence, likely, outline, otherDeck } = reading;
  const { name: cardName } = gameWith(game).deck;
  const others = GAME_IDS.filter((other) => other !== game).join(' or ');
  if (otherDeck) return `this looks like the other deck (try --game ${others})`;
  if (card) return `${cardName(card)} (${Math.floor(confidence * 100)}% sure)`;
  if (state === 'unsure') return outline ? `unsure, perhaps the ${cardName(likely[0])}` : 'unsure';
  if (state === 'covered') return 'covered by a hand';
  return state === 'back' ? 'the back of a card' : 'no card';
}

/** Prints a line for each picture. A bad file doesn't stop the others, but fails the command. */
export async function read(
  files: string[],
  { game, json }: { game: string; json?: boolean },
): Promise<void> {
  const reader = await (await nodeReaders()).of(gameWith(game).deck);
  for (const file of files) {
    try {
      const reading = await readPictureFile(file, reader);
      const line = { file, ...reportedCard(reading) };
      print(json ? JSON.stringify(line) : `${file}: ${inWords(reading, game)}`);
    } catch (error) {
      const { message } = error as Error;
      if (json) print(JSON.stringify({ file, ...UNREAD, error: message }));
      console.error(message);
      process.exitCode = 1;
    }
  }
}
