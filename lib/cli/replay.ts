import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { report } from '../log/report';
import { readMatchFile } from '../matches/archive';
import { MatchFileError } from '../matches/file-error';
import { namesOf } from '../matches/match';
import { checkInputFile, readInputFile } from './input-file';
import { printReport } from './print-report';

/** A pipe has no size, so it is read whole. */
async function blobOf(file: string): Promise<Blob> {
  return (await stat(file)).isFile() ? openAsBlob(file) : new Blob([await readInputFile(file)]);
}

/** A name from a stranger's file must not steer the terminal. */
const tamed = (names: readonly string[]) => names.map((name) => name.replace(/\p{Cc}/gu, ' '));

export async function replay(file: string, { json = false }): Promise<void> {
  await checkInputFile(file);
  const recordings = await readMatchFile(await blobOf(file), false).catch((error) => {
    throw error instanceof MatchFileError ? new Error(error.about(file)) : error;
  });
  if (recordings.length > 1) {
    throw new Error(`${file} is a backup of ${recordings.length} matches: unzip it and name one.`);
  }
  const [{ match }] = recordings;
  const logs = match.games.map(({ log }) => log);
  const taught = Object.entries(match.deck?.names ?? {}).map(([of, names]) => [of, tamed(names)]);
  const values = match.deck && Object.fromEntries(taught);
  printReport(report(match.rules, logs, tamed(namesOf(match)), values), json);
}
