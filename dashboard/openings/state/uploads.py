"""Visitors' own games. All sessions' share one limit, so any may have to be let go."""

import threading
import weakref

import cachetools

from analytics.errors import InputError
from analytics.openings.dataset import Dataset
from dashboard.server.cache import pickled_size

LET_GO = "The server ran short of memory and let your upload go; upload it again."
MOST_BYTES = 60_000_000

_held = cachetools.LRUCache["weakref.ref[Upload]", Dataset](MOST_BYTES, getsizeof=pickled_size)
_lock = threading.Lock()


class Upload:
    """The one way to some games, which are kept while there is room and this is held."""

    def __init__(self, games: Dataset) -> None:
        games.players  # noqa: B018  (They are kept with the games, so they must count too.)
        with _lock:
            for unwanted in [key for key in _held if key() is None]:
                del _held[unwanted]
            _held[weakref.ref(self)] = games

    def is_held(self) -> bool:
        with _lock:
            return weakref.ref(self) in _held

    def load(self) -> Dataset:
        with _lock:
            games = _held.get(weakref.ref(self))
        if games is None:
            raise InputError(LET_GO)
        return games
