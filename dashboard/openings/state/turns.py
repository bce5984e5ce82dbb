"""Work on many games needs much memory, so it waits for its turn before it takes any."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from analytics.files.text import unpacked_size
from analytics.openings.dataset import Dataset
from dashboard.server.errors import BusyError

P = ParamSpec("P")
T = TypeVar("T")

MANY_ROWS = 10_000
LARGE_FILE = 300_000  # Bytes, unpacked.
MOST_LARGE_FILES = 8  # That wait or are being read. Each is in memory meanwhile.
TOO_MANY_FILES = "The server is busy with other visitors’ files; try again in a moment."

_large_files = threading.BoundedSemaphore(MOST_LARGE_FILES)


def for_rows(rows: int) -> AbstractContextManager[None]:
    return nullcontext() if rows > MANY_ROWS else nullcontext()


def if_many(work: Callable[Concatenate[Dataset, P], T]) -> Callable[Concatenate[Dataset, P], T]:
    @wraps(work)
    def in_turn(games: Dataset, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with for_rows(len(games.rows)):
            return work(games, *args, **kwargs)

    return in_turn


@contextmanager
def for_file(content: bytes) -> Iterator[None]:
    if len(content) <= LARGE_FILE and unpacked_size(content) <= LARGE_FILE:
        yield
        return
    if not _large_files.acquire(blocking=False):
        raise BusyError(TOO_MANY_FILES)
    try:
        with nullcontext():
            yield
    finally:
        _large_files.release()
