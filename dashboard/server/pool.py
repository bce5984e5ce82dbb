"""Heavy work for visitors, in a small pool of processes: first come, first served.

Each task has a new worker, so its memory comes back when it ends. Work that is not for a visitor,
as on the command line, runs in the caller.

The maths counts its own budgets, so the limits here are only a last resort. Light work shares one
GIL, so a host with more visitors needs more servers.
"""

import multiprocessing
import pickle
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from dashboard.server import worker
from dashboard.server.errors import BusyError, OverBudgetError

P = ParamSpec("P")
T = TypeVar("T")
ShowTheWait = Callable[[str], AbstractContextManager[object]]

WORKERS = 2
AT_ONCE = 2  # Visitors doing light work. More would only share the GIL, and all end late.
MOST_TASKS = 50  # That run or wait.
MOST_SECONDS = 60  # For one task, once it runs.
POLL = 0.05  # Seconds between a waiting visitor's looks at whether they are still there.

WORKING = "Working it out…"
BUSY = "The server is busy with other visitors; try again in a moment."
KILLED = "The process that was working this out was stopped; try again."
TOO_MUCH = "This takes more {} than the server gives one visitor. Try something smaller."


class _Visitor(NamedTuple):
    check_is_there: Callable[[], None]
    show_the_wait: ShowTheWait
    give_up_place: Callable[[], None]


@dataclass
class _Task:
    pool: ProcessPool
    future: futures.Future[bytes]
    visitors: int = 0


_tasks: dict[bytes, _Task] = {}  # By their pickled calls, so that equal calls share one.
_lock = threading.Lock()
_places = threading.Semaphore(AT_ONCE)
_large_table = threading.Lock()
_visitor: ContextVar[_Visitor | None] = ContextVar("visitor", default=None)


@contextmanager
def visitor(
    check_is_there: Callable[[], None] = lambda: None, show_the_wait: ShowTheWait = nullcontext
) -> Iterator[None]:
    """The work inside is for a visitor. Once they have left, `check_is_there` must raise."""
    with ExitStack() as place:
        place.enter_context(_places)
        token = _visitor.set(_Visitor(check_is_there, show_the_wait, place.close))
        try:
            yield
        finally:
            _visitor.reset(token)
            _give_back_memory()


def _give_back_memory() -> None:
    """The C library would keep what each visitor's thread has freed, whoever allocated it."""
    import pyarrow as pa  # Not at the top, since some workers import this module.

    pa.system_memory_pool().release_unused()


def run(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a module's function in a worker. Its arguments, result and errors must pickle.

    Raises BusyError if the queue is full or the worker is killed, and OverBudgetError if the work
    takes too much time or memory.
    """
    return run_task(partial(work, *args, **kwargs), MOST_SECONDS, WORKING)


def run_task(work: Callable[[], T], seconds: float | None, what: str) -> T:
    """As `run`, with its own limit on time, and `what` to tell a visitor who waits."""
    asking = _visitor.get()
    if asking is None:
        return work()
    asking.give_up_place()
    with _shared_task(pickle.dumps(work), seconds) as task, asking.show_the_wait(what):
        while not futures.wait([task.future], POLL).done:
            asking.check_is_there()
            if not task.pool.active:
                raise BusyError(KILLED)
    return pickle.loads(_result(task.future))


def run_if(is_heavy: bool, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Light work stays in the visitor's thread, since a worker takes up to a second to start."""
    return run(work, *args, **kwargs) if is_heavy else work(*args, **kwargs)


@contextmanager
def alone_if(is_large: bool) -> Iterator[None]:
    """For a table too large to send to a worker: one at a time, and not in light work's way."""
    if is_large and (asking := _visitor.get()):
        asking.give_up_place()
    with _large_table if is_large else nullcontext():
        yield


@contextmanager
def _shared_task(call: bytes, seconds: float | None) -> Iterator[_Task]:
    """When its last visitor leaves, it is cancelled, which ends its worker."""
    with _lock:
        if call not in _tasks:
            _tasks[call] = _scheduled(call, seconds)
        task = _tasks[call]
        task.visitors += 1
    try:
        yield task
    finally:
        with _lock:
            task.visitors -= 1
            if not task.visitors:
                del _tasks[call]
                task.future.cancel()


def _scheduled(call: bytes, seconds: float | None) -> _Task:
    if len(_tasks) >= MOST_TASKS:
        raise BusyError(BUSY)
    if not _pool().active:  # Pebble gives up if a worker is killed while it has no task.
        _pool().join()
        _pool.cache_clear()
    return _Task(_pool(), _pool().schedule(worker.call, [call], timeout=seconds))


def _result(future: futures.Future[bytes]) -> bytes:
    try:
        return future.result()
    except TimeoutError:
        raise OverBudgetError(TOO_MUCH.format("time")) from None
    except MemoryError:
        raise OverBudgetError(TOO_MUCH.format("memory")) from None
    except (ProcessExpired, BrokenProcessPool) as error:
        if isinstance(error, ProcessExpired) and error.exitcode == worker.TOO_LARGE:
            raise OverBudgetError(TOO_MUCH.format("memory")) from None
        raise BusyError(KILLED) from None


@cache
def _pool() -> ProcessPool:
    """Spawned workers take little memory until they have a task, and work on every system."""
    context = multiprocessing.get_context("spawn")
    return ProcessPool(WORKERS, max_tasks=1, initializer=worker.begin, context=context)
