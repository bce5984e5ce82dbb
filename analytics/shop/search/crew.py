"""The threads of a whole game's search. One with no task left helps another with its own.

Each reply to a first guess is a task. One thread takes all of a rival first guess's replies in
turn. Trees are written out in compiled code, so a thread seldom holds Python's lock.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import numpy as np

from analytics.arrays import Ints
from analytics.shop.search.stopping import BETWEEN_LOOKS
from analytics.shop.search.workspace import StoppedError

Task = Callable[[], None]
Chain = Sequence[Task]  # Tasks that one thread does in turn, since each builds on the last.
Help = Callable[[Ints], object]  # Joins a search, until the one flag that it is given is set.


@dataclass(eq=False)
class _Request:
    help: Help
    is_over: Ints = field(default_factory=lambda: np.zeros(1, np.int64))
    helpers: set[int] = field(default_factory=set)


class Crew:
    """Use it in a `with`, whose end waits for the threads.

    Args:
        threads: How many.
        stop: Ends every task that is running.
    """

    def __init__(self, threads: int, stop: Callable[[], None]) -> None:
        self._threads = threads
        self._stop = stop
        self._pool = ThreadPoolExecutor(threads)
        self._changed = threading.Condition()
        self._requests: list[_Request] = []
        self._tasks_left = 0
        self._is_dismissed = False

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        with self._changed:
            self._is_dismissed = True
            self._changed.notify_all()
        self._pool.shutdown(cancel_futures=True)

    def run(self, chains: Sequence[Chain], look: Callable[[int, int], None]) -> None:
        """Do the chains, in order. `look` is often told the tasks done and in all; it may raise."""
        total = self._tasks_left = sum(map(len, chains))
        running = {self._pool.submit(self._do, chain) for chain in chains}
        running |= {self._pool.submit(self._help) for _ in range(self._threads - 1)}
        while running:
            done, running = wait(running, timeout=BETWEEN_LOOKS)
            for future in done:
                future.result()
            look(total - self._tasks_left, total)

    @contextmanager
    def helped_by(self, help: Help) -> Iterator[None]:
        """For a task: while it is inside, each idle thread may call `help` once."""
        request = _Request(help)
        with self._changed:
            self._requests.append(request)
            self._changed.notify_all()
        try:
            yield
        finally:
            request.is_over[0] = True
            with self._changed:
                self._requests.remove(request)

    def _do(self, chain: Chain) -> None:
        for task in chain:
            if self._is_dismissed:
                return
            task()
            with self._changed:
                self._tasks_left -= 1
                self._changed.notify_all()

    def _help(self) -> None:
        while request := self._next_request():
            with suppress(StoppedError):
                request.help(request.is_over)

    def _next_request(self) -> _Request | None:
        """Waits for one that this thread has not yet answered; None once the tasks are done."""
        thread = threading.get_ident()
        with self._changed:
            while self._tasks_left and not self._is_dismissed:
                if fresh := [each for each in self._requests if thread not in each.helpers]:
                    request = min(fresh, key=lambda each: len(each.helpers))
                    request.helpers.add(thread)
                    return request
                self._changed.wait()
        return None
