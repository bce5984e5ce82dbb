// Carries out the server's writes of things, and reports the storage whenever it is not as the
// server expects: another tab has changed it, or a write has failed. browser_storage.py has the rules.

import { sendToServer } from "./relay.js";
import { ifAllowed, storedKeys, views } from "./storage.js";
import { keysWork } from "./taps.js";

const REPORT_AGAIN_MS = 2000;
const MOST_UNREPORTED = 4; // The server sends each write with every redraw, until a report.

const writtenKeys = new Set(); // Once only, or a revision that has been replaced would come back.
let lastWrites = [];
let failedWrites = []; // They are all that holds those things, if the session ends.
let expected = { keys: new Set(), failed: "" }; // What the server takes to be so.
let lastReport = 0;
let reportAgain = null;

const keysPutBy = (writes) => writes.flatMap(([put]) => Object.keys(put));
const idsPutBy = (writes) => keysPutBy(writes).map((key) => key.split("/")[2]);

export function hasKeptAnything() {
  return storedKeys().length > 0 || Object.keys(views()).length > 0;
}

export function keepThings({ writes, heard }) {
  if (heard === lastReport) reportAgain = clearTimeout(reportAgain);
  lastWrites = writes;
  failedWrites = writes.filter(fails).filter(fails); // A later write may have made room.
  reportAnyChange();
}

function fails([put, drop]) {
  const isDone = ifAllowed(() => {
    for (const [key, text] of Object.entries(put)) {
      if (writtenKeys.has(key)) continue;
      localStorage.setItem(key, text);
      writtenKeys.add(key);
      expected.keys.add(key);
    }
    for (const key of drop) {
      localStorage.removeItem(key);
      expected.keys.delete(key);
    }
    return true;
  });
  return !isDone;
}

function reportAnyChange() {
  if (document.hidden || reportAgain) return;
  const keys = storedKeys();
  const isSame = keys.length === expected.keys.size && keys.every((key) => expected.keys.has(key));
  const hasOtherFailures = idsPutBy(failedWrites).join() !== expected.failed;
  const areMany = !failedWrites.length && keysPutBy(lastWrites).length > MOST_UNREPORTED;
  if (!isSame || hasOtherFailures || areMany) sendReport();
}

// Streamlit may merge two messages into the later one, so it is sent until it is heard. Only the
// last counts, so the wait grows until the slowest line can answer within it.
function sendReport(wait = REPORT_AGAIN_MS) {
  lastReport = Math.max(Date.now(), lastReport + 1);
  reportAgain = setTimeout(sendReport, wait, keysWork ? 2 * wait : wait);
  if (keysWork) sendToServer("report", { number: lastReport, ...report() });
}

export function report() {
  const keys = storedKeys();
  expected = { keys: new Set(keys), failed: idsPutBy(failedWrites).join() };
  return {
    stored: Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)])),
    written: keysPutBy(lastWrites).filter((key) => writtenKeys.has(key)),
    failed: failedWrites,
  };
}

// Another tab's write is two changes, which must be seen together.
addEventListener("storage", () => setTimeout(reportAnyChange, 50));
document.addEventListener("visibilitychange", reportAnyChange);
