"""When a long search is to stop: at its time limit, or on Ctrl-C."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

BETWEEN_LOOKS = 0.05  # Seconds, while a search runs on other threads.


class Deadline:
    """Starts the clock. With no `seconds`, only Ctrl-C ends it."""

    def __init__(self, seconds: float | None) -> None:
        self._began = time.perf_counter()
        self._seconds = seconds or math.inf
        self._is_interrupted = False

    @property
    def spent(self) -> float:
        return time.perf_counter() - self._began

    @property
    def has_a_limit(self) -> bool:
        return self._seconds < math.inf

    def is_over(self) -> bool:
        return self._is_interrupted or self.spent > self._seconds

    @contextmanager
    def ended_by_ctrl_c(self) -> Iterator[None]:
        """Inside, Ctrl-C ends the time and raises nothing. Only the main thread hears it."""
        if threading.current_thread() is not threading.main_thread():
            yield
            return
        usual = signal.signal(signal.SIGINT, self._interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)

    def _interrupt(self, *_: object) -> None:
        self._is_interrupted = True


def stopped_by_ctrl_c(search: Callable[[], T], stop: Callable[[], None]) -> T:
    """What the search gives. A kernel hears no signal, so it runs on a thread while this waits."""
    with ThreadPoolExecutor(1) as pool:
        try:
            running = pool.submit(search)
            while not running.done():
                wait([running], timeout=BETWEEN_LOOKS)  # On Windows, an endless wait is deaf too.
        except BaseException:
            stop()
            raise
    return running.result()
