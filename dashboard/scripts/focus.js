// A widget that must show something new is replaced (see `Screen.mirror`). Give the keyboard's focus
// to its successor, whose key begins with the same name.

let focusedWidget = null;
let nameBox = null;

const widgetsNamed = (name) => document.querySelectorAll(`[class*="${name}"]`);

addEventListener("focusin", ({ target }) => {
  const name = target.closest?.(".stElementContainer")?.className.match(/st-key-\S+?--/)?.[0];
  focusedWidget = name ? { name, element: target } : null;
});

addEventListener("focusout", ({ target }) => {
  // It also fires as a widget is removed, or as its successor appears beside it for an instant.
  // Both are only known a moment later.
  queueMicrotask(() => {
    if (focusedWidget?.element !== target) return;
    const isReplaced = !target.isConnected || widgetsNamed(focusedWidget.name).length > 1;
    if (!isReplaced) focusedWidget = null;
  });
});

function focusTheSuccessor() {
  if (!focusedWidget || focusedWidget.element.isConnected) return;
  const [successor] = widgetsNamed(focusedWidget.name);
  const target = successor?.querySelector('input:not([type="file"]), [aria-checked="true"]');
  if (document.activeElement === document.body) target?.focus({ preventScroll: true });
}

// The box for a new name takes the focus as it appears, clear of the bar at the foot of the page.
// It is in its place only once the list above it has been cut after its own row.
function focusTheNameBox() {
  const box = document.querySelector('input[aria-label="New name"]');
  if (box === nameBox) return;
  const rowAbove = document.querySelector(".st-key-picture-things li:last-child b");
  if (box && rowAbove?.textContent !== box.value) return;
  nameBox = box;
  box?.closest(".stForm").scrollIntoView({ block: "nearest" });
  box?.focus({ preventScroll: true });
}

new MutationObserver(() => {
  focusTheSuccessor();
  focusTheNameBox();
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["value"] });
