"""The parts of an answer share one budget of work, and say when it ran out."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from analytics import InputError
from analytics.snakes import Board, Game, Rules, designer, elimination, exact, insight, live
from analytics.snakes.analysis import Analyst
from analytics.snakes.chain import Chain
from analytics.snakes.referee import Referee, most_parts

SLOW = Board(100, {wall + n: wall - 20 for wall in (25, 50, 75) for n in range(5)})
LITTLE = exact.Effort(work=1e7)


@pytest.fixture
def turns(monkeypatch):
    """An entry for each turn that a token is followed."""
    taken, turn = [], Chain.turn
    monkeypatch.setattr(Chain, "turn", lambda *args: taken.append(None) or turn(*args))
    return taken


def test_the_jumps_share_the_work_and_say_that_they_are_estimated(turns):
    found = insight.worths(Game(SLOW), LITTLE)
    rounds = LITTLE.work / exact.ROUND_OVERHEAD
    assert len(turns) < insight.MOST_ROUNDS + 1.1 * (1 + insight.EFFORTS_FOR_THE_JUMPS) * rounds
    assert all(worth.method == "estimated" for worth in found)
    assert all(worth.method == "exact" for worth in insight.worths(Game(), exact.QUICK))


def test_a_board_that_is_too_much_work_is_not_called_endless(monkeypatch):
    walls = {wall + n: 8 for wall in range(12, 90, 8) for n in range(5)}
    ladders = dict.fromkeys(range(1, 7), 95)  # With them all, nobody comes to the walls.
    monkeypatch.setattr(elimination, "MOST_WORK", 0)
    with pytest.raises(InputError, match=r"Without .* 1 to 95: .* too much work"):
        insight.worths(Game(Board(100, walls | ladders)), LITTLE)


@pytest.mark.parametrize("knock_off", [False, True])
def test_a_live_position_needs_no_more_parts_than_share_its_budget(knock_off, monkeypatch):
    game = Game(Board(40), Rules(roll_again=True, three_sixes="void", knock_off=knock_off))
    parts, follow = [], exact._follow
    monkeypatch.setattr(exact, "_follow", lambda *args: parts.append(None) or follow(*args))
    referee, position = Referee(Analyst(game)), live.Position((1, 30))
    referee.standing(position)
    referee.prospects(position)
    assert len(game.rules.rolls) * 2 < len(parts) <= most_parts(game)


def test_a_knock_off_game_with_no_end_is_given_up_within_the_budget(monkeypatch):
    from analytics.snakes import _dice_kernel

    monkeypatch.setattr(_dice_kernel, "play_on", play_on := Mock(wraps=_dice_kernel.play_on))
    game = Game(Board(9, [(1, 5), (2, 5)]), Rules(die=2, knock_off=True))
    with pytest.raises(InputError, match="may never end"):
        Analyst(game, replace(LITTLE, work=1e5)).outlook()
    assert play_on.call_count == 1


def test_a_costly_design_stops_polishing_once_it_meets_the_wish(turns, monkeypatch):
    wish = {"snakes": 5, "ladders": 5, "mean_rounds": 20}
    designer.design(Game(Board(100)), **wish)
    polished = len(turns)
    monkeypatch.setattr(designer, "ENOUGH_WORK", 1e8)
    assert designer.design(Game(Board(100)), **wish).met
    assert len(turns) - polished < polished / 2
