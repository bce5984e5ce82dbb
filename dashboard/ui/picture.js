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
    const copier = event.target.closest("[data-copy]");
    if (copier) copyLink(copier);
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

// Copies this page's address with the button's query. Browsers lend the clipboard only to HTTPS and
// localhost, so elsewhere the link is shown, selected.
async function copyLink(button) {
  const path = location.pathname.replace("/~/+/", "/"); // Community Cloud's frame around an app.
  const link = location.origin + path + (button.dataset.copy ? `?${button.dataset.copy}` : "");
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Link copied";
    setTimeout(() => (button.textContent = button.ariaLabel), 2000);
  } catch {
    const box = Object.assign(document.createElement("input"), { value: link, readOnly: true });
    box.ariaLabel = "The link, to copy";
    button.replaceWith(box);
    box.select();
  }
}
