import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { remark } from '../../../lib/browser/session/announcement';
import { playCue, Voice } from '../../../lib/browser/audio/voice';

const stall = remark('Both stuck? Three, two, one, flip.', 'count', 0);
const play = { ...remark('Six on a five.', 'tick', 0), spoken: false };
let said: string[];
let saying: string | null;
let localService: boolean;

beforeEach(() => {
  [said, saying, localService] = [[], null, true];
  vi.useFakeTimers();
  vi.stubGlobal('SpeechSynthesisUtterance', String);
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => [{ lang: 'en-GB', default: true, localService }],
    speak: (words: string) => said.push((saying = words.trim())),
    cancel: () => (saying = null),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('Voice', () => {
  it('counts a flip in, beat by beat', () => {
    const voice = new Voice();
    const beats: unknown[] = [];
    voice.beat.subscribe((beat) => beats.push(beat));
    voice.announce(stall);
    vi.runAllTimers();
    expect(said).toEqual(['Both stuck?', 'Three', 'Two', 'One', 'Flip']);
    expect(beats).toEqual([3, 2, 1, 0]);
  });

  it('stops counting when somebody plays', () => {
    const voice = new Voice();
    voice.announce(stall);
    vi.advanceTimersToNextTimer();
    voice.announce(play);
    vi.runAllTimers();
    expect([said, saying, voice.beat.get()]).toEqual([['Both stuck?', 'Three'], null, null]);
  });

  it('finishes a sentence over a tick, but not over a correction', () => {
    const voice = new Voice();
    voice.announce(remark('Take it back.', 'foul', 0));
    voice.announce(play);
    expect(saying).toBe('Take it back.');
    voice.announce({ ...remark('Corrected.', null, 0), spoken: false });
    expect(saying).toBeNull();
  });

  it('can leave the speaking to another device, which says the same', () => {
    const [voice, cues] = [Object.assign(new Voice(), { soundsHere: false }), []];
    voice.cues.subscribe((cue) => cues.push(JSON.stringify(cue)));
    voice.announce(stall);
    vi.runAllTimers();
    voice.stop();
    expect(said).toEqual([]);
    for (const cue of cues) playCue(JSON.parse(cue));
    expect([said, saying]).toEqual([['Both stuck?', 'Three', 'Two', 'One', 'Flip'], null]);
  });

  it('gives no words to a voice that is not on the device', () => {
    localService = false;
    new Voice().announce(remark('Sam wins!', 'win', 0));
    expect(said).toEqual([]);
  });
});
