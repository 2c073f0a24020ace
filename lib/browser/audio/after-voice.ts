import type { Voice } from './voice';

/** A slow voice's pace, and a breath. No device says when it has finished, since another may speak for it. */
const CHARACTER_MS = 75;
const BREATH_MS = 600;

export const sayingMs = (words: string): number => CHARACTER_MS * words.length;

/** Holds back what can wait until the voice has had time to finish, since a new sentence cuts off the last. */
export class AfterVoice {
  private waiting: (() => void) | null = null;
  private speaking: ReturnType<typeof setTimeout> | null = null;
  private readonly unsubscribe;

  constructor(voice: Pick<Voice, 'cues'>) {
    this.unsubscribe = voice.cues.subscribe(({ words }) => {
      if (!words) return;
      if (this.speaking) clearTimeout(this.speaking);
      this.speaking = setTimeout(() => this.finished(), BREATH_MS + sayingMs(words));
    });
  }

  /** It replaces whatever was waiting. Null only drops that. */
  hold(speak: (() => void) | null): void {
    this.waiting = speak;
    if (!this.speaking) this.finished();
  }

  close(): void {
    this.waiting = null;
    this.unsubscribe();
  }

  private finished(): void {
    const speak = this.waiting;
    this.speaking = this.waiting = null;
    speak?.();
  }
}
