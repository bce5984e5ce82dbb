"""The sets of games that the Homeworlds pages can look at."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial

from analytics.errors import InputError
from analytics.openings import reading, stored
from analytics.openings.dataset import Dataset
from analytics.openings.league import League, simulate_league
from analytics.phrases import quoted
from dashboard.openings.state import clubs
from dashboard.openings.state.beliefs import MOST_LIGHT_ROWS, MOST_SENT_ROWS
from dashboard.openings.state.cells_in_links import read_cells
from dashboard.server import pool
from dashboard.server.cache import cached
from dashboard.server.storage import store

# The keys of sources in a link.
BUILT_IN = "bga"
LEAGUE = "league"
TABLE = "table"
NO_GAMES = "none"

NO_CELLS = "none"  # In place of a link's totals, when its filters leave no games.
NOT_HERE = "The link’s games are not on this server as they were."
TOO_LARGE = "The club is too large for a link."
CUT = (
    "This link does not have its club: it was cut short, or the club is too large for a link. Ask "
    "its sender for the link again, or for the club’s file."
)
ONLY_TOTALS = "These are its totals for each pair, without players, colours or dates."
NO_TOTALS = "Its filters left no games with homeworlds."
GET_MORE = "Add your own games, or choose the simulated league under “Games”."


@dataclass(frozen=True)
class Source:
    """`key` names it in a link. An imported dataset also has its `name` in the store.

    Public games have a `credit`.
    """

    key: str
    label: str
    load: Callable[[], Dataset]
    caveat: str = ""
    name: str = ""
    credit: str = ""

    @property
    def credited(self) -> str:
        return f"{self.label}, {self.credit}" if self.credit else self.label


def on_this_server() -> list[Source]:
    """The games that every visitor may choose."""
    built_in = partial(_built_in, store().stamp)
    return [
        Source(BUILT_IN, "BoardGameArena", built_in, credit="compiled by Babamots"),
        Source(LEAGUE, "a simulated league", lambda: league().dataset),
        *map(_kept, stored.datasets(store())),
    ]


def _kept(kept: stored.Kept) -> Source:
    name = quoted(kept.name, longest=stored.LONGEST_NAME)
    return Source(
        f"{kept.name}-{kept.fingerprint[:6]}",
        name,
        partial(_imported, kept),
        name=kept.name,
        credit=kept.credit,
    )


def of_club(text: str) -> Source:
    return Source(clubs.key(text), "this club", lambda: clubs.unpacked(text).dataset)


def lost_club(key: str) -> Source:
    return Source(key, "the link’s club", partial(_refuse, CUT))


def as_csv(source: Source) -> str:
    """For a download. Its button holds the source, since games held there could not be let go."""
    games = source.load()
    return pool.run_if(len(games.rows) > MOST_LIGHT_ROWS, reading.write_games, games)


def carried(cells: str, key: str) -> Source:
    """The totals in a link. They may stand in for the games of `key`, which this server lacks.

    Raises InputError if the totals cannot be read.
    """
    label = "the table in this link"
    loss = TOO_LARGE if clubs.KEY.fullmatch(key) else NOT_HERE
    if cells == NO_CELLS and key != TABLE:
        return Source(TABLE, label, partial(_refuse, f"{loss} {NO_TOTALS}"))
    games = _read_cells(cells)
    return Source(TABLE, label, lambda: games, "" if key == TABLE else f"{loss} {ONLY_TOTALS}")


def _refuse(cause: str) -> Dataset:
    raise InputError(cause)


NONE_YET = Source(NO_GAMES, "a new club", partial(_refuse, "You have given no games yet."))


@cached
def league() -> League:
    return simulate_league()


@cached
def narrowed(
    games: Dataset, turns: int, since: date | None, until: date | None, player: str
) -> Dataset:
    with pool.alone_if(len(games.rows) > MOST_SENT_ROWS):
        return games.narrowed(turns, since, until, player)


with_openings = cached(Dataset.with_openings)
_read_cells = lru_cache(maxsize=32)(read_cells)


@cached
def _built_in(stamp: object) -> Dataset:
    return stored.built_in(store())


@cached
def _imported(kept: stored.Kept) -> Dataset:
    with pool.alone_if(kept.games > MOST_SENT_ROWS):
        return stored.dataset(store(), kept.name)
