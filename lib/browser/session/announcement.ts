import type { ValueNames } from '../../decks/deck';
import {
  callWords,
  isCardCall,
  isResultCall,
  JOINED_WORDS,
  LOSS_WORDS,
  MARK_WORDS,
  mustGoBack,
  outcomeWords,
  termsOf,
  type Call,
  type LogEntry,
  type Names,
  type Scoresheet,
  type Terms,
} from '../../log';
import type { Tone } from '../audio/tones';
import { isHeld } from './waits';

/** What the referee has to say just now, on the screen and perhaps aloud. */
export interface Announcement {
  words: string;
  tone: Tone | null;
  spoken: boolean;
  /** The call it is about, if any. */
  call: Call | null;
  /** These are the coach's words, so a foul raises no alarm. */
  gentle?: boolean;
  t: number;
}

/** Spoken words stay on the screen this long before a mere play replaces them. */
const READING_MS = 3000;
/** Of several things that happen in one frame, the last in this list is announced. */
const URGENCY: (Tone | null)[] = [null, 'tick', 'good', 'count', 'lost', 'query', 'foul', 'win'];

function toneOf(call: Call): Tone | null {
  switch (call.type) {
    case 'play':
      return call.reason === 'picked-up' ? 'good' : 'tick';
    case 'flip':
      return call.card ? 'tick' : 'query';
    case 'foul':
      return 'foul';
    case 'take-back':
      return 'good';
    case 'stall':
      return 'count';
    case 'win':
    case 'draw':
      return call.provisional ? 'query' : 'win';
    default:
      return 'query';
  }
}

function aboutCall(call: Call, names: Names, t: number, terms: Terms): Announcement {
  const tone = toneOf(call);
  return { words: callWords(call, names, terms), tone, spoken: tone !== 'tick', call, t };
}

export const remark = (words: string, tone: Tone | null, t: number): Announcement => ({
  words,
  tone,
  spoken: true,
  call: null,
  t,
});

function aboutEntry(
  entry: LogEntry,
  sheet: Scoresheet,
  names: Names,
  terms: Terms,
): Announcement | null {
  // Nobody may play on while a card has to go back, or in a pause. A wait is told of afterwards.
  const waits = sheet.pause || names.some((_, seat) => isHeld(sheet, seat, entry.t));
  const playOn = (words: string): Announcement => {
    if (!sheet.pendingFoul) return remark(waits ? words : `${words} Play on.`, 'good', entry.t);
    const foul = aboutCall(sheet.pendingFoul, names, entry.t, terms);
    return { ...foul, words: `${words} ${foul.words}` };
  };
  if (entry.kind === 'call') {
    const held = entry.type === 'take-back' && (waits || sheet.pendingFoul);
    return held ? playOn('Taken back.') : aboutCall(entry, names, entry.t, terms);
  }
  if (entry.kind === 'withdrawal') {
    const call = sheet.lines.find((line) => line.call.id === entry.call)?.call;
    const mattered = call && (mustGoBack(call) || isResultCall(call) || call.type === 'pause');
    return mattered ? playOn('I take that back.') : null;
  }
  if (entry.kind !== 'table' || sheet.result || sheet.gathered) return null;
  if (entry.type === 'deal') return remark(terms.ready, 'good', entry.t);
  if (entry.type === 'joined') return remark(JOINED_WORDS, 'query', entry.t);
  if (entry.type === 'aside')
    return { ...remark('Turn a new target.', null, entry.t), spoken: false };
  if (entry.type === 'found') return playOn('Watching again.');
  const stillLost = entry.type === 'lost' && sheet.lost === entry.cause;
  return stillLost ? remark(LOSS_WORDS[entry.cause], 'lost', entry.t) : null;
}

/** The most urgent of the entries just appended. */
export function announce(
  entries: readonly LogEntry[],
  sheet: Scoresheet,
  names: Names,
  values?: ValueNames,
): Announcement | null {
  return (
    entries
      .flatMap((entry) => aboutEntry(entry, sheet, names, termsOf(sheet.rules, values)) ?? [])
      .sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone))
      .at(-1) ?? null
  );
}

/** Where the game stands after a correction. Only a result or a new pause is worth saying aloud. */
export function restate(
  sheet: Scoresheet,
  names: Names,
  t: number,
  values?: ValueNames,
): Announcement {
  const { result, pendingFoul, pause } = sheet;
  const terms = termsOf(sheet.rules, values);
  if (sheet.mark?.as === 'void') return remark(MARK_WORDS.void, null, t);
  if (result) return remark(outcomeWords(result, names), result.provisional ? 'query' : 'win', t);
  if (pause?.reason === 'called' && pause.t === t) return aboutCall(pause, names, t, terms);
  const quiet = { tone: null, spoken: false };
  if (pendingFoul) return { ...aboutCall(pendingFoul, names, t, terms), ...quiet };
  return { ...remark('Corrected. Play on.', null, t), ...quiet };
}

/** Whether `shown` should stay on the screen although `next` has happened. */
export function outlasts(shown: Announcement, next: Announcement, sheet: Scoresheet): boolean {
  if (next.spoken || !shown.call || !isCardCall(shown.call)) return false;
  const { id } = shown.call;
  if (id === sheet.pendingFoul?.id) return true;
  const stands = sheet.lines.some(({ call, status }) => call.id === id && status === 'stands');
  return stands && shown.call.type === 'query' && next.t - shown.t < READING_MS;
}
