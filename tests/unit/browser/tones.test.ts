import { afterEach, describe, expect, it, vi } from 'vitest';
import { standInPage } from './stand-in-page';

/** Its silent switch is on, so Web Audio is heard only in a playback session, begun by a tap. */
async function silencedIPhone() {
  const audioSession = { type: 'auto' };
  const page = standInPage({ audioSession });
  const heard: number[] = [];
  const audio = {
    state: 'suspended',
    currentTime: 0,
    resume: async () => page.inTap && (audio.state = 'running'),
  };
  const gain = {
    setValueAtTime: () => gain,
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
  };
  vi.stubGlobal('AudioContext', function () {
    return audio;
  });
  vi.stubGlobal('GainNode', function () {
    return { gain, connect() {} };
  });
  vi.stubGlobal('OscillatorNode', function (_: unknown, { frequency }: { frequency: number }) {
    const start = () => audioSession.type === 'playback' && heard.push(frequency);
    return { connect: (next: object) => next, start, stop() {} };
  });
  const { settings } = await import('../../../lib/browser/storage/settings');
  const tones = await import('../../../lib/browser/audio/tones');
  return { page, audio, audioSession, heard, settings, ...tones };
}

afterEach(() => vi.unstubAllGlobals());

describe('tones on an iPhone', () => {
  it('sound through the silent switch', async () => {
    const { page, heard, unlockSound, playTone } = await silencedIPhone();
    page.tap(unlockSound);
    playTone('foul');
    expect(heard).toHaveLength(2);
  });

  it('come back with any tap after a phone call', async () => {
    const { page, audio, heard, unlockSound, playTone } = await silencedIPhone();
    page.tap(unlockSound);
    audio.state = 'interrupted';
    playTone('tick');
    expect(heard).toHaveLength(0);
    page.tap();
    playTone('tick');
    expect(heard).toHaveLength(1);
  });

  it('leave the player’s music alone while they are switched off', async () => {
    const { page, audioSession, settings, unlockSound } = await silencedIPhone();
    settings.update({ tones: false, ticks: false });
    page.tap(unlockSound);
    expect(audioSession.type).toBe('auto');
    settings.update({ tones: true });
    expect(audioSession.type).toBe('playback');
  });
});
