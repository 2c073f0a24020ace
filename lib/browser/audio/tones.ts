import { settings } from '../storage/settings';
import { audio, openAudio } from './context';

/** Notes played one after another, each a pitch in hertz. */
const TONES = {
  tick: { notes: [1320], seconds: 0.04, volume: 0.08, wave: 'sine' },
  foul: { notes: [932, 622], seconds: 0.14, volume: 0.22, wave: 'square' },
  query: { notes: [523, 698], seconds: 0.12, volume: 0.2, wave: 'triangle' },
  count: { notes: [587], seconds: 0.1, volume: 0.25, wave: 'triangle' },
  flip: { notes: [880], seconds: 0.3, volume: 0.3, wave: 'triangle' },
  good: { notes: [659, 880], seconds: 0.1, volume: 0.18, wave: 'sine' },
  lost: { notes: [440, 330], seconds: 0.16, volume: 0.2, wave: 'triangle' },
  win: { notes: [523, 659, 784, 1047], seconds: 0.14, volume: 0.25, wave: 'triangle' },
} as const;

export type Tone = keyof typeof TONES;

let unlocked = false;

/**
 * An iPhone's silent switch mutes every kind of sound but playback. Playback stops the player's
 * music, so it is claimed only while tones are wanted.
 */
function chooseSession(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const { tones, ticks } = settings.get();
  if (audioSession) audioSession.type = tones || ticks ? 'playback' : 'auto';
}

/** Call this from a tap: browsers keep a page silent until then. */
export function unlockSound(): void {
  if (typeof AudioContext === 'undefined') return;
  if (!unlocked) {
    unlocked = true;
    chooseSession();
    settings.subscribe(chooseSession);
    // This may have been no tap, and a phone call silences an iPhone's page until the next.
    document.addEventListener('click', unlockSound, { capture: true });
  }
  openAudio();
}

export function playTone(tone: Tone): void {
  if (audio?.state !== 'running') return unlockSound();
  const { notes, seconds, volume, wave } = TONES[tone];
  for (const [i, frequency] of notes.entries()) {
    const start = audio.currentTime + i * seconds;
    const oscillator = new OscillatorNode(audio, { type: wave, frequency });
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.001, start + seconds * 1.8);
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds * 1.8);
  }
}
