import { afterEach, describe, expect, it, vi } from 'vitest';
import { standInPage } from './stand-in-page';

const APPLE = 'Apple Computer, Inc.';
const voice = (voiceURI: string, lang: string, more = {}) => ({
  ...{ voiceURI, lang, localService: true, default: false },
  ...more,
});
/** In Safari every voice is the default. */
const SAFARI = [
  voice('com.apple.voice.compact.de-DE.Anna', 'de-DE'),
  voice('com.apple.voice.compact.en-AU.Karen', 'en-AU'),
  voice('com.apple.eloquence.en-GB.Grandpa', 'en-GB'),
  voice('com.apple.voice.compact.en-GB.Daniel', 'en-GB'),
  voice('com.apple.speech.synthesis.voice.BadNews', 'en-US'),
  voice('com.apple.voice.compact.en-US.Samantha', 'en-US'),
].map((voice) => ({ ...voice, default: true }));

/** Apple's follows WebKit's `SpeechSynthesis::speak` on iOS: nothing is said until once in a tap. */
async function browser(vendor: string, voices: object[], languages = ['en-US']) {
  const page = standInPage({ vendor, languages });
  const heard: { text: string; voice?: { voiceURI: string } }[] = [];
  let restricted = vendor === APPLE;
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text: string) {}
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    cancel() {},
    speak(utterance: { text: string }) {
      if (page.inTap) restricted = false;
      if (!restricted) heard.push(utterance);
    },
  });
  return { page, heard, ...(await import('../../../lib/browser/audio/speech')) };
}

afterEach(() => vi.unstubAllGlobals());

describe('speech', () => {
  it('is heard on an iPhone that had listed no voice by the first tap', async () => {
    const voices: object[] = [];
    const { page, heard, say } = await browser(APPLE, voices);
    say('Too soon.');
    page.tap();
    voices.push(...SAFARI);
    say('Take it back.');
    expect(heard.map(({ text }) => text).join('')).toBe('Take it back.');
  });

  it('hands nothing to a remote voice', async () => {
    const remote = voice('Google US English', 'en-US', { localService: false, default: true });
    const { page, heard, say } = await browser('Google Inc.', [remote]);
    page.tap(() => say('Sam wins!'));
    expect(heard).toEqual([]);
  });

  it.each([
    [['en-GB'], 'Daniel'],
    [['en-gb'], 'Daniel'],
    [['en-AU', 'en-GB'], 'Karen'],
    [['en-US'], 'Samantha'],
    [['de-DE', 'en-GB'], 'Daniel'],
    [['de-DE'], 'Samantha'],
  ])('in Safari set to %s, is in the voice of %s', async (languages, name) => {
    const { page, heard, say } = await browser(APPLE, SAFARI, languages);
    page.tap(() => say('Flip'));
    expect(heard.at(-1)?.voice?.voiceURI).toContain(name);
  });

  it('is in the English voice that the player has made the default', async () => {
    const voices = [voice('Zira', 'en-US'), voice('Hazel', 'en-GB', { default: true })];
    const { heard, say } = await browser('Google Inc.', voices);
    say('Flip');
    expect(heard[0].voice?.voiceURI).toBe('Hazel');
  });
});
