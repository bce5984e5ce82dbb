"""Keeps one visitor's heavy work from crowding out the rest."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

MOST_AT_ONCE = 3  # Heavy computations, which bounds the memory that they use together.
PATIENCE = 30  # Seconds to wait for a turn.

_turns = threading.BoundedSemaphore(MOST_AT_ONCE)
_mine = threading.local()


class BusyError(Exception):
    """No turn came in time. Nothing is wrong with the input, and trying again may well work."""


@contextmanager
def turn() -> Iterator[None]:
    """Wait for a turn at heavy work, unless this thread has one already."""
    if getattr(_mine, "has_turn", False):
        yield
        return
    if not _turns.acquire(timeout=PATIENCE):
        raise BusyError("The server is busy with other visitors; try again in a moment.")
    _mine.has_turn = True
    try:
        yield
    finally:
        _mine.has_turn = False
        _turns.release()


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For heavy work: it waits its turn, and its latest results are kept for every visitor."""

    def decorate(work: Callable[P, T]) -> Callable[P, T]:
        return cast(Callable[P, T], lru_cache(maxsize=most)(turn()(work)))

    return decorate
