"""Things as rows: each with its picture, its answer, and the link that opens it."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from analytics import InputError
from dashboard.listing import Summary
from dashboard.server.errors import OverBudgetError
from dashboard.server.storage import store
from dashboard.site.mine import listings
from dashboard.state import links
from dashboard.state.things import Thing
from dashboard.ui import html
from dashboard.ui.html import tag

VERBS = {"Rename": "edit", "Copy": "content_copy", "Delete": "delete"}  # With their icons.


def latest(things: Iterable[Thing]) -> Markup:
    return tag("ul", *(tag("li", _link(thing)) for thing in things), class_="things latest")


def with_buttons(things: Iterable[Thing]) -> Markup:
    rows = (tag("li", _link(thing), _buttons(thing)) for thing in things)
    return tag("ul", *rows, class_="things")


def pick(verb: str, thing: Thing) -> str:
    """The name of a button's key."""
    return f"{verb} {thing.id}"


def _link(thing: Thing) -> Markup:
    summary = _summary(thing)
    is_opened = summary.state.KEEPS.key == thing.kind  # A box is only looked at.
    said = tag("b", thing.name), tag("span", summary.answer), html.note(summary.about)
    return tag(
        "a",
        tag("span", summary.picture, class_="miniature", aria_hidden="true"),
        tag("span", *said, class_="about"),
        href=links.to_thing(summary.route, summary.state, thing.id if is_opened else None),
        data_within="",
    )


def _buttons(thing: Thing) -> Markup:
    buttons = (
        html.button(
            pick(verb, thing),
            f"{verb} {thing.name}",
            tag("i", icon, aria_hidden="true"),
            tag("span", verb),
        )
        for verb, icon in VERBS.items()
    )
    return tag("div", *buttons, class_="buttons")


def _summary(thing: Thing) -> Summary:
    try:
        return _worked_out(thing.kind, tuple(thing.values.items()), store().stamp)
    except (InputError, OverBudgetError):
        route = listings.LISTINGS[thing.kind].route
        state = listings.state_of(thing, links.Reading())
        return Summary(Markup(), "No answer here; open it", "", route, state)


@lru_cache(maxsize=256)
def _worked_out(kind: str, values: tuple[tuple[str, str], ...], stamp: object) -> Summary:
    listing = listings.LISTINGS[kind]
    return listing.summary(links.read(listing.state, dict(values), links.Reading()))
