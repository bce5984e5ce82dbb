"""numba's kernels are compiled once, in a worker. Every process then loads them from disk."""

import threading
from contextlib import suppress
from functools import cache

from dashboard.server import pool
from dashboard.server.errors import BusyError

COMPILING = "Getting the search ready. It can take a minute, and happens once."


def compile_all() -> None:
    from analytics import snakes
    from analytics.shop.search.engine import warm_up
    from analytics.snakes import exact, maps

    warm_up()
    snakes.simulate(snakes.Game(), 1)
    crowded = snakes.Game(rules=snakes.Rules(knock_off=True), players=3)
    maps.token_after(crowded, 1, exact.Effort(work=1e6))


@cache
def wait() -> None:
    """Call this before a search, which would else compile its kernels wherever it ran."""
    pool.run_task(compile_all, seconds=None, what=COMPILING)  # A slow host takes minutes.


@cache
def begin() -> None:
    """Compile ahead of the first search. If that fails, the search itself tries again."""

    def compile_ahead() -> None:
        with suppress(BusyError), pool.visitor():
            wait()

    threading.Thread(target=compile_ahead, daemon=True).start()
