// Plays the game's samples and vibrations. No audio is no error.

const KEEP_RUNNING_MS = 4000;
let context;
let timer;
let isOn = false;

// Even a silent context switches hearing aids over.
export function allowSound({ sound }) {
  isOn = sound;
  if (isOn) return;
  context?.close().catch(() => {});
  context = undefined;
}

// A running context costs battery, so it sleeps between sounds.
function wake() {
  context.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(() => context?.suspend().catch(() => {}), KEEP_RUNNING_MS);
}

// Browsers only let sound begin from within a gesture.
function unlock() {
  if (!isOn || context?.state === "running" || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  wake();
}
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock, true);

export function playSound(samples, rate) {
  if (!context) return;
  wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// A vibration before the first gesture is refused, with an error in the console.
export function vibrate(pattern) {
  if (isOn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([...pattern]);
}
