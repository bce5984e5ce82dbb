"""The history, and what is kept from page to page and from session to session."""

import json
import random
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import pytest

from dashboard.server.errors import BusyError
from dashboard.shop.state.play import Play
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.live import Live
from dashboard.state import links, undoable
from dashboard.state.actions import Told
from dashboard.state.things import Things
from dashboard.state.visit import Visit
from tests.support.states import built_in, did, level, opened, rule, squares, undone
from tests.support.wording import says


def next_session(visit):
    """What a tab hands back, having kept it as JSON."""
    later = Visit()
    later.recall(json.loads(json.dumps({visit.state.TOPIC: visit.view.to_json()})), visit.things)
    return later


@pytest.mark.parametrize("seed", range(8))
def test_undo_goes_back_through_a_whole_live_game(seed):
    pick, visit = random.Random(seed), opened("snakes-live?roll-again=1&three-sixes=cancel")
    states = [visit.state]
    for _ in range(60):
        rolled = partial(Live.rolled, roll=pick.choice([1, 2, 3, 4, 5, 6, 6, 6]))
        typed = partial(Live.with_token, seat=pick.randint(1, 2), square=pick.randint(1, 59))
        others = [typed, Live.new_game, rule(knock_off=True), rule(players=3), built_in("classic")]
        visit.act("control", rolled if pick.random() < 0.7 else pick.choice(others))
        if visit.state != states[-1]:
            states.append(visit.state)
    visit = opened(f"snakes-live?{urlencode(visit.address)}", next_session(visit))
    assert [undone(visit) for _ in states[1:]] == states[-2::-1]
    assert not visit.can_undo


def test_in_the_editor_a_rule_and_a_ladder_are_undone_apart():
    visit = opened("snakes-board")
    with_ladder = did(visit, *squares(3, 50))
    did(visit, lambda state: replace(state, table=state.table.with_finish("bounce")))
    assert undone(visit) == with_ladder
    assert undone(visit) == Editor() and not visit.can_undo


def test_a_first_tap_is_let_go_before_anything_is_undone():
    visit = opened("snakes-board")
    with_ladder = did(visit, *squares(3, 50))
    did(visit, *squares(7))
    assert undone(visit) == with_ladder


@pytest.mark.parametrize("route", ["snakes", "snakes-games", "snakes-board", "snakes-live"])
def test_a_look_at_classic_is_undone_on_any_page(route):
    visit = opened("snakes-board?base=this&jumps=4-9")
    table = did(visit, *squares(3, 50)).table
    assert did(opened(route, visit), built_in("classic")).table.base is None
    assert undone(visit).table == table
    assert opened("snakes-board", visit).state.table == table


@pytest.mark.parametrize("link", ["shop?clues=rrppy-1-1", "shop-play?puzzle=5&guesses=rrppy"])
def test_a_look_at_another_level_is_undone(link):
    visit = opened(link)
    game = visit.state
    assert did(visit, level("beginner", visit.things)) != game
    assert undone(visit) == game


def test_undo_leaves_what_only_another_page_shows():
    visit = opened("snakes")
    did(visit, rule(pace=20), rule(players=3))
    did(opened("snakes-live", visit), partial(Live.rolled, roll=2))
    assert undone(opened("snakes", visit)).table.players == 2
    assert opened("snakes-live", visit).state.squares == [3, 1]


def test_a_game_that_a_smaller_board_ended_comes_back_with_its_board():
    visit = opened("snakes-live?jumps=none&tokens=50-3")
    game = did(visit, rule(pace=20))
    did(opened("snakes-board", visit), lambda state: state.with_squares(30))
    assert "not on this board" in opened("snakes-live", visit).complaints[0]
    undone(opened("snakes-board", visit))
    assert opened("snakes-live", visit).state == game


def test_a_link_is_shown_whatever_was_there_and_undo_leads_back():
    visit = opened("shop-play")
    game = did(visit, Play.guessed)
    assert opened("shop-play", next_session(visit)).state == game
    later = opened("shop-play?puzzle=5", next_session(visit))
    assert later.state == Play(puzzle=5) and later.open_thing is None
    assert undone(later) == game and later.open_thing == visit.open_thing


def test_a_link_to_the_defaults_is_a_link():
    visit = opened("snakes?players=3")
    default = opened("snakes").state
    assert opened("snakes").address == {} and links.query(default) == "check=0000"
    assert opened(f"snakes?{links.query(default)}", visit).state == default


@pytest.mark.parametrize(
    "kept", [None, 3, {"values": []}, {"values": {"players": 3}, "history": []}, {"history": [1]}]
)
def test_damaged_storage_is_passed_over(kept):
    visit = Visit()
    visit.recall({"snakes": kept}, Things())
    assert opened("snakes", visit).state.table.players == 2


def test_a_kept_value_is_checked_and_no_link_is_blamed():
    visit = Visit()
    visit.recall({"snakes": {"values": {"players": "9", "die": "8"}, "history": []}}, Things())
    assert opened("snakes", visit).state.table.die == 8
    assert says(visit.complaints[0], "earlier “players”", "not be used")
    assert "link" not in visit.complaints[0]


def test_a_widgets_value_meets_a_links_check():
    visit = opened("snakes-games")
    assert not visit.act("Game", lambda state: state.with_game("Game 1: 4 rounds"))
    assert visit.message.control == "Game" and "whole number" in visit.message.text
    assert visit.state.game == 1 and not visit.can_undo


def test_an_action_on_a_busy_server_loses_nothing():
    def busy(state):
        raise BusyError("The server is busy.")

    visit = opened("snakes?players=3")
    assert not visit.act("control", busy) and visit.state.table.players == 3
    did(visit, lambda state: Told(state, "Done."))
    assert visit.message == ("control", "Done.", False, None, ())


def test_the_oldest_history_goes_first(monkeypatch):
    monkeypatch.setattr(undoable, "MOST_HISTORY", 3 * len("pace20"))
    visit = opened("snakes")
    did(visit, *(rule(pace=pace) for pace in range(20, 30)))
    assert undone(visit, 3).table.pace == 26 and not visit.can_undo
