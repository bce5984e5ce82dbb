// Shows markup made by dashboard/ui/html.py, which escapes all text, and reports taps on it.
export default function ({ data, parentElement, setTriggerValue }) {
  let root = parentElement.querySelector(".picture");
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"));
    root.className = "picture";
  }
  const picks = () => [...root.querySelectorAll("[data-pick]")];

  if (root.markup !== data.markup) {
    const focused = root.contains(document.activeElement) && document.activeElement.dataset.pick;
    root.innerHTML = root.markup = data.markup;
    picks().find((element) => element.dataset.pick === focused)?.focus({ preventScroll: true });
  }

  root.onclick = (event) => {
    const pick = event.target.closest("[data-pick]")?.dataset.pick;
    if (pick !== undefined) setTriggerValue("pick", pick);
  };

  // Shapes in a drawing are not buttons: Enter taps them, and the arrows move among them.
  root.onkeydown = (event) => {
    if (!(event.target instanceof SVGElement)) return;
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (step) picks()[picks().indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" || event.key === " ") root.onclick(event);
    else return;
    event.preventDefault();
  };

  root.onpointerover = (event) => {
    const tip = event.target.closest("[data-tip]")?.dataset.tip;
    const line = root.querySelector(".tip");
    if (tip && line) line.textContent = tip;
  };
  root.addEventListener("focusin", root.onpointerover);
  return () => root.removeEventListener("focusin", root.onpointerover);
}
