import type { Announcement } from '../session/announcement';
import { settings } from '../storage/settings';
import { hush, say } from './speech';
import { Signal, Store } from '../store';
import { playTone, type Tone } from './tones';

const COUNT = ['Three', 'Two', 'One', 'Flip'] as const;
const COUNT_WORDS = /Three, two, one, flip\.$/;
const LEAD_IN_MS = 1100;
const BEAT_MS = 650;

/** One thing for the players to hear, as plain JSON. With neither tone nor words it only hushes. */
export interface Cue {
  tone: Tone | null;
  words: string | null;
  /** Whatever is still being said is stale. */
  hush: boolean;
}

/** Sounds a cue on this device, as far as its settings allow. */
export function playCue({ tone, words, hush: stale }: Cue): void {
  const { tones, ticks, speech } = settings.get();
  if (stale) hush();
  if (tone && (tone === 'tick' ? ticks : tones)) playTone(tone);
  if (words && speech) say(words);
}

/** Sounds the announcements. A newer one cuts off what is stale. */
export class Voice {
  /** Where the count-in has got to: 3, 2, 1, then 0 for "flip". */
  readonly beat = new Store<number | null>(null);
  /** All that the referee sounds, in order. Another device can give each to `playCue`. */
  readonly cues = new Signal<[Cue]>();
  /** False while another device speaks in this one's place. */
  soundsHere = true;
  private timers: ReturnType<typeof setTimeout>[] = [];

  announce({ words, tone, spoken }: Pick<Announcement, 'words' | 'tone' | 'spoken'>): void {
    // A tick lets a sentence finish, but any card at all ends a count-in.
    if (spoken || tone !== 'tick' || this.timers.length > 0) this.stop();
    if (tone === 'count' && COUNT_WORDS.test(words)) this.countIn(words.replace(COUNT_WORDS, ''));
    else this.sound(tone, spoken ? words : null);
  }

  stop(): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.beat.set(null);
    this.sound(null, null, true);
  }

  /** A tone alone lets a sentence finish. */
  sound(tone: Tone | null, words: string | null, stale = false): void {
    const cue = { tone, words, hush: stale };
    if (this.soundsHere) playCue(cue);
    this.cues.emit(cue);
  }

  /** Timed here, since a voice's own pace is no beat to flip to. */
  private countIn(leadIn: string): void {
    this.sound('query', leadIn);
    this.timers = COUNT.map((word, i) =>
      setTimeout(
        () => {
          this.beat.set(COUNT.length - 1 - i);
          this.sound(word === 'Flip' ? 'flip' : 'count', word);
        },
        LEAD_IN_MS + i * BEAT_MS,
      ),
    );
  }
}
