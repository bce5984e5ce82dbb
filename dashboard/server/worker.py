"""What a worker of the pool does. It yields to the server, and ends with it."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading

import psutil

MOST_BYTES = 500_000_000  # Resident, with the libraries that it shares.
TOO_LARGE = 75  # The exit status for passing that.
NICENESS = 4  # Light work goes first, but cannot starve this.
PAUSE = 0.05  # Seconds between looks at its memory.


def begin() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Compiled code would never run a handler.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def call(pickled: bytes) -> bytes:
    threading.Thread(target=_watch, daemon=True).start()
    return pickle.dumps(pickle.loads(pickled)())


def _watch() -> None:
    server, this = multiprocessing.parent_process(), psutil.Process()
    assert server
    while server.is_alive() and this.memory_info().rss < MOST_BYTES:
        server.join(PAUSE)
    os._exit(TOO_LARGE)
