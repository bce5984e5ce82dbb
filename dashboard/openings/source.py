"""Which games the Homeworlds pages look at, and the filters on them.

An upload stays in its visitor's session. A link names its dataset and also carries the 36 cells, so
that it shows the same on a server that has never seen those games.
"""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from analytics.errors import InputError, quoted
from analytics.openings import stored
from analytics.openings.dataset import MIN_TURNS as USUAL_MIN_TURNS
from analytics.openings.dataset import Dataset
from analytics.openings.league import League, simulate_league
from dashboard import links
from dashboard.budget import remembered
from dashboard.openings.cells_in_links import read_cells, write_cells
from dashboard.storage import store
from dashboard.ui import controls, page

BUILT_IN, LEAGUE, TABLE = "bga", "league", "table"
MOST_LISTED_PLAYERS = 2_000


def _read_date(text: str) -> datetime.date | None:
    try:
        return datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date such as 2024-03-21.") from None


DATA = links.text("data")
CELLS = links.text("cells")
MIN_TURNS = links.whole("min-turns", USUAL_MIN_TURNS, 0, 100)
SINCE = links.Param("since", None, _read_date)
UNTIL = links.Param("until", None, _read_date)
PLAYER = links.text("player")
FILTERS = (MIN_TURNS, SINCE, UNTIL, PLAYER)
PARAMS = (DATA, *FILTERS, CELLS)


@dataclass(frozen=True)
class Source:
    key: str
    label: str
    load: Callable[[], Dataset]
    caveat: str = ""

    def games(self) -> Dataset:
        """The games that pass the filters."""
        whole = self.load()
        dates = (SINCE.get(), UNTIL.get()) if whole.has("date") else (None, None)
        player = PLAYER.get() if whole.has("first_player") else ""
        return _narrowed(whole, MIN_TURNS.get(), *dates, player)


def current(default: str) -> Source:
    """The link's dataset; else the cells that it carries; else the page's default."""
    offered, key = _offered(), DATA.get() or (TABLE if CELLS.get() else default)
    if key not in offered:
        if carried := links.parsed(CELLS, _carried):
            lacks = (
                "The link’s games are not on this server, so these are its totals for each pair, "
                "without players, colours or dates."
            )
            return Source(TABLE, "the table in this link", lambda: carried, lacks * (key != TABLE))
        links.discard(InputError("This server has no such games."), DATA)
    source = offered.get(key, offered[default])
    try:
        own = source.key not in (BUILT_IN, LEAGUE)
        CELLS.fill(write_cells(source.games().counts) if own else "")
    except InputError:  # The filters leave nothing; the page will say so.
        CELLS.fill("")
    return source


def choose(key: str) -> None:
    for param in PARAMS:
        param.reset()
    DATA.set(key)


def take_upload(name: str, games: Dataset) -> None:
    key = f"upload-{games.fingerprint[:6]}"
    st.session_state["own-games"] = Source(key, f"your file {quoted(name)}", lambda: games)
    choose(key)


def take_table(games: Dataset) -> None:
    choose(TABLE)
    CELLS.set(write_cells(games.counts))


def show_controls(source: Source) -> None:
    labels = {key: each.label for key, each in (_offered() | {source.key: source}).items()}
    controls.menu("Games", labels, **controls.tied("data", source.key, choose))
    whole = source.load()
    if any(map(whole.has, ("turns", "date", "first_player"))):
        filtered = any(param.get() != param.default for param in FILTERS)
        if (inside := page.fold("Filter the games", "filters", expanded=filtered)).open:
            with inside:
                _filters(whole)


def _filters(whole: Dataset) -> None:
    if whole.has("turns"):
        st.slider("At least this many turns each", 0, 100, **controls.linked(MIN_TURNS))
    if whole.has("date"):
        with st.container(horizontal=True):
            for label, param in (("From", SINCE), ("Until", UNTIL)):
                ends = datetime.date.min, datetime.date.max
                st.date_input(label, None, *ends, format="YYYY-MM-DD", **controls.linked(param))
    if len(whole.players) > MOST_LISTED_PLAYERS:
        st.text_input("Only this player’s games", max_chars=100, **controls.linked(PLAYER))
    elif whole.players:
        names = list(dict.fromkeys(["", *whole.players, PLAYER.get()]))
        st.selectbox(
            "Player", names, format_func=lambda name: name or "Everyone", **controls.linked(PLAYER)
        )


@remembered(1)
def league() -> League:
    return simulate_league()


def _offered() -> dict[str, Source]:
    sources = [
        Source(BUILT_IN, "BoardGameArena, compiled by Babamots", partial(_built_in, store().stamp)),
        Source(LEAGUE, "a simulated league", lambda: league().dataset),
        *(
            Source(
                f"{name}-{mark[:6]}",
                quoted(name, longest=stored.LONGEST_NAME),
                partial(_imported, name, mark),
            )
            for name, mark in stored.imported(store()).items()
        ),
        *filter(None, [st.session_state.get("own-games")]),
    ]
    return {source.key: source for source in sources}


_carried = remembered(32)(read_cells)
_narrowed = remembered(8)(Dataset.narrowed)


@remembered(1)
def _built_in(stamp: object) -> Dataset:
    return stored.built_in(store())


@remembered(3)
def _imported(name: str, fingerprint: str) -> Dataset:
    return stored.dataset(store(), name)
