export let audio: AudioContext | undefined;

/** The part of `unlockSound` that must happen within the tap. It is apart, so the home page stays light. */
export function openAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
