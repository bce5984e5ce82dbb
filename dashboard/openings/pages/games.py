"""/openings-games: what do my own games say?"""

from functools import partial

import streamlit as st

from analytics.openings import reading
from analytics.openings.dataset import Dataset, by_reason
from analytics.phrases import abridged
from dashboard.openings.answers.sentences import MOST_NOTES
from dashboard.openings.answers.study import Study
from dashboard.openings.pages import choice_controls, explorer, own_games, skill_view, totals_editor
from dashboard.openings.state import sources
from dashboard.openings.state.choices import OwnGames
from dashboard.openings.state.chosen_games import ChosenGames
from dashboard.openings.state.sources import LEAGUE
from dashboard.state import actions, controls, keys, links, messages
from dashboard.state.session import page_at
from dashboard.ui import html, page, words

MOST_LISTED_NOTES = 300
WAYS_TO_BEGIN = (
    "**On BoardGameArena**, open a finished game’s log, copy it all, and paste it.",
    "**From a club**, keep a spreadsheet with a row for each game. The template has the columns.",
    "**With only totals**, type the games and wins for each pair of openings.",
)


def show(state: OwnGames) -> None:
    """The advice is on the left, so that on a phone its keys come straight after the answer."""
    left, right = st.columns([4, 3], gap="large")
    with right:
        own_games.show(state)
    if state.is_empty:
        with left:
            _ways_to_begin()
        with right:
            _template()
            labels = choice_controls.labels(state)
            controls.menu("Games", labels, state.source.key, OwnGames.with_data)
            totals_editor.show(None)
        return
    with left:
        choice_controls.seat_and_undo(state)
    with right:
        _download(state)
        choice_controls.games(state)
        choice_controls.model(state)
        study = Study.of(state)
        _left_out(study.games)
        if study.source.key != LEAGUE:  # Its totals, once edited, would pass for real ones.
            totals_editor.show(study.games.counts)
    with left:
        explorer.show(study)
    with right:
        if "skill" in state.models:
            with messages.refusals_here():
                skill_view.show(study)
        _onwards(study)


def _ways_to_begin() -> None:
    page.show(html.stack(*map(html.paragraph, WAYS_TO_BEGIN)))
    example = keys.Button("Try a simulated league", partial(OwnGames.with_data, key=LEAGUE))
    keys.row("begin", example, keys.undo_button(), rests_on=actions.nothing)


def _template() -> None:
    page.download("Spreadsheet template", lambda: reading.TEMPLATE, "games.csv")


def _download(state: OwnGames) -> None:
    with st.container(horizontal=True):
        _template()
        if state.source is not state.upload:
            return
        page.download("Download these games", partial(sources.as_csv, state.source), "my-games.csv")
    games = state.source.load()
    unread = sum(each.games for each in games.skipped)
    without = f", but not the {unread:,} that could not be read" if unread else ""
    page.show(
        html.note(
            f"The download has {words.counted(games.games, 'game')}, whatever the filters{without}."
            " Keep it: a reload loses your upload, and a link carries only each pair’s totals."
        )
    )


def _left_out(games: Dataset) -> None:
    if games.skipped:
        rows = (
            (words.capital(reason), f"{n:,}", where)
            for reason, n, where in by_reason(games.skipped)
        )
        page.show(html.table(("Why skipped", "Games", "Where"), rows))
    if len(abridged(games.notes, MOST_NOTES)) < len(games.notes):
        page.show(
            html.table(("Notes on your file",), zip(abridged(games.notes, MOST_LISTED_NOTES)))
        )


def _onwards(study: Study) -> None:
    texts = links.shown(study.state)
    _link("openings", "Heatmaps and more for these games", texts)
    if study.games.has("first_player"):
        shared = {name: text for name, text in texts.items() if name in links.names(ChosenGames)}
        _link("openings-players", "Who is strongest in these games", shared)


def _link(route: str, label: str, texts: links.Texts) -> None:
    icon = ":material/arrow_forward:"
    st.page_link(page_at(route), label=label, icon=icon, query_params=links.signed(texts))
