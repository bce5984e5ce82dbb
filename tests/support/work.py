"""Tasks for the pool's tests. A worker must be able to import them."""

import os
import time

from tests.support.processes import wait_for


def held(folder):
    """Leaves a file named for its process, and waits for one named `go`."""
    (folder / str(os.getpid())).touch()
    wait_for((folder / "go").exists)
    return os.getpid()


def hoard():
    kept = []
    for _ in range(100):
        kept.append(b"x" * 10_000_000)
        time.sleep(0.01)
    time.sleep(60)


def fail(error):
    raise error
