import { readFileSync } from 'node:fs';

/** Players hold data like this. Never write it again to make a test pass. */
export const releasedPath = (name: string) => `tests/fixtures/version-1/${name}`;
export const releasedText = (name: string) => readFileSync(releasedPath(name), 'utf8');
export const released = (name: string) => JSON.parse(releasedText(name));

/** A taught deck as it lay in its database. */
export const releasedDeck = (game: 'speed' | 'hexal') =>
  released('decks-database.json')[0].stores[0].records.find(({ value }) => value.game === game)
    .value.deck;
