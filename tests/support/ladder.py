"""A club's ladder, used as an organiser would."""

from tests.support.browser import settle, tap

ROUTE = "openings-players"


def add_players(page, *names):
    for name in names:
        page.get_by_role("textbox", name="New player").fill(name)
        tap(page, "Add player")


def picked(page):
    return page.locator('.roster [aria-pressed="true"]').all_inner_texts()


def pick(page, *names):
    for name in [*picked(page), *names]:
        tap(page, f"Pick {name}")


def enter(page, one, other, result):
    """The result is the label of its key."""
    pick(page, one, other)
    tap(page, result)


def unfold(page, title):
    fold = page.locator("details").filter(has=page.get_by_text(title, exact=True))
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
        settle(page)


def tap_pieces(page, pieces):
    for piece in pieces.split():
        page.locator(f'.bank [data-pick="{piece}"]').click()
    settle(page)


def latest(page):
    return page.locator(".st-key-picture-games .games b").all_inner_texts()


def standings(page):
    return page.locator(".st-key-picture-ranking tbody tr").all_inner_texts()


def shared_link(page):
    query = page.locator(".stMain [data-share]").first.get_attribute("data-share")
    return f"{page.url.partition('?')[0]}?{query}"
