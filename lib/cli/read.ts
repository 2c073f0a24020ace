import { GAMES, type AnyCard, type GameId } from '../games/any-game';
import { KINDS } from '../games/game';
import type { Reading } from '../vision/read/reading';
import { readPictureFile } from './card-in-file';
import { nodeReaders } from './node-networks';
import { reportedCard } from './reported-card';
import { print } from './standard-output';

const UNREAD = { state: 'unsure', card: null, confidence: 0, corners: null };

function inWords(reading: Reading<AnyCard>, game: GameId): string {
  const { state, card, confidence, likely, outline, otherDeck } = reading;
  const { cardName } = KINDS[game];
  const others = GAMES.filter((other) => other !== game).join(' or ');
  if (otherDeck) return `this looks like the other deck (try --game ${others})`;
  if (card) return `${cardName(card)} (${Math.floor(confidence * 100)}% sure)`;
  if (state === 'unsure') return outline ? `unsure, perhaps the ${cardName(likely[0])}` : 'unsure';
  if (state === 'covered') return 'covered by a hand';
  return state === 'back' ? 'the back of a card' : 'no card';
}

/** Prints a line for each picture. A bad file doesn't stop the others, but fails the command. */
export async function read(
  files: string[],
  { game, json }: { game: GameId; json?: boolean },
): Promise<void> {
  const reader = await (await nodeReaders()).of(game);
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
