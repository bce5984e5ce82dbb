"""/openings-games: what do my own games say?"""

from functools import partial

import pandas as pd
import streamlit as st

from analytics.errors import InputError
from analytics.openings import reading
from analytics.openings.colours import has_colours
from analytics.openings.counts import CELLS
from analytics.openings.dataset import Dataset, by_reason
from analytics.openings.homeworld import colours, colours_in_words
from analytics.openings.skill import can_weigh
from dashboard import budget, links, routes
from dashboard.openings import explorer, skill_view, source, study
from dashboard.openings.cells_in_links import write_cells
from dashboard.openings.study import Study
from dashboard.ui import html, page

MOST_BYTES = 5_000_000
MOST_GAMES = 50_000
PARAMS = (*study.PARAMS, *source.PARAMS)


def show() -> None:
    links.follow(*PARAMS)
    games = source.current(source.LEAGUE)
    page.question("What do my own games say?")
    left, right = st.columns([3, 4], gap="large")
    with left:
        _uploader()
        source.show_controls(games)
        study.model_control(games)
    found = Study.of(games)
    explorer.answer(found)
    with left:
        _report(found)
    with right:
        if can_weigh(found.games):
            with page.errors_shown(here=True):
                skill_view.show(found)
        explorer.tables(found)
        if has_colours(found.games):
            home = found.colours.homeworld(found.advice.first)
            page.say(f"With colours, build **{home}**: {colours_in_words(colours(home))}.")
        onward = links.values(*PARAMS, also={source.DATA.name: source.DATA.get() or games.key})
        st.page_link(
            routes.page_at("openings"),
            label="Heatmaps, priors and colours for these games",
            icon=":material/arrow_forward:",
            query_params=onward,
        )


def _uploader() -> None:
    def take() -> None:
        st.session_state["upload-error"], file = None, st.session_state["games-file"]
        if file is None:
            st.session_state.pop("own-games", None)
            source.choose("")
            return
        try:
            with budget.turn():
                games = reading.parse(file.getvalue(), file.name, MOST_BYTES, MOST_GAMES)
            source.take_upload(file.name, games)
        except InputError as error:
            st.session_state["upload-error"] = f"Your file was not used. {error}"

    st.file_uploader(
        "A table of games or of counts, or SuperDuperGames transcripts (one, or a zip). Only you "
        "see it.",
        key="games-file",
        on_change=take,
    )
    if st.session_state["games-file"] and (refusal := st.session_state.get("upload-error")):
        st.error(page.plain(refusal))
    page.download("Template", lambda: reading.TEMPLATE, "games.csv")


def _report(found: Study) -> None:
    games = found.games
    if games.skipped:
        rows = (
            (reason.capitalize(), f"{n:,}", where) for reason, n, where in by_reason(games.skipped)
        )
        page.show(html.table(("Skipped", "Games", "Where"), rows))
    for note in games.notes:
        page.say(note)
    if found.source.key.startswith("upload-"):
        page.show(
            html.note(
                "A link carries the totals for each pair, but not players, colours or dates. To "
                "share those, send your file, or this download."
            )
        )
        page.download("These games", partial(reading.write_games, games), "my-games.csv")
    if (inside := page.fold("Edit the totals by hand", "totals")).open:
        with inside:
            _editor(games)


def _editor(games: Dataset) -> None:
    counts = games.counts
    table = CELLS.to_frame(index=False).assign(games=counts.games.ravel(), wins=counts.wins.ravel())
    key = f"totals-{hash(write_cells(counts))}"
    with st.form("totals", border=False):
        st.data_editor(
            table,
            key=key,
            hide_index=True,
            disabled=["first", "second"],
            column_config={
                "first": "First",
                "second": "Second",
                "games": st.column_config.NumberColumn("Games", min_value=0, step=1, required=True),
                "wins": st.column_config.NumberColumn("First won", min_value=0, required=True),
            },
        )
        st.form_submit_button("Use these totals", on_click=_edited, args=[table, key])
    if refusal := st.session_state.pop("totals-error", None):
        st.warning(page.plain(refusal))


def _edited(table: pd.DataFrame, key: str) -> None:
    rows = table.to_dict("records")
    for index, changes in st.session_state[key]["edited_rows"].items():
        rows[index] |= changes
    try:
        source.take_table(
            reading.parse(
                pd.DataFrame(rows).to_csv(index=False, float_format="%.6f").encode(), "totals"
            )
        )
    except InputError as error:
        st.session_state["totals-error"] = f"Counting the header as line 1: {error}"
