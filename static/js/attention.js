// Telling a player that it is their move: in the tab's title, and by a chime if they want one.

import { toast } from "./refusals.js";

const title = document.title;
const wish = document.querySelector("#sound input");
let audio;
let wasAwaited = false;

// A refresh of the page around the board would put the plain title back.
htmx.config.ignoreTitle = true;

function chime() {
  if (!wish?.checked || !audio) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.6);
}

export function callPlayer({ awaited, nudged }) {
  document.title = awaited ? `Your move · ${title}` : title;
  if (nudged) {
    toast("The GM nudges you: the table is waiting.");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }
  if (nudged || (awaited && !wasAwaited)) chime();
  wasAwaited = awaited;
}

if (wish) {
  wish.checked = localStorage.getItem("chime") === "true";
  // Browsers let sound start only from a tap.
  document.addEventListener("click", () => wish.checked && (audio ??= new AudioContext()).resume());
  wish.addEventListener("change", () => {
    localStorage.setItem("chime", wish.checked);
    chime();
  });
}
