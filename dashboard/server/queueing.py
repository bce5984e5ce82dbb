"""The order in which visitors' requests run: one at a time, and the lightest first.

Python runs one thread at a time in any case, and requests that took turns by the millisecond would
all end late. A request begins as light, and becomes middling and then heavy as it works. Within a
weight, the first to come goes first. A request gives way only at a checkpoint of the maths.
"""

import bisect
import itertools
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self

from analytics.effort import Interruption

LIGHT, MIDDLING, HEAVY = range(3)
SECONDS_TO_BECOME = (0.25, 1.5)  # Of work, after which a request is middling, and heavy.
MOST_OF_WEIGHT = {MIDDLING: 12, HEAVY: 4}  # Each holds its memory while it waits.
PATIENCE = 30  # Seconds to wait for a turn.
MOST_CPU_SECONDS = 30  # For all the work of one request.
STALLED = 0.25  # Seconds with no checkpoint, after which the next request may run too.
POLL = 0.05  # Seconds between a waiting request's looks at the queue and at its visitor.
CROWD = 4  # With more requests than this, each looks less often, or looking would slow the first.
QUIET = 0.005  # Seconds after one checkpoint in which the next is skipped.


class BusyError(Interruption):
    """Nothing is wrong with the input, and trying again may well work."""


class AbandonedError(BusyError):
    """Nobody is waiting for this work any longer."""


class OverBudgetError(BusyError):
    """The request has had all the work that one may have."""


BUSY = "The server is busy with other visitors; try again in a moment."
ABANDONED = "That was stopped when you left the page; try it again."
OVER_BUDGET = (
    "This takes more work than the server gives one visitor. "
    "Try something smaller, or use the command line."
)

_lock = threading.RLock()
_requests: list["Request"] = []
_arrivals = itertools.count()


class Request:
    """One thread's work for one visitor. `has_left` says whether they have stopped waiting."""

    def __init__(self, has_left: Callable[[], bool]) -> None:
        self._has_left = has_left
        self._arrival = next(_arrivals)
        self._cpu_at_start = time.thread_time()
        self._worked = 0.0  # Seconds, of its own turns and of those that it followed.
        self._worked_itself = 0.0
        self._weight = LIGHT  # By its own work alone, since a follower holds little memory.
        self._last_seen = time.monotonic()
        self._is_paused = False
        self._is_aside = False  # It waits for something other than its turn.
        self._followers: list[Request] = []  # They wait for a result of this one's.
        self._wake = threading.Event()

    def __enter__(self) -> Self:
        with _lock:
            _requests.append(self)
        try:
            self._wait_to_be_first()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with _lock:
            _requests.remove(self)
            _wake_the_first()

    def checkpoint(self) -> None:
        """Give way to any request that goes first. Raises BusyError if the work must end."""
        seconds = time.monotonic() - self._last_seen
        if seconds < QUIET:
            return
        with _lock:
            for each in self._party():
                each._worked += seconds
            self._worked_itself += seconds
            self._last_seen += seconds
        if time.thread_time() - self._cpu_at_start > MOST_CPU_SECONDS:
            raise OverBudgetError(OVER_BUDGET)
        self._check_for_room()
        self._wait_to_be_first()

    def follow(self, leader: "Request", is_done: threading.Event) -> None:
        """Wait for another request's result. It then works for both, in the better place."""
        with _lock:
            leader._followers.append(self)
        try:
            with self.aside():
                while not is_done.wait(POLL):
                    self._check_is_wanted()
        finally:
            with _lock:
                leader._followers.remove(self)

    @contextmanager
    def holding(self, scarce: threading.Lock) -> Iterator[None]:
        """Wait for a lock, holding up nobody meanwhile. A request that has to is not light."""
        deadline = time.monotonic() + PATIENCE
        with self.aside():
            while not scarce.acquire(timeout=POLL):
                self._worked = max(self._worked, SECONDS_TO_BECOME[LIGHT])
                self._check_can_wait(deadline)
        try:
            yield
        finally:
            scarce.release()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a wait, during which the next request may run."""
        with _lock:
            self._is_aside = True
            _wake_the_first()
        try:
            yield
        finally:
            self._last_seen = time.monotonic()
            self._is_aside = False

    def _wait_to_be_first(self) -> None:
        deadline = time.monotonic() + PATIENCE
        self._check_is_wanted()
        try:
            while not self._takes_its_turn():
                self._wake.wait(POLL * max(1, len(_requests) / CROWD))
                self._check_can_wait(deadline)
        finally:
            self._last_seen = time.monotonic()
            self._is_paused = False

    def _takes_its_turn(self) -> bool:
        with _lock:
            self._wake.clear()
            self._is_paused = True
            return _wake_the_first() is self

    def _check_for_room(self) -> None:
        weight = _weight_after(self._worked_itself)
        if weight == self._weight:
            return
        with _lock:
            if sum(each._weight == weight for each in _requests) >= MOST_OF_WEIGHT[weight]:
                raise BusyError(BUSY)
            self._weight = weight

    def _check_can_wait(self, deadline: float) -> None:
        self._check_is_wanted()
        if time.monotonic() > deadline:
            raise BusyError(BUSY)

    def _check_is_wanted(self) -> None:
        """Light work is always finished, so a tap counts even if its visitor moves straight on."""
        if _weight_after(self._worked) > LIGHT and not self._followers and self._has_left():
            raise AbandonedError(ABANDONED)

    def _party(self) -> list["Request"]:
        return [self, *(each for follower in self._followers for each in follower._party())]

    def _place(self) -> tuple[int, int]:
        return min((_weight_after(each._worked), each._arrival) for each in self._party())

    def _wants_the_turn(self, now: float) -> bool:
        return not self._is_aside and (self._is_paused or now - self._last_seen < STALLED)


def _weight_after(seconds: float) -> int:
    return bisect.bisect(SECONDS_TO_BECOME, seconds)


def _wake_the_first() -> Request | None:
    now = time.monotonic()
    wanting = (each for each in _requests if each._wants_the_turn(now))
    first = min(wanting, key=Request._place, default=None)
    if first:
        first._wake.set()
    return first
