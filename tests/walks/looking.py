"""What a visitor can see on a page, read from the browser alone."""

import re

from tests.support.browser import settle

# Each control's value by its label, and all the text of the tables and pictures. What is typed in a
# form or a command box is a draft, and belongs to no address until it is sent. Nor does
# what tells of the visitor's `own` things, which is left out unless it is asked for. An action's
# message or question is always left out.
SEEN = """(own) => {
  const main = document.querySelector(".stMain");
  const isOwn = (e) => e.closest(`.st-key-ownership, .st-key-picture-keeping,
    .st-key-picture-latest, .st-key-picture-league, .st-key-picture-tonight,
    [class*="st-key-board--"]`);
  const isPassing = (e) => e.closest(".st-key-message, .st-key-question");
  const isSeen = (e) => e.checkVisibility() && !isPassing(e) && (own || !isOwn(e));
  const all = (kind) => [...main.querySelectorAll(kind)].filter(isSeen);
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
    const controls = all(selector).filter((e) => !e.closest(".stForm, .st-key-loader"));
    for (const e of controls) seen[`${selector} ${label(e)}`] = read(e);
  }
  seen.pressed = all('.picture [aria-pressed="true"]').map((key) => key.ariaLabel).join();
  all(".stHtml, .picture:not(:has(.copy))").forEach((e, place) => {
    const tipOrReport = e.querySelector(".tip, .list-head [aria-live]")?.textContent ?? "";
    seen[`text ${place}`] = e.textContent.replace(tipOrReport, "");
  });
  return seen;
}"""
# What a club's organiser and their friends both have, though the rest of the page differs.
ON_ANY_LADDER = (
    ".answer, .st-key-picture-ranking table, .st-key-picture-their-games, .stHtml .odds-table"
)
FOLDS = ".stExpander details"
# A token may be off a board that has shrunk, which is no fault.
COMPLAINTS = ("This link", "Your earlier", "could not be kept", "had changed in another tab")


def seen(page, *, own=False):
    return page.evaluate(SEEN, own)


def ladder(page):
    parts = page.locator(".stMain").locator(ON_ANY_LADDER)
    return parts.filter(has_not=page.get_by_text("Notes", exact=True)).all_text_contents()


def nameless(seen, names):
    """With every player alike, whether named or numbered, and the club as a friend sees it."""
    longest_first = map(re.escape, sorted(names, key=len, reverse=True))
    anyone = re.compile("|".join([r"[Pp]layer ?\d+", *longest_first]))

    def hidden(text):
        return anyone.sub("someone", re.sub(r".* \(yours\)$", "This club", str(text)))

    return {name: hidden(value) for name, value in seen.items()}


def faults(page):
    """What no step may leave on a page."""
    found = page.locator("[data-testid=stAlertContentError], .stException").all_text_contents()
    for alert in page.locator(".stAlert").all_text_contents():
        if any(part in alert for part in COMPLAINTS):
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
