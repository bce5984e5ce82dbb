"""The sets of games that the Homeworlds pages can look at."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache, partial

from analytics.errors import InputError
from analytics.files.habits import Reading
from analytics.openings import reading, season, stored
from analytics.openings.dataset import Dataset
from analytics.openings.league import League, simulate_league
from analytics.phrases import quoted
from dashboard.openings.state.beliefs import MOST_LIGHT_ROWS, MOST_SENT_ROWS
from dashboard.openings.state.cells_in_links import read_cells
from dashboard.openings.state.uploads import Upload
from dashboard.server import pool
from dashboard.server.cache import cached
from dashboard.server.storage import store

# The keys of sources in a link.
BUILT_IN = "bga"
LEAGUE = "league"
TABLE = "table"
NO_GAMES = "none"
UPLOAD = "upload-"  # And then a fingerprint.

MOST_UPLOADED_BYTES = 5_000_000
MOST_UPLOADED_GAMES = 50_000
NO_CELLS = "none"  # In place of a link's totals, when its filters leave no games.
NOT_HERE = "The link’s games are not on this server as they were."
GONE = (
    "The upload is gone, since a reload or a link does not keep it: if it is yours, upload it "
    "again."
)
ONLY_TOTALS = "These are its totals for each pair, without players, colours or dates."
NO_TOTALS = "Its filters left no games to use."
TOO_MANY = (
    f"Together they are more than the limit of {MOST_UPLOADED_GAMES:,} games; the command "
    "“tabletop-odds openings import --add” takes more."
)
GET_MORE = (
    "For colours and players, upload games on “Your own games”, or get public ones with the "
    "command “tabletop-odds openings fetch sdg”."
)


@dataclass(frozen=True)
class Source:
    """`key` names it in a link. An imported dataset also has its `name` in the store.

    Public games have a `credit`. An upload that no longer `is_held` cannot be loaded.
    """

    key: str
    label: str
    load: Callable[[], Dataset]
    caveat: str = ""
    name: str = ""
    credit: str = ""
    is_held: Callable[[], bool] = lambda: True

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


def uploaded(name: str, content: bytes, read_as: Reading | None = None) -> Source:
    """Raises InputError if the file is too large, or holds no games that we can read."""
    limits = MOST_UPLOADED_BYTES, MOST_UPLOADED_GAMES
    games = pool.run(reading.parse, content, name, *limits, read_as)
    return _visitors(games, f"your file {quoted(name)}")


def pasted(text: str, read_as: Reading | None = None) -> Source:
    """Raises InputError if the text holds no games that we can read."""
    if not text.strip():
        raise InputError("The box is empty: paste a game’s log into it first.")
    source = uploaded("pasted text", text.encode(errors="replace"), read_as)
    return replace(source, label="what you pasted")


def joined(held: Source, more: Source, even_so: bool = False) -> Source:
    """The visitor's games, with those that they lack of some more.

    Raises InputError if they are too many together, or if it cannot be told which are new.
    """
    both = held.load(), more.load()
    singly = sum(each.games for each in both)  # They are compared a game to a row.
    if singly > 2 * MOST_UPLOADED_GAMES and not any(map(season.has_counts, both)):
        raise InputError(TOO_MANY)
    games = pool.run_if(singly > MOST_LIGHT_ROWS, season.merged, *both, even_so)
    if len(games.rows) > MOST_UPLOADED_GAMES:
        raise InputError(TOO_MANY)
    return _visitors(games, "the games that you gave")


def _visitors(games: Dataset, label: str) -> Source:
    upload = Upload(games)
    return Source(f"{UPLOAD}{games.fingerprint[:6]}", label, upload.load, is_held=upload.is_held)


def as_csv(source: Source) -> str:
    """For a download. Its button holds the source, since games held there could not be let go."""
    games = source.load()
    return pool.run_if(len(games.rows) > MOST_LIGHT_ROWS, reading.write_games, games)


def carried(cells: str, key: str, loss: str = NOT_HERE) -> Source:
    """The totals in a link. They may stand in for the games of `key`, which this server lacks.

    `loss` says why it lacks them. Raises InputError if the totals cannot be read.
    """
    label = "the table in this link"
    if cells == NO_CELLS and key != TABLE:
        return Source(TABLE, label, partial(_refuse, f"{loss} {NO_TOTALS}"))
    games = _read_cells(cells)
    return Source(TABLE, label, lambda: games, "" if key == TABLE else f"{loss} {ONLY_TOTALS}")


def _refuse(cause: str) -> Dataset:
    raise InputError(cause)


NONE_YET = Source(NO_GAMES, "none yet", partial(_refuse, "You have given no games yet."))


@cached
def league() -> League:
    return simulate_league()


@cached
def narrowed(
    games: Dataset, turns: int, since: date | None, until: date | None, player: str
) -> Dataset:
    with pool.alone_if(len(games.rows) > MOST_SENT_ROWS):
        return games.narrowed(turns, since, until, player)


_read_cells = lru_cache(maxsize=32)(read_cells)


@cached
def _built_in(stamp: object) -> Dataset:
    return stored.built_in(store())


@cached
def _imported(kept: stored.Kept) -> Dataset:
    with pool.alone_if(kept.games > MOST_SENT_ROWS):
        return stored.dataset(store(), kept.name)
