const DOUBLE_TAP_MS = 350;

// On a phone, Streamlit leaves its menu open over the page that was just chosen.
document.addEventListener("click", (event) => {
  if (innerWidth < 768 && event.target.closest('[data-testid="stSidebarNavLink"]')) {
    setTimeout(() => {
      const menu = document.querySelector('[data-testid="stSidebar"][aria-expanded="true"]');
      menu?.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
    }, 50);
  }
});

// Shows markup made by dashboard/ui/html.py, which escapes all text, and reports taps on it.
export default function ({ data, parentElement, setTriggerValue }) {
  let root = parentElement.querySelector(".picture");
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"));
    root.className = "picture";
    root.taps = [];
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
    const tapped = event.target.closest("[data-pick]");
    if (!tapped) return;
    const { pick } = tapped.dataset;
    const [lastTime, lastPick] = root.taps.at(-1) ?? [0];
    if (pick === lastPick && Date.now() - lastTime < DOUBLE_TAP_MS) return;
    for (const key of tapped.closest("tr")?.querySelectorAll("[aria-pressed]") ?? []) {
      key.ariaPressed = key === tapped; // Shown at once; the page's next markup confirms it.
      root.markup = null;
    }
    root.taps = [...root.taps.slice(-11), [Math.max(Date.now(), lastTime + 1), pick]];
    setTriggerValue("pick", root.taps);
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
