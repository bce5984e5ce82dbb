"""The twelve pieces to tap, and a homeworld as it is filled in."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from analytics.openings.homeworld import PIECES, piece_in_words
from dashboard.openings.figures import drawing
from dashboard.openings.state.choices import Choices
from dashboard.openings.state.pieces import GAP, Pieces
from dashboard.ui import html
from dashboard.ui.html import tag

CLEAR = "clear"
PLACES = ("star", "star", "ship")
PARTS = ("first star", "second star", "ship")
CHANGES = tuple(f"Change their {part}" for part in PARTS)
PROMPTS = {place: f"Tap their {part}" for place, part in enumerate(PARTS)}
ALL_IN = "Their homeworld: tap a piece of it to change it"


def draw(state: Choices) -> Markup:
    """For the opponent's homeworld."""
    place = state.next_place
    clear = html.button(
        CLEAR, "Clear their pieces", "Clear", disabled=None if state.against else ""
    )
    row = tag("div", *slots(state.against, place, CHANGES), clear, class_="slots")
    return with_bank(ALL_IN if place is None else PROMPTS[place], row)


def with_bank(prompt: str, *rows: Markup) -> Markup:
    """Each key's pick is its piece. A quick second tap counts, since two stars may be alike."""
    keys = (
        html.button(
            piece, f"{piece}: {piece_in_words(piece)}", drawing.piece(piece), data_repeats=""
        )
        for piece in PIECES
    )
    return tag(
        "div",
        tag("p", prompt, class_="said", aria_live="polite"),
        *rows,
        tag("div", *keys, class_="bank"),
        class_="their-pieces",
    )


def slots(taken: Pieces, next_place: int | None, picks: Sequence[str]) -> Iterator[Markup]:
    """A piece that is in can be tapped, and has that place's pick."""
    for place, pick in enumerate(picks):
        role = html.note(PLACES[place])
        if place < len(taken) and taken[place] != GAP:
            yield html.button(pick, pick, drawing.piece(taken[place]), role, class_="slot")
        else:
            yield tag("span", role, class_="slot next" if place == next_place else "slot")
