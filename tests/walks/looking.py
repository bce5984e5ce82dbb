"""What a visitor can see on a page, read from the browser alone."""

from tests.support.browser import settle

# Each control's value by its label, and all the text of the tables and pictures. What is typed in a
# form or a command box is a draft, and belongs to no address until it is sent.
SEEN = """() => {
  const main = document.querySelector(".stMain");
  const all = (kind) => [...main.querySelectorAll(kind)].filter((e) => e.checkVisibility());
  const isOn = (button) => button.ariaChecked === "true" || button.ariaPressed === "true";
  const texts = (e, kind) => [...e.querySelectorAll(kind)].map(
    (part) => part.textContent + (isOn(part) ? "*" : ""));
  const label = (e) => e.querySelector("[data-testid=stWidgetLabel], label")?.textContent;
  const readers = {
    ".stSlider": (e) => e.querySelector("[data-testid=stSliderThumbValue]").textContent,
    ".stButtonGroup": (e) => texts(e, "button").join(),
    ".stCheckbox": (e) => e.querySelector("input").checked,
    ".stSelectbox, .stNumberInput": (e) => e.querySelector("input").value,
    ".stDateInput": (e) => e.textContent + e.querySelector("input")?.value,
    ".stDataFrame": (e) => texts(e, "tr").sort().join(),
  };
  const seen = { answer: main.querySelector(".answer")?.textContent };
  for (const [selector, read] of Object.entries(readers)) {
    const controls = all(selector).filter((e) => !e.closest(".stForm"));
    for (const e of controls) seen[`${selector} ${label(e)}`] = read(e);
  }
  seen.pressed = all('.picture [aria-pressed="true"]').map((key) => key.ariaLabel).join();
  all(".stHtml, .picture:not(:has(.copy))").forEach((e, place) => {
    const underThePointer = e.querySelector(".tip")?.textContent ?? "";
    seen[`text ${place}`] = e.textContent.replace(underThePointer, "");
  });
  return seen;
}"""
FOLDS = ".stExpander details"
LINK_COMPLAINTS = ("This link", "Your earlier", "was not on this board")


def seen(page):
    return page.evaluate(SEEN)


def faults(page):
    """What no step may leave on a page."""
    found = page.locator("[data-testid=stAlertContentError], .stException").all_text_contents()
    for alert in page.locator(".stAlert").all_text_contents():
        if any(part in alert for part in LINK_COMPLAINTS):
            found.append(alert)
    if page.evaluate(
        "!getComputedStyle(document.querySelector('.stApp')).getPropertyValue('--wash')"
    ):
        found.append("The stylesheet is gone.")
    if page.locator('[data-testid=stSidebar][data-collapsed="false"]').count():
        found.append("The menu is open over the page.")
    return found


def open_folds(page):
    return page.locator(FOLDS).evaluate_all("folds => folds.map((fold) => fold.open)")


def unfold_like(page, wanted):
    for place, (is_open, should_be) in enumerate(zip(open_folds(page), wanted, strict=False)):
        if is_open != should_be:
            page.locator(FOLDS).nth(place).locator("summary").click()
            settle(page)


def differences(one, other):
    return {
        name: (one.get(name), other.get(name))
        for name in one | other
        if one.get(name) != other.get(name)
    }
