import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.snakes import BOARDS, Game, Rules, analyse, read_board, read_game
from analytics.snakes.board_files import parse, write_board
from analytics.snakes.board_files.saved_rules import SavedRules
from dashboard.snakes.answers import new_boards
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.table import Table
from tests.analytics.snakes.test_properties import games
from tests.support.wording import says

CLASSIC = BOARDS["classic"]
OURS = SavedRules(Rules(roll_again=True), players=3, pace=20)
WITHOUT_RULES = """{
  "squares": 30,
  "width": 5,
  "start": 0,
  "finish": "exact",
  "ladders": [[3, 17]],
  "snakes": [[25, 6]]
}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "ours.json").write_text(write_board(CLASSIC, OURS))
    return tmp_path / "ours.json"


def with_more(**more):
    return json.dumps(json.loads(WITHOUT_RULES) | {"rules": {"die": 6}} | more, indent=4)


def loaded(text, only_board=False, **table):
    return new_boards.loaded(Editor(Table(**table)), "", text.encode(), None, None, only_board)


@pytest.mark.slow
@settings(max_examples=60)
@given(games(), st.floats(0.5, 100))
def test_a_saved_game_comes_back_whole(game, pace):
    saved = SavedRules(game.rules, game.players, pace)
    draft = parse(write_board(game.board, saved).encode())
    assert (draft.board(), draft.saved_rules(), draft.notes) == (game.board, saved, [])


def test_the_command_uses_saved_rules_unless_told_not_to(cli, file):
    plain = cli.json("snakes analyse --no-saved-rules", file)
    assert plain["mean_rounds"] == analyse(Game(CLASSIC)).length.mean
    used = cli.json("snakes analyse", file)
    assert used == cli.json("snakes analyse --saved-rules", file)
    assert used["mean_rounds"] == pytest.approx(18.005885)
    assert used["minutes"] == pytest.approx(used["mean_turns"] / 3)


def test_a_typed_option_wins_with_a_notice(cli, file):
    done = cli("snakes analyse --saved-rules --players 2 --die 6", file)
    assert "With 2 players" in done.out and "A 6 rolls again" in done.out
    assert says(done.err, "--players", "in place of", "saved") and "--die" not in done.err


def test_the_squares_of_a_game_under_way_give_its_players(cli, file):
    done = cli("snakes analyse --from 5,7", file)
    assert "With 2 players" in done.out and done.err.startswith("--from was used")


def test_asking_for_rules_that_were_never_saved_is_told(cli):
    assert "no saved rules" in cli("snakes compare classic --saved-rules").err


@pytest.mark.slow
def test_a_design_is_saved_with_its_rules(cli, tmp_path):
    wish = "snakes design --squares 40 --mean-rounds 9 --players 3 --roll-again --output"
    designed = cli.json(wish, tmp_path / "new.json")
    again = cli.json("snakes analyse --saved-rules", tmp_path / "new.json")
    assert again["mean_rounds"] == pytest.approx(designed["mean_rounds"])


def test_the_library_reads_the_game_or_the_board_alone(file):
    assert read_game(file) == Game(CLASSIC, OURS.rules, 3)
    with pytest.warns(UserWarning, match="read_game"):
        assert read_board(file) == CLASSIC


def test_the_page_restores_them_and_drops_the_rules_that_it_had():
    state, _, report, is_warning, _ = loaded(write_board(CLASSIC, OURS), knock_off=True)
    assert state.table.game == Game(CLASSIC, OURS.rules, 3) and state.table.pace == 20
    assert "3 players" in report and "A 6 rolls again" in report and not is_warning


def test_a_board_saved_without_rules_has_the_usual_ones():
    table = loaded(WITHOUT_RULES, knock_off=True, players=4).state.table
    assert (table.knock_off, table.players, table.layout.finish) == (False, 4, "exact")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"players": 12}, "from 1 to 8"),
        ({"rules": {"knock_off": "maybe"}}, "true, yes"),
        ({"rules": {"die": 4, "twice": True}}, "twice: true"),
        ({"rules": {"three_sixes": "void"}}, "six rolls again"),
        ({"seconds_a_turn": 0}, "seconds a turn"),
    ],
)
def test_wrong_rules_are_refused_with_the_way_to_the_board_alone(cli, tmp_path, more, cause):
    (tmp_path / "odd.json").write_text(with_more(**more))
    refusal = cli.refused("snakes analyse", tmp_path / "odd.json")
    assert cause in refusal and "--no-saved-rules" in refusal
    assert "30 squares" in cli("snakes analyse --no-saved-rules", tmp_path / "odd.json").out
    with pytest.raises(InputError, match=f"Not loaded.*{cause}.*Only the board"):
        loaded(with_more(**more))
    state = loaded(with_more(**more), only_board=True).state
    assert state.table.game == Game(state.board)


def test_rules_beyond_the_pages_limits_are_refused():
    with pytest.raises(InputError, match=r"Not loaded.*from 2 to 20"):
        loaded(with_more(players=5, rules={"die": 30, "chain": True}))


@pytest.mark.parametrize(
    ("more", "rules"),
    [
        ({}, Rules(dice=2)),
        ({"rules": {"chain": True}}, Rules(dice=2, chain=True)),
        ({"dice": 1}, Rules(dice=1)),
    ],
)
def test_first_throws_bring_two_dice_unless_the_file_says(cli, tmp_path, more, rules):
    text = json.dumps({"squares": 30, "first_throws": [[3, 6, 26]]} | more)
    game = loaded(text).state.table.game
    assert game.rules == rules and game.board.first_throws == ((3, 6, 26),)
    (tmp_path / "throws.json").write_text(text)
    figures = cli.json("snakes analyse", tmp_path / "throws.json")
    assert figures["mean_rounds"] == pytest.approx(analyse(game).length.mean)


def test_the_paste_box_takes_special_squares():
    typed = "4>13\n9 miss a turn\n22 back to start"
    board = new_boards.loaded(Editor(Table()), typed, None, 30, 1).state.board
    assert (board.jumps, board.special) == (((4, 13), (22, 1)), ((9, "miss"),))


def test_the_page_uses_dice_that_stand_beside_the_board():
    assert loaded("squares: 50\ndice: 2\n6>20").state.table.rules == Rules(dice=2)
