// Reads and writes the browser's storage: this tab's view of each topic, and the visitor's things.
// A view is `{values, history}`, in sessionStorage under `tabletop-odds/1/TOPIC`. Later releases
// must still read that, and the things' format, which state/browser_storage.py gives.

const OURS = "tabletop-odds/";
const VIEWS = `${OURS}1/`;

const viewsHere = {}; // They also serve where storage is refused.

// By topic.
export function views() {
  const stored = keysIn("sessionStorage", VIEWS).map((key) => [
    key.slice(VIEWS.length),
    ifAllowed(() => JSON.parse(sessionStorage.getItem(key))),
  ]);
  return { ...Object.fromEntries(stored), ...viewsHere };
}

export function keepView(topic, view) {
  const isEmpty = !Object.keys(view.values).length && !view.history.length;
  if (isEmpty && !(topic in views())) return;
  viewsHere[topic] = view;
  ifAllowed(() => sessionStorage.setItem(VIEWS + topic, JSON.stringify(view)));
}

export const storedKeys = () => keysIn("localStorage", OURS);

function keysIn(storage, prefix) {
  const keys = ifAllowed(() => Object.keys(window[storage])) ?? [];
  return keys.filter((key) => key.startsWith(prefix));
}

// Storage may be blocked, full or damaged.
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
