"""The process that does the server's background work: `build PATH`, or `compile`.

Its standard input is a pipe that the server holds open and never writes to. However the server
ends, the pipe closes, and this process ends too.
"""

import os
import sys
import threading


def compile_kernels() -> None:
    """Fill numba's cache on disk, from which the dashboard then loads quickly."""
    from analytics import snakes
    from analytics.shop.search.engine import warm_up
    from analytics.snakes import exact, maps

    snakes.simulate(snakes.Game(), 1)
    crowded = snakes.Game(rules=snakes.Rules(knock_off=True), players=3)
    maps.token_after(crowded, 1, exact.Effort(work=1e6))
    warm_up()


def _build(path: str) -> None:
    from analytics import catalogue
    from dashboard.server.housekeeping import economise
    from db import Store, StoreError

    economise()
    try:
        catalogue.build(Store.find(path))
    except StoreError as error:
        sys.exit(error.in_full())


def _end_with_server() -> None:
    # On Windows, a read that waits on standard input itself can hang the loading of libraries.
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())

    def watch() -> None:
        os.read(pipe, 1)
        os._exit(1)  # A write that is under way leaves the store whole.

    threading.Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    _end_with_server()
    if sys.argv[1] == "build":
        _build(sys.argv[2])
    else:
        compile_kernels()
