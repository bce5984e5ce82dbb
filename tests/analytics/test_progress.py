"""Long work says how far it has come, and Ctrl-C ends it."""

import math
import signal
import threading

import pytest

from analytics import shop, snakes
from analytics.progress import reported_to
from analytics.shop.feedback import all_codes
from analytics.shop.search.engine import Engine
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.snakes import Board, Game, Rules

KNOCK_OFF = Game(rules=Rules(knock_off=True), players=3)
WORK = {
    "rule of thumb": lambda: shop.evaluate(shop.Game(3, 4)),
    "exact": lambda: snakes.analyse(Game()),
    "simulation": lambda: snakes.simulate(KNOCK_OFF, 500_000, threads=1),
    "design": lambda: snakes.design(Game(Board(30)), 0, 0, mean_rounds=8),
}


@pytest.mark.parametrize("name", WORK)
def test_long_work_reports_one_task_from_start_to_end(name):
    reports = []
    with reported_to(lambda done, total, what: reports.append((done / total, what))):
        WORK[name]()
    shares = [share for share, _ in reports]
    assert len({what for _, what in reports}) == 1
    assert shares == sorted(shares)
    assert shares[0] == 0 < shares[-2] <= shares[-1] == 1


def test_ctrl_c_ends_a_proof_that_would_take_years(monkeypatch):
    game, prove = shop.LEVELS["super"], Engine.prove

    def interrupted(engine, *position, **options):
        if engine.game == game:
            signal.raise_signal(signal.SIGINT)
        return prove(engine, *position, **options)

    monkeypatch.setattr(Engine, "prove", interrupted)
    threads = set(threading.enumerate())
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's `&` ignores it.
    try:
        with pytest.raises(KeyboardInterrupt):
            PositionSearch(game, math.inf).best_guess(Position(all_codes(game)))
    finally:
        signal.signal(signal.SIGINT, usual)
    for thread in set(threading.enumerate()) - threads:
        thread.join()  # Only a search that was told to stop ever ends.
