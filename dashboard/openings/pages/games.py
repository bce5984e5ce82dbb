"""/openings-games: what do my own games say?"""

from dataclasses import replace
from functools import lru_cache, partial

import streamlit as st

from analytics.errors import InputError, abridged, quoted
from analytics.openings import reading
from analytics.openings.colours import has_colours
from analytics.openings.counts import CELLS
from analytics.openings.dataset import Dataset, by_reason
from analytics.openings.homeworld import colours, colours_in_words
from analytics.openings.skill import can_weigh
from dashboard.openings.answers.sentences import MOST_NOTES
from dashboard.openings.answers.study import Study
from dashboard.openings.pages import choice_controls, explorer, skill_view
from dashboard.openings.state import sources
from dashboard.openings.state.cells_in_links import write_cells
from dashboard.openings.state.choices import OwnGames
from dashboard.site.navigation import page_at
from dashboard.state import controls, links, messages, session
from dashboard.ui import html, page

MOST_LISTED = 300

_has_colours = lru_cache(maxsize=4)(has_colours)


def show(state: OwnGames) -> None:
    left, right = st.columns([3, 4], gap="large")
    with left:
        controls.upload(
            "A table of games or of counts, or SuperDuperGames transcripts (one, or a zip). Only "
            "you see it.",
            _with_upload,
        )
        page.download("Template", lambda: reading.TEMPLATE, "games.csv")
        choice_controls.games(state)
        choice_controls.model_and_undo(state)
        study = Study.of(state)
        _report(study)
    with right:
        if can_weigh(study.games):
            with messages.refusals_here():
                skill_view.show(study)
        explorer.show(study, then=_colours(study))
        named = replace(state, data=state.data or study.source.key)
        st.page_link(
            page_at("openings"),
            label="Heatmaps, priors and colours for these games",
            icon=":material/arrow_forward:",
            query_params=links.signed(links.shown(named)),
        )


def _colours(study: Study) -> str:
    if not _has_colours(study.games):
        return ""
    home = study.colours.homeworld(study.advice.first)
    return f"With colours, build **{home}**: {colours_in_words(colours(home))}."


def _with_upload(state: OwnGames, name: str, content: bytes) -> OwnGames:
    try:
        source = sources.uploaded(name, content)
    except InputError as error:
        raise InputError(f"Your file {quoted(name)} was not used. {error}") from None
    session.screen().visit.keep_file(source.key, source)
    return state.with_upload(source.key)


def _report(study: Study) -> None:
    games = study.games
    if games.skipped:
        rows = (
            (reason.capitalize(), f"{n:,}", where) for reason, n, where in by_reason(games.skipped)
        )
        page.show(html.table(("Skipped", "Games", "Where"), rows))
    if len(abridged(games.notes, MOST_NOTES)) < len(games.notes):
        page.show(html.table(("Notes on your file",), zip(abridged(games.notes, MOST_LISTED))))
    if study.source is study.state.upload:
        page.show(
            html.note(
                "A link carries the totals for each pair, but not players, colours or dates. To "
                "share those, send your file, or this download."
            )
        )
        page.download("These games", partial(reading.write_games, games), "my-games.csv")
    inside = page.fold("Edit the totals by hand", "totals")
    if inside.open or controls.has_draft("totals"):
        with inside:
            if study.source.key == sources.LEAGUE:
                st.caption("These games are simulated. Any row that you leave still counts them.")
            _editor(games)


def _editor(games: Dataset) -> None:
    counts = games.counts
    table = CELLS.to_frame(index=False).assign(games=counts.games.ravel(), wins=counts.wins.ravel())
    key = controls.draft_key("totals", write_cells(counts))
    with st.form("totals", border=False):
        st.caption(
            "What you type is used and kept only once you tap “Use these totals”. Until then, a "
            "change of games, filters or page can erase it."
        )
        st.data_editor(
            table,
            key=key,
            hide_index=True,
            disabled=["first", "second"],
            column_config={
                "first": "First",
                "second": "Second",
                # With a range or a step, the grid would drop a bad value and say nothing.
                "games": st.column_config.NumberColumn("Games"),
                "wins": st.column_config.NumberColumn("First won", help="A draw is half a win."),
            },
        )
        controls.submit(
            "Use these totals",
            [key],
            lambda state, values: state.with_totals(controls.edited(table, values[0])),
        )
