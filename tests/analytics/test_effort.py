"""Long work stops at a checkpoint, is right when asked again, and says how far it has come."""

from functools import partial

import pytest

from analytics import effort, shop, snakes
from analytics.shop.feedback import all_codes
from analytics.shop.review import review
from analytics.shop.rules import Clue
from analytics.shop.search.position import PositionSearch
from analytics.shop.search.workspace import Position
from analytics.snakes import Board, Game, Rules, board_files, insight, live, maps, playthrough
from analytics.snakes.analysis import Analyst
from analytics.snakes.exact import QUICK

KNOCK_OFF = Game(rules=Rules(knock_off=True), players=3)
YAML = b"squares: 60\njumps:\n  - from: 2\n    to: 15\n  - from: 19\n    to: 4\n"
ASTRONOMICAL = Board(100, {wall + n: 1 for wall in range(8, 90, 8) for n in range(5)})
WORK = {
    "rule of thumb": lambda: shop.evaluate(shop.Game(3, 4)).histogram,
    "proof": lambda: shop.evaluate(shop.Game(3, 4), "optimal").histogram,
    "review": lambda: review(shop.Game(3, 4), [Clue(1, (1, 0)), Clue(63, (0, 0))]),
    "exact": lambda: snakes.analyse(Game()).seat_wins,
    "duel": lambda: snakes.analyse(Game(rules=KNOCK_OFF.rules)).seat_wins,
    "astronomical": lambda: maps.rounds_left(Game(ASTRONOMICAL)).values.tolist(),
    "crowd": lambda: maps.token_after(KNOCK_OFF, 3, QUICK).values.tolist(),
    "simulation": lambda: snakes.simulate(KNOCK_OFF, 500_000, threads=1).histogram,
    "playthroughs": lambda: playthrough.play_many(Game(), 500, 0).to_numpy().tolist(),
    "worths": lambda: insight.worths(Game(Board(30, {3: 17, 25: 6}))),
    "design": lambda: snakes.design(Game(Board(30)), 0, 0, mean_rounds=8).board,
    "reading": lambda: board_files.parse(YAML).board(),
}


class Stop(BaseException):
    pass


def count_checkpoints(work):
    seen = []
    with effort.watched_by(lambda: seen.append(None)):
        return work(), len(seen)


def stop_at(number, work):
    passed = iter(range(number))

    def watch():
        if next(passed, None) is None:
            raise Stop

    with pytest.raises(Stop), effort.watched_by(watch):
        work()


@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_work_stops_at_a_checkpoint_and_is_right_afterwards(work):
    expected, checkpoints = count_checkpoints(work)
    assert checkpoints >= 3
    for number in (0, checkpoints // 2, checkpoints - 1):
        stop_at(number, work)
    assert work() == expected


def test_a_search_stops_inside_its_kernel_and_keeps_nothing_wrong():
    game = shop.Game(4, 7)
    # Its only checkpoints are there.
    best = partial(PositionSearch(game, 5e10).best_guess, Position(all_codes(game)))
    stop_at(1, best)
    _, total = best()
    assert total == 11_228


def test_a_referee_that_was_stopped_is_still_right():
    game = Game(rules=Rules(roll_again=True, three_sixes="cancel"))
    position = live.Position((10, 17), sixes=1, began=4)
    expected, checkpoints = count_checkpoints(
        partial(live.Referee(Analyst(game)).standing, position)
    )
    standing = partial(live.Referee(Analyst(game)).standing, position)
    stop_at(checkpoints // 2, standing)
    assert standing() == expected


def test_a_simulation_gives_the_same_games_however_it_is_sliced(monkeypatch):
    from analytics.snakes import _dice_kernel

    game = Game(rules=Rules(roll_again=True, knock_off=True), players=3)
    whole = snakes.simulate(game, 300, threads=1).histogram
    monkeypatch.setattr(_dice_kernel, "WORK_OF_A_SLICE", 1)
    monkeypatch.setattr(_dice_kernel, "play_on", _dice_kernel.play_on.py_func)
    sliced, checkpoints = count_checkpoints(lambda: snakes.simulate(game, 300, threads=1))
    assert sliced.histogram == whole
    assert checkpoints > max(whole) * game.players


@pytest.mark.parametrize("name", ["rule of thumb", "exact", "simulation", "design"])
def test_long_work_reports_one_task_from_start_to_end(name):
    reports = []
    with effort.reported_to(lambda done, total, what: reports.append((done / total, what))):
        WORK[name]()
    shares = [share for share, _ in reports]
    assert len({what for _, what in reports}) == 1
    assert shares == sorted(shares)
    assert shares[0] == 0 < shares[-2] <= shares[-1] == 1
