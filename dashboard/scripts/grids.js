// A shape marked `data-grid="LOWEST HIGHEST"` stands for a table of too many cells to make each a
// key. A tap on it names its row and its column, as a drag names its two ends.

import { tapOn } from "./taps.js";

addEventListener("click", ({ target, clientX, clientY }) => {
  const grid = target.closest?.("[data-grid]");
  const root = grid?.closest(".picture");
  if (!root?.shown.control) return;
  const [lowest, highest] = grid.dataset.grid.split(" ").map(Number);
  const numberAt = (share) => {
    const number = lowest + Math.floor(share * (highest - lowest + 1));
    return Math.max(lowest, Math.min(number, highest));
  };
  const { left, top, width, height } = grid.getBoundingClientRect();
  tapOn(root, `${numberAt((clientY - top) / height)}>${numberAt((clientX - left) / width)}`);
});
