// Keeps the browser's history to one entry for each page, which says what that page last showed.
// Streamlit would add an entry whenever the address changes.

const pushState = history.pushState.bind(history);

let drawnPath = null; // The page that has been drawn, with whatever work was kept for it.
let leaving = null; // Set from the choice of another page until its path is in the address.

history.pushState = (state, unused, address) => {
  const next = new URL(address, location.href);
  if (next.pathname !== location.pathname) {
    next.search = leaving?.search ?? next.search;
    if (leaving) history.replaceState(history.state, unused, leaving.from);
    leaveThePage();
    pushState(state, unused, next);
  } else if (leaving) {
    // The next page's query can come before its path does. It goes in the address meanwhile, since
    // Streamlit passes over a query that is there already, even after a different one.
    leaving.search = next.search;
    history.replaceState(state, unused, next);
  } else if (next.search || drawnPath !== location.pathname) {
    history.replaceState(state, unused, next);
  } // Otherwise this page was chosen from the menu, and the server will give its address again.
};

addEventListener("popstate", leaveThePage);

function leaveThePage() {
  drawnPath = leaving = null;
  dispatchEvent(new Event("left-the-page"));
}

export function noteDrawn() {
  drawnPath = location.pathname;
}

// The choice of another page is lost with the connection.
export function stopLeaving() {
  leaving = null;
}

// Opens another page without loading the site again: Streamlit follows the history.
export function goTo(link) {
  pushState({}, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector(".stMain").scrollTop = 0;
}

addEventListener("click", notePageLink, true);

// A box sends its text as it loses the focus. A finger would leave that until the page has gone.
addEventListener("pointerdown", ({ target }) => {
  if (target.closest?.("a")) document.activeElement?.blur();
});

function notePageLink(event) {
  const link = event.target.closest?.('a[data-testid$="Link"], a[data-within]');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || opensElsewhere) return;
  if ("within" in link.dataset) {
    event.preventDefault();
    return goTo(link.href);
  }
  leaving = link.pathname === location.pathname ? null : { from: location.href };
  if (innerWidth < 768) setTimeout(closeTheMenu, 50);
}

// On a phone, Streamlit leaves its menu open over the page that was just chosen.
function closeTheMenu() {
  const menu = document.querySelector('[data-testid="stSidebar"][data-collapsed="false"]');
  menu?.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
}
