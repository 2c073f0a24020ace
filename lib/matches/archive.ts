import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { checkSize, damaged, foreign, MatchFileError, truncated } from './file-error';
import { LIMITS } from './limits';
import { bare, type Bytes, type Recording } from './media';
import { readMatch } from './read-match';
import { matchJson } from './write-match';

const MATCH = /(^|\/)match\.json$/i;
const STILL = /^(.*\/)?stills\/(\d{1,4})-(\d{1,9})\.jpg$/i;
const VIDEO = /^(.*\/)?video\/(\d{1,11})\.(?:mp4|webm)$/i;
/** What macOS adds when it packs a folder. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

/** Pictures and video are compressed already. */
const AS_IT_IS = { level: 0 } as const;

/** One match sits at the top of its zip. In a backup each has a folder named by its id. */
export async function writeZip(recordings: readonly Recording[]): Promise<Bytes> {
  const files: Zippable = {};
  for (const { match, stills, pieces } of recordings) {
    const folder = recordings.length > 1 ? `${match.id}/` : '';
    files[`${folder}match.json`] = strToU8(matchJson(match));
    for (const { game, call, jpeg } of stills) {
      files[`${folder}stills/${game + 1}-${call}.jpg`] = [jpeg, AS_IT_IS];
    }
    const reels = pieces.length > 0 ? await (await import('./reels')).reelsOf(pieces) : [];
    for (const { from, extension, bytes } of reels) {
      files[`${folder}video/${from}.${extension}`] = [bytes, AS_IT_IS];
    }
  }
  return zipSync(files) as Bytes;
}

/** A zip ends with this mark and at most 64 kB of comment. */
const hasEnd = (zip: Uint8Array): boolean =>
  strFromU8(zip.subarray(-65_557, -18), true).includes('PK\x05\x06');

/** The wanted files by path. Their sizes are added up before any is unpacked. */
function unpack(zip: Uint8Array, isWanted: (path: string) => boolean): [string, Bytes][] {
  const pathOf = (name: string) => name.replaceAll('\\', '/');
  const wanted = (name: string) => isWanted(pathOf(name)) && !SHADOW.test(pathOf(name));
  let size = 0;
  try {
    unzipSync(zip, {
      filter: ({ name, originalSize, size: packedSize }) => {
        if (!wanted(name)) return false;
        if (/\.json$/i.test(name)) checkSize('a match file', originalSize, LIMITS.jsonBytes);
        size += Math.max(originalSize, packedSize);
        checkSize('what a zip holds', size, LIMITS.unpackedBytes);
        return false;
      },
    });
    const files = unzipSync(zip, { filter: ({ name }) => wanted(name) });
    return Object.entries(files).map(([name, bytes]) => [pathOf(name), bytes as Bytes]);
  } catch (error) {
    if (error instanceof MatchFileError) throw error;
    throw hasEnd(zip) ? damaged('it does not unpack, or it has a password') : truncated();
  }
}

function readInside(path: string, bytes: Bytes): Recording {
  try {
    return bare(readMatch(bytes));
  } catch (error) {
    if (!(error instanceof MatchFileError)) throw error;
    throw new MatchFileError(error.fault, `holds ${path}, which ${error.message}`);
  }
}

async function readZip(zip: Uint8Array, withMedia: boolean): Promise<Recording[]> {
  const kinds = withMedia ? [MATCH, STILL, VIDEO] : [MATCH];
  let files = unpack(zip, (path) => kinds.some((kind) => kind.test(path)));
  let matchFiles = files.filter(([path]) => MATCH.test(path));
  // Match files that someone zipped under their own names.
  if (matchFiles.length === 0) files = matchFiles = unpack(zip, (path) => /\.json$/i.test(path));
  if (matchFiles.length === 0) throw foreign('it is a zip with no match.json in it');

  const byFolder = new Map<string, Recording>();
  const recordings = matchFiles.map(([path, bytes]) => {
    const recording = readInside(path, bytes);
    byFolder.set(path.replace(/[^/]*$/, ''), recording);
    return recording;
  });
  for (const [path, bytes] of files) {
    const [, folder = '', first, second] = STILL.exec(path) ?? VIDEO.exec(path) ?? [];
    const recording = byFolder.get(folder);
    if (!recording || !first) continue;
    if (second) recording.stills.push({ game: +first - 1, call: +second, jpeg: bytes });
    else {
      const { piecesOf } = await import('./reels');
      const pieces = await piecesOf({ from: +first, bytes }).catch(() => null);
      if (!pieces) throw damaged(`${path} is not the video as it was recorded`);
      recording.pieces = recording.pieces.concat(pieces);
    }
  }
  for (const { stills, pieces } of recordings) {
    stills.sort((a, b) => a.game - b.game || a.call - b.call);
    pieces.sort((a, b) => a.times[0] - b.times[0]);
  }
  return recordings;
}

/** Reads a match file, a match's zip or a backup, whatever its name. Throws a `MatchFileError`. */
export async function readMatchFile(file: Blob, withMedia = true): Promise<Recording[]> {
  const zipped = (await file.slice(0, 2).text()) === 'PK';
  if (zipped) checkSize('a zip', file.size, LIMITS.zipBytes);
  else checkSize('a match file', file.size, LIMITS.jsonBytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return zipped ? readZip(bytes, withMedia) : [bare(readMatch(bytes))];
}
