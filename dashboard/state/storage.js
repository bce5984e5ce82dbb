// Where the browser keeps each topic's memory: this tab's own, and the visitor's latest work.
// docs/state.md gives the format, which later releases must still read.

const STORAGE_PREFIX = "tabletop-odds/1/";
const MOST_MERGED_STEPS = 1000;
const NOTHING = { values: {}, history: [] };

const keptHere = {}; // This tab's own, which also serves where storage is refused.

// The memories by topic. This tab's come last, and so win over those of other tabs.
function kept() {
  return { ...storedIn("localStorage"), ...storedIn("sessionStorage"), ...keptHere };
}

function keep({ topic, memory, isOwnWork }) {
  const before = keptHere[topic] ?? NOTHING;
  keptHere[topic] = memory;
  if (isSame(before, memory)) return;
  store("sessionStorage", topic, memory);
  if (!isOwnWork) return;
  const latest = storedIn("localStorage")[topic] ?? before;
  const merged = isSame(latest, before) ? memory : ifAllowed(() => onTopOf(latest, memory));
  store("localStorage", topic, merged ?? memory);
}

// Another tab has worked since. Ours is now the latest, and theirs is an Undo away.
function onTopOf(theirs, ours) {
  const names = Object.keys({ ...theirs.values, ...ours.values });
  const changed = names.filter((name) => theirs.values[name] !== ours.values[name]);
  const step = Object.fromEntries(changed.map((name) => [name, theirs.values[name] ?? ""]));
  return { values: ours.values, history: [...theirs.history, step].slice(-MOST_MERGED_STEPS) };
}

function isSame(one, other) {
  const sorted = (memory) => [Object.entries(memory.values ?? {}).sort(), memory.history];
  return JSON.stringify(sorted(one)) === JSON.stringify(sorted(other));
}

function storedIn(storage) {
  const memories = {};
  for (const [key, text] of ifAllowed(() => Object.entries(window[storage])) ?? []) {
    const memory = key.startsWith(STORAGE_PREFIX) && ifAllowed(() => JSON.parse(text));
    if (memory) memories[key.slice(STORAGE_PREFIX.length)] = memory;
  }
  return memories;
}

function store(storage, topic, memory) {
  ifAllowed(() => window[storage].setItem(STORAGE_PREFIX + topic, JSON.stringify(memory)));
}

// Storage may be blocked, full or damaged. The address still holds the page.
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
