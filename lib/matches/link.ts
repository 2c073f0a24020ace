import { strToU8, zlibSync } from 'fflate';
import { checkSize, MatchFileError, tooLarge } from './file-error';
import { countWords, LIMITS } from './limits';
import type { Match } from './match';
import { readMatch } from './read-match';
import { asFile } from './write-match';

export interface Moment {
  /** The game's place in the match, from 0. */
  game: number;
  t: number;
}

/** Small enough that one chunk can't unpack to much more than a megabyte. */
const CHUNK_BYTES = 1024;

const broken = () =>
  new MatchFileError('truncated', 'was cut short or changed on the way: copy all of it again');

function checkLength(text: string): void {
  if (text.length <= LIMITS.linkCharacters) return;
  throw tooLarge(`a link may have ${countWords(LIMITS.linkCharacters)} characters at most`);
}

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

function fromBase64Url(text: string): Uint8Array {
  if (!/^[\w-]+$/.test(text) || text.length % 4 === 1) throw broken();
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function packedText(match: Match): string {
  const games = match.games.map(({ log }) => ({ log, observations: [] }));
  return toBase64Url(zlibSync(strToU8(JSON.stringify(asFile({ ...match, games }))), { level: 9 }));
}

/** A link's fragment with another version of its match, to open at the same moment. */
export function withMatchInLink(fragment: string, match: Match): string {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  fields.set('match', packedText(match));
  checkLength(`#${fields}`);
  return `${fields}`;
}

/** What follows `#` in a shared link: the match file without observations, and where to open it. */
export function linkFragment(match: Match, { game, t }: Moment): string {
  const fragment = `game=${game + 1}&t=${Math.ceil(t) / 1000}&match=${packedText(match)}`;
  checkLength(fragment);
  return fragment;
}

/** The platform checks the checksum that ends a zlib stream. */
async function unpack(packed: Uint8Array): Promise<Uint8Array> {
  const chunks = new ReadableStream<BufferSource>({
    start(stream) {
      for (let at = 0; at < packed.length; at += CHUNK_BYTES)
        stream.enqueue(packed.slice(at, at + CHUNK_BYTES));
      stream.close();
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => Promise.reject(broken()));
    if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
    checkSize('the match in a link', (size += value.length), LIMITS.jsonBytes);
    parts.push(value);
  }
}

export async function readLink(fragment: string): Promise<{ match: Match; moment: Moment | null }> {
  checkLength(fragment);
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  // Mail wraps long lines, and a sentence may end right after a link.
  const packed = (fields.get('match') ?? '').replace(/\s|[.,;:!?)>\]]+$/g, '');
  const match = readMatch(await unpack(fromBase64Url(packed)));
  const game = Number(fields.get('game') ?? 1) - 1;
  const t = Math.round(parseFloat(fields.get('t') ?? '') * 1000);
  return { match, moment: game in match.games && Number.isFinite(t) ? { game, t } : null };
}
