"""Lets whoever asked for long work follow, pause or stop it. The library itself does none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Told the work done, the work in all, and what the work is.
Listener = Callable[[float, float, str], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_watcher: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)


class Interruption(Exception):
    """What a watcher raises. It says nothing of the input, so the work lets it pass unchanged."""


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


@contextmanager
def task(what: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with how much of the `total` is done. Tasks inside go unreported."""
    listener = _listener.get()

    def advance(done: float) -> None:
        if listener:
            listener(done, total, what)

    with reported_to(None):
        advance(0)
        yield advance
        advance(total)


@contextmanager
def reported_to(listener: Listener | None) -> Iterator[None]:
    """Have this thread's tasks tell `listener` how far they have come."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
