import { strToU8, zipSync, type Zippable } from 'fflate';
import { checkSize, damaged, foreign, MatchFileError } from './file-error';
import { LIMITS } from './limits';
import { bare, type Bytes, type Recording } from './media';
import { readMatch } from './read-match';
import { matchJson } from './write-match';
import { entriesOf, type ZipEntry } from './zip-reader';

/** What a backup holds besides matches, by file name. They lie in its `extras` folder. */
export type Extras = Record<string, Bytes>;

export interface Archive {
  recordings: Recording[];
  extras: Extras;
}

const JSON_FILE = /\.json$/i;
const MATCH = /(^|\/)match\.json$/i;
const STILL = /^(.*\/)?stills\/(\d{1,4})-(\d{1,9})\.jpg$/i;
const VIDEO = /^(.*\/)?video\/(\d{1,11})\.(?:mp4|webm)$/i;
const EXTRA = /(?:^|\/)extras\/(?!match\.json$)([^/.][^/]*)$/i;

/** Pictures and video are compressed already. */
const AS_IT_IS = { level: 0 } as const;

/** One match sits at the top of its zip. In a backup, which is given `extras`, each has a folder. */
export async function writeZip(recordings: readonly Recording[], extras?: Extras): Promise<Bytes> {
  const files: Zippable = {};
  for (const { match, stills, pieces } of recordings) {
    const folder = recordings.length > 1 ? `${match.id}/` : '';
    files[`${folder}match.json`] = strToU8(matchJson(match, !!extras));
    for (const { game, call, jpeg } of stills) {
      files[`${folder}stills/${game + 1}-${call}.jpg`] = [jpeg, AS_IT_IS];
    }
    const reels = pieces.length > 0 ? await (await import('./reels')).reelsOf(pieces) : [];
    for (const { from, extension, bytes } of reels) {
      files[`${folder}video/${from}.${extension}`] = [bytes, AS_IT_IS];
    }
  }
  for (const [name, bytes] of Object.entries(extras ?? {})) files[`extras/${name}`] = bytes;
  return zipSync(files) as Bytes;
}

/** The sizes are added up before anything is unpacked. */
function checkSizes(entries: readonly ZipEntry[]): void {
  for (const { path, size } of entries)
    if (JSON_FILE.test(path)) checkSize('a match file', size, LIMITS.jsonBytes);
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  checkSize('what a zip holds', total, LIMITS.unpackedBytes);
}

async function recordingIn({ path, read }: ZipEntry): Promise<Recording> {
  const bytes = await read();
  try {
    return bare(readMatch(bytes));
  } catch (error) {
    if (!(error instanceof MatchFileError)) throw error;
    throw new MatchFileError(error.fault, `holds ${path}, which ${error.message}`);
  }
}

async function addMedia(byFolder: Map<string, Recording>, { path, read }: ZipEntry): Promise<void> {
  const [, folder = '', first, second] = STILL.exec(path) ?? VIDEO.exec(path) ?? [];
  const recording = byFolder.get(folder);
  if (!recording) return;
  const bytes = await read();
  if (second) recording.stills.push({ game: +first - 1, call: +second, jpeg: bytes });
  else {
    const { piecesOf } = await import('./reels');
    const pieces = await piecesOf({ from: +first, bytes }).catch(() => null);
    if (!pieces) throw damaged(`${path} is not the video as it was recorded`);
    recording.pieces = recording.pieces.concat(pieces);
  }
}

async function readZip(zip: Blob, withMedia: boolean): Promise<Archive> {
  const entries = await entriesOf(zip);
  const named = (...kinds: RegExp[]) =>
    entries.filter(({ path }) => kinds.some((kind) => kind.test(path)));
  const extraFiles = named(EXTRA);
  const mediaFiles = withMedia ? named(STILL, VIDEO) : [];
  let matchFiles = named(MATCH);
  // Match files that someone zipped under their own names.
  if (matchFiles.length + extraFiles.length === 0) matchFiles = named(JSON_FILE);
  if (matchFiles.length + extraFiles.length === 0) throw noMatch();
  checkSizes([...matchFiles, ...mediaFiles, ...extraFiles]);

  const archive: Archive = { recordings: [], extras: {} };
  const byFolder = new Map<string, Recording>();
  for (const entry of matchFiles) {
    const recording = await recordingIn(entry);
    archive.recordings.push(recording);
    byFolder.set(entry.path.replace(/[^/]*$/, ''), recording);
  }
  for (const entry of mediaFiles) await addMedia(byFolder, entry);
  for (const { stills, pieces } of archive.recordings) {
    stills.sort((a, b) => a.game - b.game || a.call - b.call);
    pieces.sort((a, b) => a.times[0] - b.times[0]);
  }
  for (const { path, read } of extraFiles) archive.extras[EXTRA.exec(path)![1]] = await read();
  return archive;
}

const noMatch = () => foreign('it is a zip with no match.json in it');

/** Reads a match file, a match's zip or a backup, whatever its name. Throws a `MatchFileError`. */
export async function readArchive(file: Blob, withMedia = true): Promise<Archive> {
  if ((await file.slice(0, 2).text()) === 'PK') {
    checkSize('a zip', file.size, LIMITS.zipBytes);
    return readZip(file, withMedia);
  }
  checkSize('a match file', file.size, LIMITS.jsonBytes);
  return { recordings: [bare(readMatch(new Uint8Array(await file.arrayBuffer())))], extras: {} };
}

/** The matches alone, of which there must be one at least. */
export async function readMatchFile(file: Blob, withMedia = true): Promise<Recording[]> {
  const { recordings } = await readArchive(file, withMedia);
  if (recordings.length === 0) throw noMatch();
  return recordings;
}
