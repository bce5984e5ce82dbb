"""/shop-matrices: what clue does each guess get?"""

from functools import partial

import streamlit as st

from analytics.shop.rules import SMALL_LEVELS
from dashboard.pictures import on_page
from dashboard.shop.figures import matrix, tables
from dashboard.shop.pages import kit_controls
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.matrices import Matrices
from dashboard.state import controls, keys
from dashboard.state.actions import Keys
from dashboard.state.links import setting
from dashboard.ui import html, page, words


def show(state: Matrices) -> None:
    kit_controls.game_and_level(state.level, SMALL_LEVELS)
    left, right = st.columns([3, 2], gap="large")
    with left:
        parts = range(state.game.colours**2)
        zooms = {str(part): partial(Matrices.zoomed_in, part=part) for part in parts}
        keys.picture("matrix", matrix.to_tap(state), Keys(zooms, lambda state: state.in_view))
        out = keys.Button("Zoom out", Matrices.zoomed_out if state.guess else None, "zoom_out")
        with st.container(horizontal=True):
            keys.row("zoom", out, rests_on=lambda state: state.level)
            on_page.save({"Full-size matrix": partial(matrix.full_size, state)})
    with right:
        counts = {name: words.capital(things) for name, things in state.counted.items()}
        controls.segments("Shade by the number of", counts, state.matrix, setting("matrix"))
        _numbering(state.kit)


def _numbering(kit: Kit) -> None:
    base = kit.game.colours
    place = kit.edition.place
    heading = html.section(
        "Why it repeats",
        f"Give the colours the digits 0 to {base - 1}. Each {kit.edition.code} is then a number "
        f"in base {base}, and that number is its row and its column in this lookup matrix.",
    )
    moral = html.paragraph(
        f"So the first {place} cuts the matrix into {base} × {base} blocks, the second cuts each "
        f"block again, and so on. On a diagonal, guess and secret agree about that {place}."
    )
    page.show(html.stack(heading, tables.numbering(kit), moral))
