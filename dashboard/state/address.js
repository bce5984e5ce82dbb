// Keeps the browser's history true: one entry for each state, and each says which state it is.
// Streamlit adds an entry whenever the address changes, even if the server only completes it.

const LINK_TO_THE_DEFAULTS = "?check=0000";
const pushState = history.pushState.bind(history);

let drawnPath = null; // The page that has been drawn, with whatever work was kept for it.

history.pushState = (state, unused, address) => {
  const next = new URL(address, location.href);
  if (next.pathname !== location.pathname) {
    leaveThePage();
  } else if (drawnPath !== location.pathname) {
    return history.replaceState(state, unused, address);
  } else if (!next.search) {
    return; // This page was chosen from the menu, and the server will give its address again.
  } else if (!location.search) {
    // An address with no query means "what I had before", which is about to be something else.
    history.replaceState(history.state, unused, LINK_TO_THE_DEFAULTS);
  }
  pushState(state, unused, address);
};

addEventListener("popstate", leaveThePage);

function leaveThePage() {
  drawnPath = null;
  dispatchEvent(new Event("left-the-page"));
}

// On a phone, Streamlit leaves its menu open over the page that was just chosen.
addEventListener("click", (event) => {
  if (innerWidth >= 768 || !event.target.closest?.('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => {
    const menu = document.querySelector('[data-testid="stSidebar"][data-collapsed="false"]');
    menu?.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
  }, 50);
});
