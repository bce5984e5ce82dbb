"""Who goes first, who shares, and who is stopped. Events set the order; no test is timed."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from analytics import InputError, effort
from dashboard.server import budget, queueing
from tests.support import visitor
from tests.support.pages import answer, control, messages, visit
from tests.support.previews import Fetched
from tests.support.processes import serving, wait_for
from tests.support.visitor import begun


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as threads:
        yield threads
    assert queueing._requests == []


@pytest.fixture
def quick_weights(monkeypatch):
    """Work is soon heavy, and no slow moment of the machine passes for a stall."""
    monkeypatch.setattr(queueing, "SECONDS_TO_BECOME", (0.01, 0.02))
    monkeypatch.setattr(queueing, "STALLED", 300)


class Job:
    """Works until it is told to finish."""

    def __init__(self):
        self.steps = self.starts = 0
        self.finish = threading.Event()

    def __call__(self, *_):
        self.starts += 1
        while not self.finish.wait(0.006):
            self.steps += 1
            effort.checkpoint()
        return "done"

    def wait_until_heavy(self):
        wait_for(lambda: self.steps > 8)


def ask(pool, work, has_left=lambda: False):
    def run():
        with budget.request(has_left):
            return work()

    return pool.submit(run)


def paused():
    return [each for each in queueing._requests if each._is_paused]


def followers():
    return [follower for each in queueing._requests for follower in each._followers]


def test_heavy_work_stands_still_for_light_work(pool, quick_weights):
    jobs = [Job() for _ in range(3)]
    heavy = [ask(pool, job) for job in jobs]
    wait_for(lambda: [each._weight for each in queueing._requests] == [queueing.HEAVY] * 3)
    with budget.request():
        wait_for(lambda: len(paused()) == 3)
        before = [job.steps for job in jobs]
        time.sleep(0.1)
        assert [job.steps for job in jobs] == before
    for job in jobs:
        job.finish.set()
    assert [each.result() for each in heavy] == ["done"] * 3


def test_light_requests_run_in_the_order_that_they_came(pool, quick_weights):
    order, asked = [], []
    with budget.request():
        for number in range(5):
            asked.append(ask(pool, lambda number=number: order.append(number)))
            wait_for(lambda: len(paused()) == len(asked))
        assert order == []
    assert [each.result() for each in asked] and order == [0, 1, 2, 3, 4]


def test_a_request_that_is_stuck_holds_up_nobody(pool):
    with budget.request():
        assert ask(pool, lambda: "served").result() == "served"


def test_equal_requests_share_one_computation(pool, quick_weights):
    job = Job()
    shared = budget.remembered(2)(job)
    asked = [ask(pool, lambda: shared("same")) for _ in range(4)]
    wait_for(lambda: len(followers()) == 3)
    job.finish.set()
    assert [each.result() for each in asked] == ["done"] * 4
    assert shared("same") == "done" and job.starts == 1


def test_any_number_may_share_one_heavy_computation(pool, quick_weights, monkeypatch):
    monkeypatch.setitem(queueing.MOST_OF_WEIGHT, queueing.HEAVY, 1)
    monkeypatch.setattr(queueing, "QUIET", 0)
    monkeypatch.setattr(queueing, "SECONDS_TO_BECOME", (0.2, 0.3))
    job, weights = Job(), []
    shared = budget.remembered(2)(job)

    def look():
        said = shared("same")
        effort.checkpoint()
        weights.append(budget._request.get()._weight)
        return said

    asked = [ask(pool, look) for _ in range(6)]
    wait_for(lambda: len(followers()) == 5 and all(each._worked > 0.3 for each in followers()))
    job.finish.set()
    assert [each.result() for each in asked] == ["done"] * 6
    assert weights.count(queueing.HEAVY) == 1


def test_others_run_while_one_process_at_a_time_is_waited_for(pool, quick_weights):
    def second():
        with budget.in_another_process():
            return "drawn"

    with budget.request(), budget.in_another_process():
        waiting = ask(pool, second)
        assert ask(pool, lambda: "light").result() == "light"
        assert not waiting.done()
    assert waiting.result() == "drawn"


def test_work_stops_when_its_last_visitor_leaves_and_no_sooner(pool, quick_weights):
    job, left = Job(), [threading.Event(), threading.Event()]
    shared = budget.remembered(2)(job)
    first = ask(pool, shared, left[0].is_set)
    job.wait_until_heavy()
    second = ask(pool, shared, left[1].is_set)
    wait_for(followers)
    left[0].set()
    steps = job.steps
    wait_for(lambda: job.steps > steps + 10)
    left[1].set()
    for each in (first, second):
        assert isinstance(each.exception(), budget.AbandonedError)
    assert job.starts == 1
    job.finish.set()
    assert shared() == "done"  # Nothing was kept of the work that was stopped.


def test_light_work_is_finished_for_a_visitor_who_has_left(monkeypatch):
    monkeypatch.setattr(queueing, "SECONDS_TO_BECOME", (300, 600))
    monkeypatch.setattr(queueing, "QUIET", 0)
    asked = []
    with budget.request(lambda: asked.append(True) or True):
        effort.checkpoint()
    assert not asked


def test_light_work_that_a_paused_request_began_does_not_wait_with_it(pool, quick_weights):
    ahead, part = Job(), Job()
    shared = budget.remembered(2)(part)
    first = ask(pool, ahead)
    ahead.wait_until_heavy()
    second = ask(pool, shared)
    wait_for(lambda: [each._weight for each in paused()] == [queueing.HEAVY] and part.steps)
    part.finish.set()
    assert ask(pool, shared).result() == second.result() == "done"
    ahead.finish.set()
    assert first.result() == "done" and part.starts == 1


def test_one_budget_covers_all_the_parts_of_a_request(monkeypatch):
    cpu = iter(range(0, 1000, queueing.MOST_CPU_SECONDS // 3))
    monkeypatch.setattr(time, "thread_time", lambda: next(cpu))
    monkeypatch.setattr(queueing, "QUIET", 0)
    part, done = budget.remembered(9)(lambda number: effort.checkpoint()), []
    with pytest.raises(budget.OverBudgetError), budget.request():
        for number in range(9):
            done.append(part(number))
    assert len(done) == 3


def test_heavy_requests_past_the_limit_are_refused(pool, quick_weights, monkeypatch):
    monkeypatch.setitem(queueing.MOST_OF_WEIGHT, queueing.HEAVY, 1)
    job = Job()
    first = ask(pool, job)
    job.wait_until_heavy()
    assert "busy" in str(ask(pool, Job()).exception())
    job.finish.set()
    assert first.result() == "done"


def test_large_work_is_done_by_one_request_at_a_time(pool, monkeypatch):
    monkeypatch.setattr(queueing, "PATIENCE", 0.5)
    large = budget.turn()(lambda: "done")
    with budget.request(), budget.turn():
        assert large() == "done"
        assert isinstance(ask(pool, large).exception(), budget.BusyError)
    assert ask(pool, large).result() == "done"


def test_a_refusal_is_remembered():
    calls = []

    @budget.remembered(1)
    def refuse():
        calls.append(True)
        raise InputError("No.")

    for _ in range(2):
        with pytest.raises(InputError, match=r"^No\.$"):
            refuse()
    assert len(calls) == 1


def test_a_busy_server_leaves_a_link_alone(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(queueing, "PATIENCE", 0.01)
        patch.setattr(queueing, "STALLED", 300)
        with budget.request():
            app = visit("snakes?squares=77")
    assert "busy" in messages(app.error) and not app.warning
    assert app.query_params["squares"] == "77"
    assert "rounds" in answer(control(app, "button", "Try again").click().run())


def test_a_page_past_its_budget_says_so_and_keeps_its_controls(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(queueing, "MOST_CPU_SECONDS", 0)
        patch.setattr(queueing, "QUIET", 0)
        app = visit("snakes?squares=79")
    assert "more work than the server gives" in answer(app) and not app.error
    assert control(app, "button_group", "Players")
    assert "rounds on average" in answer(app.run())  # That refusal was not remembered.


# `serve`, where solving a board never ends.
ENDLESS = """
import time
from analytics import effort
from analytics.snakes.analysis import Analyst
from dashboard.cli import main
def solve(*_):
    print("Began", flush=True)
    try:
        while True:
            time.sleep(0.01)
            effort.checkpoint()
    except BaseException as error:
        print("Ended by", type(error).__name__, flush=True)
        raise
Analyst.outlook = solve
main()
"""


def test_a_real_server_serves_others_and_stops_when_the_tabs_are_closed(built):
    def command(port):
        return [sys.executable, "-c", ENDLESS, "serve", "--port", port]

    heavy = "snakes?squares=77"
    with serving(built.path, command) as server:
        with begun(server.url, heavy), begun(server.url, heavy), begun(server.url, heavy):
            wait_for(lambda: "Began" in server.printed())
            assert visitor.ask(server.url, "") == (None, [])
            assert "Guess" in visitor.ask(server.url, "shop")[0]
            assert Fetched(f"{server.url}/{heavy}").tags["og:image"].endswith("?plain")
            assert "Ended" not in server.printed()
        wait_for(lambda: "Ended by AbandonedError" in server.printed())
        assert server.printed().count("Began") == 1 and "Traceback" not in server.printed()
