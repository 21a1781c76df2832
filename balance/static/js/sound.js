/** The turn chime, and the switch that silences it. */

import { isPressed, one } from "./dom.js";
import { keepAsPreference } from "./preferences.js";

const toggle = one("#sound");
const audio = new AudioContext();

/** @param {number[]} pitches in hertz, one after another */
export function chime(pitches) {
  if (!isPressed(toggle) || audio.state !== "running") return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "sine" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function startSound() {
  // Some browsers allow sound only once the visitor has done something on this very page.
  const resume = () => audio.resume().catch(() => {}); // It fails on a device with no speaker.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, resume);
  keepAsPreference(toggle, ["on", "off"]);
  toggle.addEventListener("click", () => chime([880]));
}
