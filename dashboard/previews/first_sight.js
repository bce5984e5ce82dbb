// The answer that came with the HTML stays until the page has drawn its own in the same place.
// This comes after dashboard/state/storage.js in one block, and uses its names.

const sight = document.getElementById("first-sight");

// An address with no query shows the visitor's own work, of which the server knew nothing.
const showsOwnWork = !location.search && sight.dataset.topic in kept();
const isEmbedded = new URLSearchParams(location.search).has("embed"); // It is laid out otherwise.

const chosenTheme = ifAllowed(() => JSON.parse(localStorage[`stActiveTheme-${location.pathname}-v2`]));
sight.style.colorScheme = { Light: "light", Dark: "dark" }[chosenTheme] ?? "";

function isDrawn() {
  const page = document.querySelector("html[data-shown] .stMain");
  const hasEnded = page?.closest(".stApp").dataset.testScriptState === "notRunning";
  return page?.querySelector("h1") && (hasEnded || page.querySelector(".answer, .said"));
}

function leave() {
  watcher.disconnect();
  sight.remove();
}

const watcher = new MutationObserver(() => isDrawn() && leave());
const attributeFilter = ["data-shown", "data-test-script-state"];
watcher.observe(document.documentElement, { subtree: true, childList: true, attributeFilter });
addEventListener("left-the-page", leave);
if (showsOwnWork || isEmbedded) leave();
