// In a drawing marked `data-drags`, a mouse's drag from one key to another is one tap, which names
// both. A finger never drags, since its swipe must scroll.

import { keysWork, tapOn } from "./taps.js";

const SHORTEST_DRAG_PX = 16; // Less is a tap that slipped over the edge of its key.

let drag = null;

const keyAt = ({ clientX, clientY }) =>
  document.elementFromPoint(clientX, clientY)?.closest("[data-drags] [data-pick]");

addEventListener("pointerdown", (event) => {
  endDrag();
  const key = event.pointerType === "mouse" && event.button === 0 && keysWork && keyAt(event);
  if (!key) return;
  drag = { pick: key.dataset.pick, root: key.closest(".picture"), began: event, line: null };
});

addEventListener("pointermove", (event) => {
  if (!drag || lengthOfDrag(event) < SHORTEST_DRAG_PX) return;
  // Outside the picture, which may be redrawn meanwhile.
  drag.line ??= document.body.appendChild(document.createElement("div"));
  const { clientX: x, clientY: y } = drag.began;
  const angle = Math.atan2(event.clientY - y, event.clientX - x);
  drag.line.className = "drag-line";
  drag.line.style = `left:${x}px; top:${y}px; width:${lengthOfDrag(event)}px; rotate:${angle}rad`;
});

addEventListener("pointerup", (event) => {
  const end = drag && keyAt(event)?.dataset.pick;
  if (end && end !== drag.pick) {
    const isDrag = lengthOfDrag(event) >= SHORTEST_DRAG_PX;
    tapOn(drag.root, isDrag ? `${drag.pick}>${end}` : drag.pick); // A slip makes no click.
  }
  endDrag();
});

addEventListener("pointercancel", endDrag);

const lengthOfDrag = ({ clientX, clientY }) =>
  Math.hypot(clientX - drag.began.clientX, clientY - drag.began.clientY);

function endDrag() {
  drag?.line?.remove();
  drag = null;
}
