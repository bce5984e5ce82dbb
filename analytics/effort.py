"""Lets whoever asked for long work pause it or stop it. The library by itself does neither."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_watcher: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)


def checkpoint() -> None:
    """Long work calls this every few hundredths of a second. The watcher may wait, or raise.

    So call it with no lock held, and with all that other work shares in a state fit for use.
    """
    if watcher := _watcher.get():
        watcher()


@contextmanager
def watched_by(watcher: Callable[[], None]) -> Iterator[None]:
    """Have this thread's checkpoints call `watcher`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
