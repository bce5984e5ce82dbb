"""Special squares, as they are entered, edited and told."""

from functools import partial

import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Rules, editing
from analytics.snakes.board import Jump
from analytics.snakes.special import Special
from dashboard.snakes.answers import board_words
from dashboard.snakes.state.editor import Editor
from tests.support.states import built_in, did, opened, squares, undone
from tests.support.wording import says

GOOSE = BOARDS["goose"]
OURS = "squares=30&width=5&start=0&jumps=3-17&special=9-miss"


@pytest.fixture(params=["snakes-enter", "snakes-board"])
def visit(request):
    return opened(f"{request.param}?{OURS}")


def choice(square, kind):
    return [*squares(square), lambda state: state.with_feature(Special(square, kind))]


def remove(state):
    return state.without(state.held_feature)


def test_back_to_start_follows_the_start_onto_the_board(visit):
    did(visit, lambda state: state.with_feature(Jump(22, 0)))
    on_one = visit.state.with_start(1)
    assert Jump(22, 1) in on_one.state.board.jumps and says(on_one.report, "22", "now go to 1")
    assert says(on_one.state.with_start(0).report, "22", "still go to 1")


def test_tokens_cannot_start_on_a_square_that_sends_them_back():
    with pytest.raises(InputError, match="Square 1 sends a token back"):
        editing.with_start(Board(5, {1: 0}), 1)


def test_a_tap_and_a_choice_are_one_step(visit):
    before = visit.state.board
    state = did(visit, *choice(12, "hold"))
    assert state.board.special == ((9, "miss"), (12, "hold")) and state.held_feature is None
    assert undone(visit).board == before


@pytest.mark.parametrize(
    ("actions", "jumps", "special", "gone"),
    [
        (choice(9, "again"), {3: 17}, {9: "again"}, "miss a turn"),
        (choice(3, "miss2"), {}, {3: "miss2", 9: "miss"}, "ladder"),
        (squares(9, 6), {3: 17, 9: 6}, {}, "miss a turn"),
    ],
)
def test_a_new_thing_takes_the_place_of_the_old_with_a_word(visit, actions, jumps, special, gone):
    before = visit.state.board
    assert did(visit, *actions).board == Board(30, jumps, 5, special=special)
    assert says(visit.message.text, "Replaced", gone)
    assert undone(visit).board == before


def test_remove_takes_a_special_square_and_leaves_a_jump_that_ends_on_it(visit):
    before = visit.state.board
    assert did(visit, *choice(17, "again")).board.jumps == before.jumps
    assert did(visit, *squares(17), remove).board == before


def test_an_endless_loop_is_explained_and_can_be_undone():
    visit = opened("snakes-enter?squares=30&start=0&jumps=none&die=2")
    state = did(visit, *choice(5, "again"), *squares(6, 5), *squares(7, 5))
    with pytest.raises(InputError, match="square 5"):
        state.table.game  # noqa: B018
    assert undone(visit).table.game.board.jumps == ((6, 5),)


def test_a_slider_never_removes_a_special_square():
    visit = opened(f"snakes-board?{OURS}")
    assert not visit.act("control", partial(Editor.with_end_moved, end="start", square=9))
    assert says(visit.message.text, "9", "miss a turn", "remove")


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (Board(30, special={20: "hold"}), "wait for help” on 20"),
        (Board(30, first_throws=[(3, 6, 21)]), "first throw of 3 and 6"),
    ],
)
def test_a_board_is_not_cut_below_what_it_has(board, cause):
    assert editing.resized(board, 21).squares == 21
    with pytest.raises(InputError, match=cause):
        editing.resized(board, 20)


def test_a_free_ladder_keeps_off_special_squares():
    board = Board(9, width=3, special={1: "miss", 5: "hold"})
    assert editing.free_ladder(board) == Jump(2, 6)


def test_an_edited_goose_is_kept_with_its_dice_and_first_throws():
    visit = opened("snakes-board?board=goose")
    did(visit, *choice(10, "miss3"))
    later = opened("snakes")
    later.recall({}, visit.things)
    table = opened(f"snakes?thing={visit.open_thing.id}", later).state.table
    assert table.layout.special_on(10).missed == 3
    assert table.rules.dice == 2 and table.game.throws.first == {(3, 6): 26, (4, 5): 53}


def test_first_throws_can_be_removed_and_the_dice_stay():
    visit = opened("snakes-board?board=goose")
    table = did(visit, Editor.without_first_throws).table
    assert table.layout.first_throws == () and table.rules.dice == 2
    assert undone(visit).board == GOOSE


def test_a_built_in_board_brings_its_own_dice():
    visit = opened("snakes-board?board=classic&dice=3")
    assert did(visit, built_in("goose")).table.rules == Rules(dice=2)
    assert did(visit, built_in("classic-48")).table.rules == Rules()


def test_the_rules_tell_each_kind_that_the_board_has():
    board = Board(30, special={9: "miss", 22: "miss2", 26: "again", 28: "again"})
    once, twice, again = board_words.special_rules(board)
    assert says(once, "Miss a turn", "9") and says(twice, "22", "2 turns")
    assert says(again, "Roll again", "26", "28")
    assert says(board_words.understood(board), "4 special squares")


@pytest.mark.parametrize("rules", [Rules(dice=1), Rules(dice=2), Rules(dice=2, die=8)])
def test_the_rules_say_whether_first_throws_count(rules):
    told = board_words.unusual_rules(GOOSE, rules)
    do_count = rules == Rules(dice=2)
    assert says(told, "3", "6", "26") == do_count
    assert says(told, "first throws", "left out") != do_count
