import type { Call, LogEntry, Names, Scoresheet } from '../referee';
import { callWords, isCardCall, LOSS_WORDS, mustGoBack, outcomeWords } from '../referee';
import type { Tone } from './tones';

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

function aboutCall(call: Call, names: Names, t: number): Announcement {
  const tone = toneOf(call);
  return { words: callWords(call, names), tone, spoken: tone !== 'tick', call, t };
}

export const remark = (words: string, tone: Tone | null, t: number): Announcement => ({
  words,
  tone,
  spoken: true,
  call: null,
  t,
});

function aboutEntry(entry: LogEntry, sheet: Scoresheet, names: Names): Announcement | null {
  if (entry.kind === 'call') return aboutCall(entry, names, entry.t);
  if (entry.kind === 'withdrawal') {
    const call = sheet.lines.find((line) => line.call.id === entry.call)?.call;
    const mattered = call && (mustGoBack(call) || call.type === 'win' || call.type === 'draw');
    return mattered ? remark('I take that back. Play on.', 'good', entry.t) : null;
  }
  if (entry.kind !== 'table' || sheet.result || sheet.gathered) return null;
  if (entry.type === 'deal') return remark('Ready. Turn the centre cards.', 'good', entry.t);
  if (entry.type === 'found') return remark('Watching again. Play on.', 'good', entry.t);
  const stillLost = entry.type === 'lost' && sheet.lost === entry.cause;
  return stillLost ? remark(LOSS_WORDS[entry.cause], 'lost', entry.t) : null;
}

/** The most urgent of the entries just appended. */
export function announce(
  entries: readonly LogEntry[],
  sheet: Scoresheet,
  names: Names,
): Announcement | null {
  return (
    entries
      .flatMap((entry) => aboutEntry(entry, sheet, names) ?? [])
      .sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone))
      .at(-1) ?? null
  );
}

/** Where the game stands after a correction. Only a result is worth saying aloud. */
export function restate(sheet: Scoresheet, names: Names, t: number): Announcement {
  const { result, pendingFoul } = sheet;
  if (result) return remark(outcomeWords(result, names), result.provisional ? 'query' : 'win', t);
  const quiet = { tone: null, spoken: false };
  if (pendingFoul) return { ...aboutCall(pendingFoul, names, t), ...quiet };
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
