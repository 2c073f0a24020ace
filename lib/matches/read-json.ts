import { damaged, foreign, MatchFileError, tooLarge, truncated } from './file-error';
import { LIMITS } from './limits';

/** JSON starts with an ASCII character, so UTF-16 shows even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): { text: string; clean: boolean } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), clean: true };
  } catch {
    return { text: new TextDecoder(encoding).decode(bytes), clean: false };
  }
}

/** How deep the brackets go, and whether any is left open. */
function brackets(text: string): { deepest: number; open: boolean } {
  let [depth, deepest, quoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') deepest = Math.max(deepest, ++depth);
    else if (character === '}' || character === ']') depth--;
    // No string holds a raw line break, so a lost quote spoils one line only.
    if (character === '\n') quoted = false;
  }
  return { deepest, open: depth > 0 };
}

/** Where the parser stopped. V8 gives a position, or else the ten characters on either side. */
function faultIn(text: string, { message }: Error): number | null {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return +position;
  const around = /\.\.\."(.+)"(?:\.\.\.)? is not valid JSON/s.exec(message)?.[1];
  return around ? text.indexOf(around) + 10 : null;
}

/** The JSON object in a file, however an editor or a mail program has saved it. */
export function readJson(bytes: Uint8Array): Record<string, unknown> {
  const { text: whole, clean } = decode(bytes);
  const text = whole.trim();
  if (text === '') throw new MatchFileError('empty', 'is empty');
  if (!text.startsWith('{')) throw foreign('it is neither a JSON object nor a zip');
  const { deepest, open } = brackets(text);
  if (deepest > LIMITS.nesting) throw tooLarge(`JSON may nest ${LIMITS.nesting} deep at most`);

  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (open) throw truncated();
    const fault = faultIn(text, error as Error);
    const line = fault && whole.slice(0, whole.indexOf('{') + fault).split('\n').length;
    throw damaged(`it is not valid JSON${line ? ` at line ${line}` : ''}`);
  }
  if (!clean) throw damaged('its text is neither UTF-8 nor UTF-16, so save it again as UTF-8');
  return json;
}
