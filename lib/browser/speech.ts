const RATE = 1.1;

const synthesis = () => (typeof speechSynthesis === 'undefined' ? null : speechSynthesis);

/** Only a voice on the device: a remote one would send the players' names to its maker. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const english = synthesis()
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith('en'));
  return (
    english?.find((voice) => voice.default) ??
    english?.find((voice) => voice.lang === navigator.language) ??
    english?.[0]
  );
}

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
