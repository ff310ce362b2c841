// Short tones, made on the spot, and the switch for them.

import { byId, onPress, setAria } from "./dom.js";
import { device, keepDevice } from "./learners.js";

/** Each note as semitones above 440 Hz, and the seconds from one to the next. */
const TUNES = {
  light: { notes: [7], beat: 0.07 },
  take: { notes: [0, -7], beat: 0.06 },
  no: { notes: [-14], beat: 0.12 },
  right: { notes: [3, 10], beat: 0.1 },
  wrong: { notes: [-5, -9], beat: 0.16 },
  loss: { notes: [-2, -5, -9], beat: 0.2 },
  win: { notes: [3, 7, 10, 15], beat: 0.11 },
  triumph: { notes: [3, 7, 10, 15, 10, 15, 19, 22], beat: 0.13 },
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {keyof typeof TUNES} name
 * @param {number} higher By how many steps: each further stick sounds higher.
 */
export function sound(name, higher = 0) {
  if (audio?.state !== "running" || device().is_muted) return;
  const { notes, beat } = TUNES[name];
  for (const [place, note] of notes.entries()) {
    const start = audio.currentTime + place * beat;
    const frequency = 440 * 2 ** ((note + Math.min(higher, 12)) / 12);
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + beat * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + beat * 2);
  }
}

// A browser lets sound start only from a press.
function wake() {
  if (!device().is_muted) (audio ??= new AudioContext()).resume().catch(() => {});
}
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake);

const showSwitch = () => setAria(byId("sound"), "pressed", !device().is_muted);
showSwitch();
onPress("sound", () => {
  keepDevice({ is_muted: !device().is_muted });
  showSwitch();
  wake();
  sound("right");
});
