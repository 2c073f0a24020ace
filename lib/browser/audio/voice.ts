import type { Announcement } from '../session/announcement';
import { settings } from '../storage/settings';
import { hush, say } from './speech';
import { Store } from '../store';
import { playTone, type Tone } from './tones';

const COUNT = ['Three', 'Two', 'One', 'Flip'] as const;
const COUNT_WORDS = /Three, two, one, flip\.$/;
const LEAD_IN_MS = 1100;
const BEAT_MS = 650;

function sound(tone: Tone | null, words: string | null): void {
  const { tones, ticks, speech } = settings.get();
  if (tone && (tone === 'tick' ? ticks : tones)) playTone(tone);
  if (words && speech) say(words);
}

/** Sounds the announcements. A newer one cuts off what is stale. */
export class Voice {
  /** Where the count-in has got to: 3, 2, 1, then 0 for "flip". */
  readonly beat = new Store<number | null>(null);
  private timers: ReturnType<typeof setTimeout>[] = [];

  announce({ words, tone, spoken }: Announcement): void {
    // A tick lets a sentence finish, but any card at all ends a count-in.
    if (spoken || tone !== 'tick' || this.timers.length > 0) this.stop();
    if (tone === 'count' && COUNT_WORDS.test(words)) this.countIn(words.replace(COUNT_WORDS, ''));
    else sound(tone, spoken ? words : null);
  }

  stop(): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.beat.set(null);
    hush();
  }

  /** Timed here, since a voice's own pace is no beat to flip to. */
  private countIn(leadIn: string): void {
    sound('query', leadIn);
    this.timers = COUNT.map((word, i) =>
      setTimeout(
        () => {
          this.beat.set(COUNT.length - 1 - i);
          sound(word === 'Flip' ? 'flip' : 'count', word);
        },
        LEAD_IN_MS + i * BEAT_MS,
      ),
    );
  }
}
