import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { visit } from 'jsonc-parser';
import { damaged, foreign, MatchFileError, tooLarge, truncated } from './file-error';
import { LIMITS } from './limits';

function decode(bytes: Uint8Array): string | null {
  try {
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    // As a stream, a file that is cut within a character is still text.
    const text = decoder.decode(bytes, { stream: true }).trimEnd();
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

/** The JSON object in a file. `notWanted` makes the error for a file of another kind. */
export function readJson(bytes: Uint8Array, notWanted = foreign): Record<string, unknown> {
  const text = decode(bytes);
  if (text === null) throw notWanted('if it is text, save it again as UTF-8');
  if (text === '') throw new MatchFileError('empty', 'is empty');
  const json = text.replace(/^\s+/, (space) => space.replace(/[^\r\n]/g, ''));
  if (!json.trimStart().startsWith('{')) throw notWanted('it is not a JSON object');

  let depth = 0;
  const open = () => {
    if (++depth > LIMITS.nesting) throw tooLarge(`JSON may nest ${LIMITS.nesting} deep at most`);
  };
  const close = () => void depth--;
  const onError = (_: unknown, offset: number, length: number, line: number) => {
    const isLast = offset + length >= json.length && !/^[\]}]$/.test(json.slice(offset));
    const isCut = length === 0 || (depth > 0 && isLast);
    throw isCut ? truncated() : damaged(`it is not valid JSON at line ${line + 1}`);
  };
  visit(
    json,
    { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError },
    { disallowComments: true },
  );
  return JSON.parse(json);
}
