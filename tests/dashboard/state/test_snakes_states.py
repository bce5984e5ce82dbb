import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.snakes.board import BOARDS, Board, Jump
from analytics.snakes.playthrough import Move
from dashboard.snakes.answers import headlines, move_words, new_boards, standings
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import Table
from dashboard.state import links
from tests.analytics.snakes.test_properties import games
from tests.support.games import loaded_rolls, played_out
from tests.support.states import did, opened, rolls, rule, squares, undone
from tests.support.wording import phrase, says


@pytest.mark.slow
@settings(max_examples=80)
@given(games(), st.integers(1, 4), st.integers(0, 999))
def test_a_game_passed_on_by_link_at_every_roll_agrees_with_the_playthrough(game, players, seed):
    state = Live(Table(**vars(game.rules), players=players).with_layout(game.board))
    for seat, roll, tokens in played_out(state.table.game, loaded_rolls(game, seed, 80)):
        assert state.turn == seat
        visit = opened(f"snakes-live?{links.query(state.rolled(roll))}")
        state = visit.state
        assert (state.squares, visit.complaints) == (tokens, [])


def test_a_six_onto_another_token_goes_on():
    visit = opened("snakes-live?roll-again=1&knock-off=1&tokens=11-17")
    assert "Player 1" in standings.leader(did(visit, *rolls(6))).sentence
    assert did(visit, *rolls(1)).squares == [18, 17]


def test_sixes_are_counted_and_change_the_chances():
    link = "snakes-live?roll-again=1&three-sixes=restart&tokens="
    visit = opened(f"{link}11-17")
    two_sixes = did(visit, *rolls(6, 6))
    assert two_sixes.squares == [23, 17]
    assert standings.leader(two_sixes) != standings.leader(opened(f"{link}23-17").state)
    assert (did(visit, *rolls(6)).squares, visit.state.turn) == ([1, 17], 2)


def test_sixes_need_the_square_where_their_turn_began():
    visit = opened("snakes-live?roll-again=1&three-sixes=cancel&tokens=23-17&sixes=2")
    assert visit.state.sixes == 0
    assert "the turn began" in visit.complaints[0]


def test_typing_the_movers_square_begins_their_turn_there():
    state = did(opened("snakes-live?roll-again=1"), *rolls(6))
    assert state.with_token(2, 9).sixes == 1 and state.with_token(1, 9).sixes == 0


def test_two_taps_add_a_jump_or_give_one_another_end():
    jumps = Editor().tapped(3).tapped(50).tapped(19).tapped(10).state.board.jumps
    assert set(jumps) ^ set(BOARDS["family"].jumps) == {(3, 50), (19, 4), (19, 10)}
    assert Editor().tapped(3).tapped(3) == Editor()
    with pytest.raises(InputError, match=phrase("Square 60", "finish")):
        Editor().tapped(60)


def test_a_tap_where_a_jump_ends_never_moves_that_jump():
    state, report, *_ = Editor().tapped(4).tapped(10)
    assert set(state.board.jumps) ^ set(BOARDS["family"].jumps) == {(4, 10)}
    assert says(report, "where a snake ends")


def test_the_sliders_take_the_jump_that_was_last_tapped_or_added():
    assert Editor().tapped(34).chosen_jump == Editor().tapped(20).chosen_jump == Jump(34, 20)
    assert Editor().tapped(3).tapped(50).chosen_jump == Jump(3, 50)
    assert Editor().tapped(34).picking(6).chosen_jump == Jump(6, 21)
    assert Jump(34, 21) in Editor().tapped(34).with_end_moved("end", 21).board.jumps


def test_the_sliders_follow_the_jump_that_they_move():
    state = Editor(jump=19).with_end_moved("start", 20)
    assert state.chosen_jump == Jump(20, 4)
    with pytest.raises(InputError, match=phrase("Square 6", "two jumps")):
        state.with_end_moved("start", 6)
    with pytest.raises(InputError, match=phrase("no room", "snake", "59")):
        state.with_squares(59)
    in_the_way = sum(max(jump) > 36 for jump in state.board.jumps)
    with pytest.raises(InputError, match=f"and {in_the_way - 3} more"):
        state.with_squares(36)


def test_a_loaded_board_is_what_edits_are_compared_with():
    state, _, report, *_ = new_boards.loaded(Editor(), "3>17, 25>6", None, 30, None)
    assert says(report, "30 squares", "1 snake", "1 ladder")
    assert state.with_a_ladder().table.starting_board == state.board


def test_a_slip_to_fewer_players_loses_nothing():
    visit = opened("snakes-live?tokens=10-12-20-31&players=4&turn=4")
    game = visit.state
    assert did(visit, rule(players=2)).mover == 2 and did(visit, rule(players=4)) == game


def test_the_editors_undo_leaves_a_game_in_progress_open():
    visit = opened("snakes-live")
    game = did(visit, *rolls(1, 5, 3))
    assert not opened("snakes-board", visit).can_undo
    did(visit, *squares(4, 33))
    undone(visit)
    assert not visit.can_undo
    assert opened("snakes-live", visit).state == game and visit.can_undo


def test_a_box_never_overrules_a_loaded_board():
    with pytest.raises(InputError, match=phrase("last square", "60", "“Last square”", "100")):
        new_boards.loaded(Editor(), "squares: 60\n3>12", None, 100, None)
    with pytest.raises(InputError, match=phrase("starting square", "0", "“Starting square”", "1")):
        new_boards.loaded(Editor(), "squares: 60\nstart: 0\n3>12", None, None, 1)
    agreed = new_boards.loaded(Editor(), "squares: 60\n3>12", None, 60, 1)
    assert not agreed.is_warning and agreed.state.board.start == 1


def test_a_box_out_of_range_is_named():
    with pytest.raises(InputError, match=phrase("“Last square”", "whole", "2 to 400")):
        new_boards.loaded(Editor(), "3>12", None, 500, None)


def test_a_second_token_cannot_be_put_on_the_finish():
    with pytest.raises(InputError, match="Only one player"):
        Live(tokens=(60, 3)).with_token(2, 60)


def test_a_change_too_small_to_show_is_not_called_more_or_fewer():
    state = Editor(Table().for_another(Board(400, (Jump(2, 3),), start=3))).without(Jump(2, 3))
    assert "much as before" in headlines.change(state).sentence


@pytest.mark.parametrize(
    ("link", "roll", "told"),
    [
        ("tokens=1-17&turn=2", 4, ["Player 2", "rolled 4", "moved", "21"]),
        ("tokens=1-2&turn=2&jumps=6-21", 4, ["Player 2", "rolled 4", "climbed", "21"]),
        ("tokens=17-1", 2, ["Player 1", "rolled 2", "slid", "4"]),
        ("tokens=58-1&finish=exact", 5, ["Player 1", "rolled 5", "stayed", "58"]),
        ("tokens=58-1&finish=bounce", 4, ["Player 1", "rolled 4", "bounced", "58"]),
        ("tokens=58-1&finish=bounce", 3, ["Player 1", "rolled 3", "bounced", "slid", "45"]),
        ("six-to-start=1", 6, ["Player 1", "rolled 6", "came in"]),
        ("six-to-start=1&board=classic", 2, ["Player 1", "rolled 2", "stayed", "start"]),
        (
            "knock-off=1&tokens=3-5",
            2,
            ["Player 1", "rolled 2", "moved", "5", "knocked", "player 2"],
        ),
        (
            "roll-again=1&three-sixes=cancel&tokens=23-1&sixes=2&began=11",
            6,
            ["Player 1", "rolled 6", "sent back", "11"],
        ),
    ],
)
def test_the_last_roll_is_told_from_its_link(link, roll, told):
    rolled = opened(f"snakes-live?{link}").state.rolled(roll)
    state = opened(f"snakes-live?{links.query(rolled)}").state
    said = move_words.last_roll(state.last, state.tokens[state.last.seat - 1])
    assert says(said, *told)
    assert all((event in said) == (event in told) for event in ("bounced", "slid", "knocked"))
    assert state.with_token(1, 7).last is None and state.new_game().last is None


@pytest.mark.parametrize(
    ("finish", "move", "told"),
    [
        ("bounce", (57, 6, 57, 57), "57 to the end, bounces to 57"),
        ("bounce", (58, 3, 59, 45), "58 to the end, bounces to 59, snake to 45"),
        ("bounce", (58, 6, 58, 58), "Stays on 58"),  # A third six.
        ("bounce", (56, 2, 58, 58), "56 to 58"),
        ("exact", (58, 4, 58, 58), "Stays on 58"),
    ],
)
def test_the_replay_names_a_bounce(finish, move, told):
    began, roll, landed, rests = move
    game = Table(finish=finish).game
    assert move_words.told(game, Move(1, 1, roll, began, landed, rests)) == told
