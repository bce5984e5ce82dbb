"""The games and wins for each pair of openings, to type in."""

import streamlit as st

from analytics.arrays import Floats
from analytics.openings.counts import CELLS, Counts
from analytics.openings.reading import writing
from dashboard.openings.state.cells_in_links import write_cells
from dashboard.state import controls
from dashboard.ui import html, page

DECIMALS = 6
WHOSE_WINS = "Wins are the opener’s, and a draw is half a win."
ONLY_A_DRAFT = (
    "What you type counts only once you tap “Use these totals”; until then, a change of games, "
    "filters or page can erase it. The totals then live in this page’s link, so copy that to keep "
    "them."
)


def show(counts: Counts | None) -> None:
    """With no counts, the table begins at zero."""
    inside = page.fold("Edit the totals by hand", "totals")
    if inside.open or controls.has_draft("totals"):
        with inside:
            _form(counts)


def _form(counts: Counts | None) -> None:
    table = CELLS.to_frame(index=False).assign(games="0", wins="0")
    if counts:
        table = table.assign(games=_written(counts.games), wins=_written(counts.wins))
    key = controls.draft_key("totals", counts and write_cells(counts))
    with st.form("totals", border=False):
        page.show(html.note(f"{WHOSE_WINS} {ONLY_A_DRAFT}"))
        st.data_editor(
            table,
            key=key,
            hide_index=True,
            disabled=["first", "second"],
            column_config={
                "first": st.column_config.TextColumn("Opening", width=55),
                "second": st.column_config.TextColumn("Reply", width=60),
                # A column of numbers would drop what it cannot read, such as 1,200, in silence.
                "games": st.column_config.TextColumn("Games", width=70, alignment="right"),
                "wins": st.column_config.TextColumn("Wins", width=80, alignment="right"),
            },
        )
        controls.submit(
            "Use these totals",
            [key],
            lambda state, values: state.with_totals(controls.edited(table, values[0])),
        )


def _written(numbers: Floats) -> list[str]:
    return [writing.number(round(each, DECIMALS)) for each in numbers.ravel()]
