"""Using a control at random. Each function takes its element and a `random.Random`."""

from analytics.openings.league import simulate_league
from analytics.openings.reading import write_games
from tests.dashboard.test_mine import FILE as SAVED_THINGS
from tests.support.browser import type_in_top_row
from tests.support.tables import TWO_GAMES

KEYS = "[data-pick]:not(:disabled)"
TYPED = ("rrppy", "rrppy=1,1", "rpy=010", "rpyb=2", "nonsense", "3>17, 25>6", "size: 40\n5-9 30-2")
FILES = {
    "two.csv": lambda: TWO_GAMES,
    "league.csv": lambda: write_games(simulate_league(300, 12, seed=1).dataset),
    "things.json": lambda: SAVED_THINGS,
    "board.txt": lambda: "squares: 30\n4 14\n25 6\n",
}
IN_REACH = """keys => keys.flatMap((key) => {
  const box = key.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return document.elementFromPoint(x, y) === key ? [{ pick: key.dataset.pick, x, y }] : [];
})"""


def any_of(locator, pick):
    return locator.nth(pick.randrange(locator.count() or 1))


def centre(element):
    """Scroll to it, and let that end: a menu closes if the page scrolls under it."""
    element.evaluate("element => element.scrollIntoView({block: 'center'})")
    element.page.wait_for_timeout(100)


def click(selector):
    def use(control, pick):
        part = any_of(control.locator(selector), pick)
        name = part.get_attribute("aria-label") or part.text_content()
        part.click()
        return name

    return use


def slide(control, pick):
    if pick.random() < 0.3:
        key = pick.choice(["ArrowRight", "ArrowLeft", "Home", "End"])
        control.get_by_role("slider").press(key)
        return key
    thumb = control.get_by_test_id("stSliderThumbValue")
    centre(thumb)
    box, mouse = thumb.bounding_box(), control.page.mouse
    if box is None:
        raise LookupError("The slider has gone.")
    x, y, by = box["x"] + box["width"] / 2, box["y"] + box["height"] + 6, pick.randint(-90, 90)
    mouse.move(x, y)
    mouse.down()
    mouse.move(max(1, x + by), y, steps=2)
    mouse.up()
    return f"by {by} px"


def drag(control, pick):
    """From one square to another, of those that nothing lies over."""
    centre(control)
    free = control.locator("[data-pick]").evaluate_all(IN_REACH)
    if len(free) < 2:
        raise LookupError("The board has gone.")
    start, end = pick.sample(free, 2)
    mouse = control.page.mouse
    mouse.move(start["x"], start["y"])
    mouse.down()
    mouse.move(end["x"], end["y"], steps=3)
    mouse.up()
    return f"{start['pick']} to {end['pick']}"


def choose(control, pick):
    centre(control)
    control.get_by_role("combobox").click()
    options = control.page.get_by_role("option")
    options.first.wait_for()
    option = options.nth(pick.randrange(min(options.count(), 7)))
    name = option.text_content()
    option.click()
    return name


def type_a_number(control, pick):
    box = control.locator("input")
    least, most = int(box.get_attribute("min")), int(box.get_attribute("max"))
    number = pick.randint(least, min(most, 60))
    box.fill(str(number))
    box.press("Enter")
    return number


def type_text(control, pick):
    box, text = control.locator("input, textarea"), pick.choice(TYPED)
    box.fill(text)
    box.blur()
    return text


def type_a_date(control, pick):
    digits = pick.choice(["20240601", "20250321", "20251231"])
    control.get_by_role("spinbutton").first.click()
    control.page.keyboard.type(digits)
    control.page.keyboard.press("Escape")
    control.page.locator("h1").click()
    return digits


def upload(control, pick):
    name = pick.choice(list(FILES))
    file = {"name": name, "mimeType": "text/csv", "buffer": FILES[name]().encode()}
    control.locator("input[type=file]").set_input_files(file)
    control.page.wait_for_timeout(600)
    return name


def edit_a_cell(control, pick):
    number = pick.randint(2, 59)
    type_in_top_row(control, 0.8, str(number))
    return number


def download(control, pick):
    with control.page.expect_download() as saved:
        control.get_by_role("button").click()
    assert saved.value.path().stat().st_size
    return saved.value.suggested_filename


PICTURE = f".picture:has({KEYS})"
# Each kind of control, how to use it, and how often beside the others.
USES = {
    PICTURE: (click(KEYS), 4),
    "[data-drags]": (drag, 3),
    ".stSlider": (slide, 3),
    ".stButtonGroup": (click("button:not([aria-label^=Help])"), 2),
    ".stCheckbox": (click("label"), 2),
    ".stSelectbox": (choose, 2),
    ".stNumberInput": (type_a_number, 1),
    ".stTextInput, .stTextArea": (type_text, 2),
    ".stDateInput": (type_a_date, 1),
    ".stFileUploader": (upload, 2),
    ".stDataFrame": (edit_a_cell, 2),
    ":is(.stButton, .stFormSubmitButton):has(button:enabled)": (click("button:visible"), 3),
    ".stExpander": (click("summary"), 1),
    ".things": (click("a"), 1),
    ".stDownloadButton:has(button:enabled)": (download, 0.3),
    ".stPageLink": (click("a"), 0.5),
}
