const RATE = 1.1;

const synthesis = () => (typeof speechSynthesis === 'undefined' ? null : speechSynthesis);

/** Apple's joke and robot voices, such as Bad News and Grandpa. Safari lists them with the rest. */
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

/** Android writes en_GB, and older Safari en-gb. */
const tagOf = (language: string): string => language.toLowerCase().replace('_', '-');

/** Only a voice on the device: a remote one would send the players' names to its maker. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = synthesis()?.getVoices() ?? [];
  const english = voices.filter((voice) => voice.localService && voice.lang.startsWith('en'));
  if (english.length < 2) return english[0];
  // Safari calls every voice the default, so only a lone one is the player's choice.
  const defaults = voices.filter((voice) => voice.default);
  if (defaults.length === 1 && english.includes(defaults[0])) return defaults[0];
  const plain = english.filter(({ voiceURI }) => !NOVELTY.test(voiceURI));
  const choice = plain.length > 0 ? plain : english;
  const inAccent = (accent: string) => choice.filter(({ lang }) => tagOf(lang) === tagOf(accent));
  return [...navigator.languages, 'en-US', 'en-GB'].flatMap(inAccent)[0] ?? choice[0];
}

/**
 * An iPhone drops all speech until some is asked for inside a tap, and lists no voice until after
 * it is first asked for them. Others need no such thing, and might hand it to a remote voice.
 */
function unlockSpeech(): void {
  synthesis()?.getVoices();
  if (navigator.vendor.startsWith('Apple')) synthesis()?.speak(new SpeechSynthesisUtterance(''));
}

globalThis.document?.addEventListener('click', unlockSpeech, { capture: true, once: true });

export const canSpeak = (): boolean => localVoice() !== undefined;

/** Browsers list their voices late. Returns the function that stops listening. */
export function onVoicesChanged(listener: () => void): () => void {
  synthesis()?.addEventListener('voiceschanged', listener);
  return () => synthesis()?.removeEventListener('voiceschanged', listener);
}

export function hush(): void {
  synthesis()?.cancel();
}

/** Says the words now, cutting off whatever was being said. Silent where there is no voice. */
export function say(words: string, rate = RATE): void {
  const voice = localVoice();
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, rate });
  speechSynthesis.speak(utterance);
}
