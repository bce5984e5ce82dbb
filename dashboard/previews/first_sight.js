// The answer that came with the HTML stays until the page has drawn its own in the same place.
// It is in the HTML itself and imports nothing, since it must run before the first paint.

const OURS = "tabletop-odds/"; // As in scripts/storage.js.

const sight = document.getElementById("first-sight");

function read(fromStorage) {
  try {
    return fromStorage();
  } catch {
    return undefined; // It is blocked or damaged.
  }
}

// The page may go on to show the visitor's own work, of which the server knew nothing.
const query = new URLSearchParams(location.search);
const ownKeys = Object.keys(read(() => localStorage) ?? {}).filter((key) => key.startsWith(OURS));
const hasOwnView = read(() => `${OURS}1/${sight.dataset.topic}` in sessionStorage);
const hasLinkedThing = ownKeys.some((key) => key.includes(`/${query.get("thing")}/`));
const isBare = sight.dataset.link === "bare";
const showsOwnWork = isBare ? hasOwnView || ownKeys.length > 0 : hasLinkedThing;
const isEmbedded = query.has("embed"); // It is laid out otherwise.

// Streamlit may complete the address before address.js has come to keep that out of the history.
const { pushState } = history;
history.pushState = (state, unused, address) => {
  const isThisPage = new URL(address, location.href).pathname === location.pathname;
  (isThisPage ? history.replaceState : pushState).call(history, state, unused, address);
};

const chosenTheme = read(() => JSON.parse(localStorage[`stActiveTheme-${location.pathname}-v2`]));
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
