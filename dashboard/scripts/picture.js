// Shows markup made by dashboard/ui/html.py, which escapes all text.

import { nameShareButtons, share } from "./share.js";

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".picture") ?? newPicture(parentElement);
  root.next = data;
  if (!root.isPressed) paint(root);
}

function newPicture(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "picture";
  root.onclick = (event) => share(root, event.target.closest("[data-share]"));
  root.onkeydown = (event) => useShape(root, event);
  // Only the visitor's own moves bring a tip: not a new key under a still pointer, or a finger.
  root.onpointermove = (event) => event.pointerType === "mouse" && showTip(root, event.target);
  root.onkeyup = (event) => event.key === "Tab" && showTip(root, event.target);
  root.onpointerleave = () => showTip(root, root);
  root.addEventListener("focusout", root.onpointerleave);
  // A key that is replaced between the press and the release gets no click.
  root.onmousedown = () => {
    root.isPressed = true;
    clearTimeout(root.release); // On a busy page, the last press may not have ended yet.
    const release = () => {
      root.isPressed = false;
      paint(root);
    };
    const releaseAfterTheClick = () => {
      root.release = setTimeout(release);
    };
    addEventListener("mouseup", releaseAfterTheClick, { once: true });
  };
  return root;
}

const keysOf = (root) => [...root.querySelectorAll("[data-pick]")];
// A part that a key elsewhere on the page has brought up, and that may be out of view.
const toReveal = (root) => root.querySelector("[data-reveal]");

function paint(root) {
  if (root.shown?.markup !== root.next.markup) {
    const focused = root.contains(document.activeElement) && document.activeElement.dataset.pick;
    const next = Object.assign(root.cloneNode(), { innerHTML: root.next.markup });
    const isNews = root.shown && toReveal(next)?.dataset.reveal !== toReveal(root)?.dataset.reveal;
    nameShareButtons(next);
    renewInside(root, next);
    if (isNews) toReveal(root)?.scrollIntoView({ block: "start" });
    keysOf(root)
      .find((key) => key.dataset.pick === focused)
      ?.focus({ preventScroll: true });
  }
  root.shown = root.next;
  root.dispatchEvent(new Event("painted", { bubbles: true }));
}

// Only what differs is replaced, so that a board is not laid out again when a token moves.
function renewInside(old, next) {
  const [parts, nextParts] = [[...old.childNodes], [...next.childNodes]];
  if (parts.length !== nextParts.length) return old.replaceChildren(...nextParts);
  parts.forEach((part, place) => {
    const nextPart = nextParts[place];
    if (part.isEqualNode(nextPart)) return;
    if (part.nodeName === "svg") part.ariaLabel = nextPart.ariaLabel ?? null; // It counts the jumps.
    if (part.cloneNode().isEqualNode(nextPart.cloneNode())) renewInside(part, nextPart);
    else part.replaceWith(nextPart);
  });
}

// Shapes in a drawing are not buttons: Enter taps them, and the arrows move among them.
function useShape(root, event) {
  if (!(event.target instanceof SVGElement)) return;
  const keys = keysOf(root);
  const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
  if (step) keys[keys.indexOf(event.target) + step]?.focus();
  else if (event.key !== "Enter" && event.key !== " ") return;
  else event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  event.preventDefault();
}

// Away from the keys, the line says again what was chosen.
function showTip(root, element) {
  const line = root.querySelector(".tip");
  if (line) line.textContent = element.closest("[data-tip]")?.dataset.tip ?? line.dataset.untipped;
}
