"""How long work reports its progress to whoever asked for it. The library itself shows none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Told the work done, the work in all, and what the work is.
Listener = Callable[[float, float, str], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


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
