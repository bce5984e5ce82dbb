// The Play button of `keys.player`. It taps Next, a step at a time, until there is no next or the
// visitor does anything else.

import { isBehind, keysWork, tapOn } from "./taps.js";

const STEP_MS = 900;

let playing = null;

const canGoOn = (root) => !root.querySelector('[data-pick="Next"]').disabled;

addEventListener("click", (event) => {
  const root = event.target.closest?.("[data-plays]")?.closest(".picture");
  const wasPlaying = playing?.root === root;
  stopPlaying();
  if (!root || wasPlaying || !keysWork) return;
  playing = { root, timer: setInterval(playOneStep, STEP_MS) };
  root.toggleAttribute("data-playing", true);
  tapOn(root, canGoOn(root) ? "Next" : "Rewind", { mayRepeat: true });
});

addEventListener("keydown", (event) => event.target.closest?.("[data-plays]") || stopPlaying());
addEventListener("left-the-page", stopPlaying);

function playOneStep() {
  const { root } = playing;
  if (!root.isConnected || !keysWork) return stopPlaying();
  if (isBehind(root)) return;
  if (!canGoOn(root)) return stopPlaying();
  tapOn(root, "Next", { mayRepeat: true });
}

function stopPlaying() {
  if (!playing) return;
  clearInterval(playing.timer);
  playing.root.toggleAttribute("data-playing", false);
  playing = null;
}
