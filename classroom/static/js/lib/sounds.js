// Short, soft sounds, made on the spot. They stay beneath the talking, which is the lesson.

import { prop } from "./creatures.js";
import { button } from "./dom.js";
import { _ } from "./words.js";

const VOLUME = 0.12;
const KEY = `muted-${document.documentElement.classList.contains("projected") ? "board" : "table"}`;

/** Each note is its start and length in seconds, its pitch in hertz, and perhaps the pitch that it slides to. */
const SOUNDS = {
  turn: [
    [0, 0.12, 587],
    [0.11, 0.2, 784],
  ],
  catch: [
    [0, 0.1, 523],
    [0.08, 0.1, 659],
    [0.16, 0.22, 880],
  ],
  miss: [[0, 0.22, 392, 294]],
  splash: [
    [0, 0.13, 240, 720],
    [0.13, 0.1, 420, 980],
  ],
  pearl: [
    [0, 0.1, 1319],
    [0.07, 0.3, 1760],
  ],
  book: [
    [0, 0.14, 523],
    [0.11, 0.14, 659],
    [0.22, 0.14, 784],
    [0.33, 0.45, 1047],
  ],
  fanfare: [
    [0, 0.14, 523],
    [0.15, 0.14, 523],
    [0.3, 0.2, 784],
    [0.55, 0.14, 659],
    [0.7, 0.7, 1047],
    [0.7, 0.7, 784],
  ],
};

let audio = null;
let isMuted = stored((storage) => storage.getItem(KEY)) === "yes";

/** A browser that blocks storage throws, and then the choice lasts as long as the page. */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Browsers start sound only during a tap, and an iPad stops it again when it sleeps. */
export function wakeSound() {
  if (isMuted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function play(name, delay = 0) {
  if (isMuted || audio?.state !== "running") return;
  for (const [start, length, pitch, endPitch = pitch] of SOUNDS[name]) {
    const at = audio.currentTime + delay + start;
    const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(pitch, at);
    tone.frequency.exponentialRampToValueAtTime(endPitch, at + length);
    loudness.gain.setValueAtTime(0, at);
    loudness.gain.linearRampToValueAtTime(VOLUME, at + 0.015);
    loudness.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

export function toggleSound() {
  isMuted = !isMuted;
  stored((storage) => storage.setItem(KEY, isMuted ? "yes" : "no"));
  if (isMuted) {
    audio?.close(); // this also ends the notes that are still to come
    audio = null;
  }
  wakeSound();
}

/** A button for the "sound" action. */
export const soundButton = () =>
  button("sound", prop(isMuted ? "sound-off" : "sound-on"), {
    class: "sound quiet",
    "aria-label": isMuted ? _("Turn the sound on") : _("Turn the sound off"),
    "data-key": "sound",
  });
