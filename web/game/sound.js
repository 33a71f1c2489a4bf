// Plays the game's sounds.

let audio;

/** A browser lets a page make sounds only after the user has pressed something. */
export function listenForFirstInput() {
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => (audio ??= new AudioContext()).resume(), { capture: true });
  }
}

export function playSound(samples, sampleRate) {
  if (!audio || samples.length === 0) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
