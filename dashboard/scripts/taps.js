// Sends taps on our pictures to the server, each with the stamp of the state that it was made on.
// Streamlit may merge two messages into the later one, so each message has every tap not yet taken.
// A key waits until its tap is taken, so a tap that goes unanswered is sent again.

import { latestNews, sendToServer } from "./relay.js";

const DOUBLE_TAP_MS = 350; // Unless the picture asks for longer, with `data-rest`.
const SAME_SPOT_PX = 12;
const SEND_AGAIN_MS = 2000;

let waitingTaps = [];
let lastTap = { number: 0, restsUntil: 0 };
let sendAgain = null;
let widgetWasUsed = false;

export let keysWork = true;

const pictures = () => [...document.querySelectorAll(".picture")];

addEventListener("click", (event) => {
  const key = event.target.closest?.("[data-pick]");
  const root = key?.closest(".picture");
  if (!root?.shown.control) return;
  tapOn(root, key.dataset.pick, {
    spot: event.detail ? [event.clientX, event.clientY + key.closest(".stMain").scrollTop] : null,
    rest: Number(key.closest("[data-rest]")?.dataset.rest ?? DOUBLE_TAP_MS),
    mayRepeat: "repeats" in key.dataset,
  });
});

export function tapOn(root, pick, { spot = null, rest = DOUBLE_TAP_MS, mayRepeat = false } = {}) {
  if (!keysWork || !latestNews()) return;
  const tap = {
    number: Math.max(Date.now(), lastTap.number + 1),
    stamp: root.shown.stamp,
    control: root.shown.control,
    followsAWidget: widgetWasUsed,
    pick,
    spot,
    rest,
    mayRepeat,
  };
  if ((tap.mayRepeat && lastTap.mayRepeat) || !isSecondTouch(tap)) {
    lastTap = { ...tap, restsUntil: Date.now() + tap.rest };
    waitingTaps.push(tap);
    markKeys(root);
  }
  sendTaps();
}

// Whether a tap is yet to be shown in this picture.
export const isBehind = (root) => waitingTaps.length > 0 || root.shown.taken < lastTap.number;

// A finger that bounces, or that taps again because nothing has happened yet. The page may have
// changed in between, so another key in the same spot counts as the same key.
function isSecondTouch(tap) {
  const isSameKey = tap.control === lastTap.control && tap.pick === lastTap.pick;
  const [here, there] = [tap.spot, lastTap.spot];
  const isSameSpot =
    here && there && Math.hypot(here[0] - there[0], here[1] - there[1]) < SAME_SPOT_PX;
  return (isSameKey || isSameSpot) && (waitingTaps.length > 0 || Date.now() < lastTap.restsUntil);
}

function sendTaps() {
  clearTimeout(sendAgain);
  if (!waitingTaps.length) return;
  sendAgain = setTimeout(sendTaps, SEND_AGAIN_MS);
  const taps = waitingTaps.map((t) => [t.number, t.stamp, t.control, t.pick, t.followsAWidget]);
  sendToServer("taps", taps);
}

for (const kind of ["click", "change", "keydown", "pointerup"]) {
  addEventListener(kind, noteWidgetUse, true);
}

function noteWidgetUse(event) {
  widgetWasUsed ||= !event.target.closest?.(".picture");
}

addEventListener("news", () => {
  widgetWasUsed = false;
  const wasWaiting = waitingTaps.length > 0;
  waitingTaps = waitingTaps.filter((tap) => tap.number > latestNews().taken);
  if (wasWaiting && !waitingTaps.length) {
    // On a slow line, an impatient second tap can land just after the answer does.
    lastTap.restsUntil = Math.max(lastTap.restsUntil, Date.now() + lastTap.rest / 2);
    setTimeout(markAllKeys, lastTap.restsUntil - Date.now() + 5);
  }
  markAllKeys();
});

addEventListener("painted", (event) => markKeys(event.target));
addEventListener("left-the-page", () => {
  waitingTaps = [];
});

// Stops or starts the keys. Taps that were waiting are given up, and the last one's control is told.
export function letKeysWork(work) {
  const lost = work ? undefined : waitingTaps.at(-1)?.control;
  if (!work) waitingTaps = [];
  keysWork = work;
  markAllKeys();
  return lost;
}

function markAllKeys() {
  pictures().forEach(markKeys);
}

// Shows which keys are off, and which taps are on their way.
function markKeys(root) {
  if (!root.shown?.control) return;
  const own = (tap) => tap.control === root.shown.control;
  const waiting = waitingTaps.filter(own).map((tap) => tap.pick);
  const isResting = own(lastTap) && Date.now() < lastTap.restsUntil && lastTap.rest > DOUBLE_TAP_MS;
  for (const key of root.querySelectorAll("[data-pick]")) {
    const { pick } = key.dataset;
    key.toggleAttribute(
      "data-waiting",
      waiting.includes(pick) || (isResting && pick === lastTap.pick),
    );
    key.ariaDisabled = keysWork ? null : "true";
  }
  for (const row of root.querySelectorAll("[data-one-of]")) markChoice(row, waiting);
}

// In a row where one key is chosen, a tap shows at once. If it is given up, the choice goes back.
function markChoice(row, waiting) {
  const keys = [...row.querySelectorAll("[data-pick]")];
  const tapped = waiting.findLast((pick) => keys.some((key) => key.dataset.pick === pick));
  const picture = row.closest(".picture").shown;
  const isOutdated = keysWork && picture.taken < (latestNews()?.taken ?? 0);
  if (!tapped && isOutdated) return; // The picture that shows the tap is about to come.
  for (const key of keys) key.ariaPressed = key.dataset.pick === (tapped ?? row.dataset.oneOf);
}
