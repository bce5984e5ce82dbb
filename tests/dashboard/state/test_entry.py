from dataclasses import replace
from functools import partial

import pytest

from analytics.snakes import BOARDS, Board
from dashboard.snakes.state.entry import Entry
from dashboard.state.actions import Keys
from tests.support.states import did, opened, undone
from tests.support.wording import says


def taps(*squares):
    return [partial(Entry.tapped, square=square) for square in squares]


def blank(squares, link="snakes-enter"):
    visit = opened(link)
    did(visit, partial(Entry.blank, squares=squares))
    return visit


def test_it_starts_blank_at_the_chosen_size_with_the_usual_rules():
    assert opened("snakes-enter").state.is_beginning
    state = blank(64, "snakes-enter?players=3&finish=bounce").state
    assert state.board == Board(64, width=8) and state.table.players == 3
    assert not state.is_beginning


def test_a_jump_may_start_or_end_where_another_ends():
    state = did(blank(30), *taps(3, 17, 17, 9, 25, 9))
    assert state.board.jumps == ((3, 17), (17, 9), (25, 9))


def test_entering_a_start_again_corrects_its_end_and_says_so():
    visit = blank(30)
    assert did(visit, *taps(3, 17, 3, 18)).board.jumps == ((3, 18),)
    assert says(visit.message.text, "Square 3", "to 18", "not 17")
    assert undone(visit).board.jumps == ((3, 17),)


@pytest.mark.parametrize(("square", "cause"), [(30, "is the finish"), (0, "off the board")])
def test_a_square_that_can_start_nothing_is_refused_at_the_first_tap(square, cause):
    visit = blank(30)
    assert not visit.act("squares", *taps(square))
    assert cause in visit.message.text and visit.state.jump_from is None


def test_a_board_that_turns_out_to_be_a_built_in_one_stays_on_the_screen():
    classic = BOARDS["classic"]
    squares = (square for jump in classic.jumps for square in jump)
    visit = blank(100)
    did(visit, lambda state: replace(state, table=state.table.with_finish("exact")))
    state = did(visit, *taps(*squares))
    assert state.board == classic and not state.is_beginning


def test_starting_again_loses_nothing_until_a_size_is_chosen_and_can_be_undone():
    visit = blank(30)
    ours = did(visit, *taps(3, 17))
    assert did(visit, Entry.begun_again).is_beginning and did(visit, Entry.kept) == ours
    assert did(visit, Entry.begun_again, partial(Entry.blank, squares=50)).board.jumps == ()
    assert undone(visit) == ours


def test_starting_again_is_not_in_force_on_coming_back():
    visit = blank(30)
    did(visit, *taps(3, 17), Entry.begun_again)
    assert not opened("snakes-enter", opened("snakes", visit)).state.is_beginning


def test_the_entered_board_is_on_the_other_pages_and_is_what_edits_are_compared_with():
    visit = blank(30)
    board = did(visit, *taps(3, 17)).board
    assert opened("snakes", visit).state.table.layout == board
    assert opened("snakes-board", visit).state.table.starting_board == board


def test_a_drag_counts_only_between_keys_that_were_offered():
    keys = Keys({"1": print, "2": print}, dragged=lambda start, end: (start, end))
    assert keys.action_for("1>2") == ("1", "2")
    assert [keys.action_for(pick) for pick in ("1>3", "1>", ">2", "1>2>1")] == [None] * 4
    assert Keys(keys.actions).action_for("1>2") is None


def test_likely_slips_are_pointed_out():
    visit = blank(30)
    did(visit, *taps(1, 14, 14, 4))
    assert "where a ladder ends" in visit.message.text
    did(visit, partial(Entry.with_start, start=1))
    assert says(visit.message.text, "not take", "ladder", "1 to 14")
