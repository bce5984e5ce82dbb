// A widget that must show something new is replaced (see `Screen.mirror`). Give the keyboard's focus
// to its successor, whose key begins with the same name.

let focusedWidget = null;

addEventListener("focusin", ({ target }) => {
  const name = target.closest?.(".stElementContainer")?.className.match(/st-key-\S+?--/)?.[0];
  focusedWidget = name ? { name, element: target } : null;
});

addEventListener("focusout", ({ target }) => {
  // It also fires as an element is removed, which is only known a moment later.
  queueMicrotask(() => {
    if (target.isConnected && focusedWidget?.element === target) focusedWidget = null;
  });
});

new MutationObserver(() => {
  if (!focusedWidget || focusedWidget.element.isConnected) return;
  const successor = document.querySelector(`[class*="${focusedWidget.name}"]`);
  const target = successor?.querySelector('input:not([type="file"]), [aria-checked="true"]');
  if (document.activeElement === document.body) target?.focus({ preventScroll: true });
}).observe(document.body, { childList: true, subtree: true });
