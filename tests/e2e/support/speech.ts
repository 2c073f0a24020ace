/** Stands in for the device's voice, and keeps what it is given. */
export function noteSpeech() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = String;
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => [{ lang: 'en-GB', localService: true }],
    speak: (words) => spoken.push(words.trim()),
    cancel() {},
  });
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
}
