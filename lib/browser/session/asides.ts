import { runPraise } from '../../coach/praise';
import { capital, inWords, secondCount, type Scoresheet } from '../../log';
import { sayingMs } from '../audio/after-voice';
import type { Cue } from '../audio/voice';
import type { Seated } from './match-seats';
import { isHalted, type Wait } from './waits';

/** With less of a wait to go, "wait" would still be in the air at "go". */
const WORTH_TELLING_MS = 1000;
/** A card's time may be amended by this much, and its hold is still the same one. */
const SAME_HOLD_MS = 500;
/** The last seconds of a penalty are counted aloud. */
const COUNTED_SECONDS = 5;
const PRAISE = { freshMs: 3000, apartMs: 25_000 };

/** `shown`: the words are on the screen only if the banner is given them. */
export type Aside = Pick<Cue, 'tone' | 'words'> & { shown?: boolean };

type Table = Pick<Seated, 'names' | 'coached'> & { sheet: Scoresheet };

/** A wait that has begun. `counted`: the seconds that were left when it was last spoken of. */
type Told = Pick<Wait, 'reason' | 'until'> & { counted: number | null; chimed?: boolean };

/**
 * What is said in the gaps between calls: who waits, who may go, and praise. Nothing is queued.
 * Words are chosen at the moment that the voice is free, so they are never stale, and the tone
 * that ends a wait sounds on time even over a call.
 */
export class Asides {
  private readonly afterwords = new Set<string>();
  private readonly told = new Map<number, Told>();
  /** When the last call will have been said, and the last words of any kind. */
  private callEnds = -Infinity;
  private wordsEnd = -Infinity;
  private praised = { at: -Infinity, times: 0 };

  /** The referee has begun to say this, and has cut off whatever came before. */
  called(words: string, t: number): void {
    this.callEnds = this.wordsEnd = t + sayingMs(words);
  }

  /** Words for when the game is over and all else has been said. Returns the way to drop them. */
  sayLast(words: string): () => void {
    this.afterwords.add(words);
    return () => void this.afterwords.delete(words);
  }

  /** Takes every frame. */
  at(t: number, waits: readonly Wait[], table: Table): Aside | null {
    const aside = this.aboutWaits(t, waits, table) ?? this.atLeisure(t, table);
    if (aside?.words) this.wordsEnd = t + sayingMs(aside.words);
    return aside;
  }

  private aboutWaits(t: number, waits: readonly Wait[], { sheet, names }: Table): Aside | null {
    const aside: Aside = { tone: null, words: null };
    const add = (words: string) => (aside.words = aside.words ? `${aside.words} ${words}` : words);
    const isFree = t >= this.callEnds;

    for (const [seat, { reason, until }] of this.told) {
      if (waits.some((wait) => wait.seat === seat)) continue;
      // A wait that a correction has lifted needs its "go" too. A turn ends with a card.
      const lifted = until > t && reason !== 'out-of-turn' && !!sheet.latest && !isHalted(sheet);
      if (lifted && !isFree) continue;
      if (lifted) add(`Go, ${names[seat]}!`);
      this.told.delete(seat);
    }

    for (const { seat, reason, until, seconds, words } of waits) {
      const before = this.told.get(seat);
      const told = before && Math.abs(before.until - until) < SAME_HOLD_MS ? before : null;
      if (seconds === 0) {
        if (!told) continue;
        if (!told.chimed) [aside.tone, told.chimed] = ['good', true];
        if (!isFree) continue;
        add(words);
        this.told.delete(seat);
      } else if (!told?.counted) {
        const isDue = isFree && until - t >= WORTH_TELLING_MS;
        this.told.set(seat, { reason, until, counted: isDue ? seconds : null });
        const isLong = reason === 'penalty' && seconds > COUNTED_SECONDS;
        if (isDue) add(isLong ? `${names[seat]}, wait ${secondCount(seconds)}.` : words);
      } else if (reason === 'penalty' && seconds < told.counted && seconds <= COUNTED_SECONDS) {
        told.counted = seconds;
        aside.tone ??= 'count';
        if (t >= this.wordsEnd && !aside.words) add(capital(inWords(seconds)));
      }
    }
    return aside.tone || aside.words ? aside : null;
  }

  private atLeisure(t: number, { sheet, names, coached }: Table): Aside | null {
    if (t < this.wordsEnd) return null;
    if (sheet.result || sheet.gathered) {
      const [words] = this.afterwords;
      return this.afterwords.delete(words) ? { tone: null, words } : null;
    }
    const isFresh = !!sheet.latest && t - sheet.latest.t <= PRAISE.freshMs;
    if (!isFresh || isHalted(sheet) || t - this.praised.at < PRAISE.apartMs) return null;
    const words = runPraise(sheet, coached, names, this.praised.times);
    if (!words) return null;
    this.praised = { at: t, times: this.praised.times + 1 };
    return { tone: null, words, shown: true };
  }
}
