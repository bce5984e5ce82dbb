"""The sets of games that the Homeworlds pages can look at."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from analytics.errors import quoted
from analytics.openings import reading, stored
from analytics.openings.dataset import Dataset
from analytics.openings.league import League, simulate_league
from dashboard.openings.state.cells_in_links import read_cells
from dashboard.server import budget
from dashboard.server.budget import remembered
from dashboard.server.storage import store

BUILT_IN, LEAGUE, TABLE = "bga", "league", "table"
UPLOAD = "upload-"
MOST_BYTES = 5_000_000
MOST_GAMES = 50_000


@dataclass(frozen=True)
class Source:
    """`key` names it in a link."""

    key: str
    label: str
    load: Callable[[], Dataset]
    caveat: str = ""


def on_this_server() -> list[Source]:
    imported = (
        Source(
            f"{name}-{fingerprint[:6]}",
            quoted(name, longest=stored.LONGEST_NAME),
            partial(_imported, name, fingerprint),
        )
        for name, fingerprint in stored.imported(store()).items()
    )
    return [
        Source(BUILT_IN, "BoardGameArena, compiled by Babamots", partial(_built_in, store().stamp)),
        Source(LEAGUE, "a simulated league", lambda: league().dataset),
        *imported,
    ]


def uploaded(name: str, content: bytes) -> Source:
    with budget.turn():
        games = reading.parse(content, name, MOST_BYTES, MOST_GAMES)
    return Source(f"{UPLOAD}{games.fingerprint[:6]}", f"your file {quoted(name)}", lambda: games)


def carried(cells: str, *, stands_in: bool) -> Source:
    """The totals in a link. They may stand in for games that this server does not have."""
    games = _read_cells(cells)
    lacks = (
        "The link’s games are not on this server, so these are its totals for each pair, without "
        "players, colours or dates."
    )
    return Source(TABLE, "the table in this link", lambda: games, lacks if stands_in else "")


@remembered(1)
def league() -> League:
    return simulate_league()


narrowed = remembered(8)(Dataset.narrowed)
_read_cells = lru_cache(maxsize=32)(read_cells)


@remembered(1)
def _built_in(stamp: object) -> Dataset:
    return stored.built_in(store())


@remembered(3)
def _imported(name: str, fingerprint: str) -> Dataset:
    return stored.dataset(store(), name)
