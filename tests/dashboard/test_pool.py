"""Heavy work in real workers."""

import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from analytics import InputError
from dashboard.server import pool
from dashboard.server.errors import BusyError, OverBudgetError
from db import StoreError
from tests.support import work
from tests.support.processes import has_ended, wait_for


class LeftError(Exception):
    pass


class Visitor:
    def __init__(self, threads, *call):
        self._has_left, waits = threading.Event(), threading.Event()

        def check_is_there():
            waits.set()
            if self._has_left.is_set():
                raise LeftError

        def visit():
            with pool.visitor(check_is_there):
                return pool.run(*call)

        self.future = threads.submit(visit)
        wait_for(lambda: waits.is_set() or self.future.done())

    def leave(self):
        self._has_left.set()
        return self.future.exception()


@pytest.fixture
def visit():
    visitors = []
    with ThreadPoolExecutor(8) as threads:
        yield lambda *call: visitors.append(Visitor(threads, *call)) or visitors[-1]
        for visitor in visitors:
            visitor.leave()


def worker_in(folder):
    [file] = wait_for(lambda: list(folder.iterdir()))
    return psutil.Process(int(file.name))


def test_only_a_visitors_heavy_work_goes_to_a_worker():
    assert pool.run(os.getpid) == os.getpid()
    with pool.visitor():
        assert pool.run_if(False, os.getpid) == os.getpid()
        assert pool.run_if(True, os.getpid) != os.getpid()


@pytest.mark.parametrize("error", [InputError("No 7."), StoreError("No 7.", Path("a"), "Locked.")])
def test_an_error_comes_back_as_it_was(error):
    with pool.visitor(), pytest.raises(type(error), match="No 7") as caught:
        pool.run(work.fail, error)
    assert vars(caught.value).items() >= vars(error).items()


def test_equal_calls_share_a_task_that_outlasts_its_first_visitor(visit, tmp_path):
    first, second = visit(work.held, tmp_path), visit(work.held, tmp_path)
    worker = worker_in(tmp_path)
    assert isinstance(first.leave(), LeftError)
    (tmp_path / "go").touch()
    assert second.future.result() == worker.pid


def test_a_task_ends_when_its_last_visitor_leaves(visit, tmp_path):
    visitors = [visit(work.held, tmp_path) for _ in range(2)]
    worker = worker_in(tmp_path)
    for visitor in visitors:
        visitor.leave()
    assert wait_for(lambda: has_ended(worker))


def test_a_killed_worker_costs_only_its_own_task(visit, tmp_path_factory):
    folders = [tmp_path_factory.mktemp("task") for _ in range(2)]
    unlucky, other = (visit(work.held, folder) for folder in folders)
    killed, spared = map(worker_in, folders)
    killed.kill()
    assert str(unlucky.future.exception()) == pool.KILLED
    (folders[1] / "go").touch()
    assert other.future.result() == spared.pid
    assert visit(abs, -3).future.result() == 3


def test_the_pool_outlives_the_killing_of_an_idle_worker(visit):
    assert visit(abs, -3).future.result() == 3
    wait_for(lambda: not pool._tasks)  # Such as the compiling that a page has begun.
    broken = pool._pool()

    def kill_the_workers():
        for worker in multiprocessing.active_children():
            worker.kill()
        return not broken.active

    wait_for(kill_the_workers)
    assert visit(abs, -4).future.result() == 4


def test_a_full_queue_refuses_new_tasks_but_not_visitors_to_one(visit, tmp_path, monkeypatch):
    first = visit(work.held, tmp_path)
    monkeypatch.setattr(pool, "MOST_TASKS", 1)
    assert isinstance(visit(abs, -3).future.exception(), BusyError)
    second = visit(work.held, tmp_path)
    (tmp_path / "go").touch()
    assert first.future.result() == second.future.result()


def test_a_task_is_ended_at_the_limit_on_time(monkeypatch):
    monkeypatch.setattr(pool, "MOST_SECONDS", 0.01)
    with pool.visitor(), pytest.raises(OverBudgetError, match="more time"):
        pool.run(time.sleep, 300)


def test_a_task_is_ended_at_the_limit_on_memory():
    with pool.visitor(), pytest.raises(OverBudgetError, match="more memory"):
        pool.run(work.hoard)


@pytest.mark.parametrize("kind", ["heavy", "large"])
def test_visitors_who_wait_hold_up_no_light_work(visit, tmp_path, kind):
    def on_a_large_table():
        with pool.visitor(), pool.alone_if(True):
            work.held(tmp_path)

    with ThreadPoolExecutor(pool.AT_ONCE + 1) as threads:
        for _ in range(pool.AT_ONCE + 1):
            visit(work.held, tmp_path) if kind == "heavy" else threads.submit(on_a_large_table)
        worker_in(tmp_path)
        with pool.visitor():
            assert pool.run_if(False, abs, -3) == 3
        (tmp_path / "go").touch()
