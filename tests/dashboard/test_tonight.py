"""The table of kept boards."""

import pytest

from analytics.snakes import BOARDS, Game, analyse
from dashboard.snakes.answers import tonight
from dashboard.snakes.figures import tonight_table
from dashboard.state.things import Thing
from dashboard.state.undoable import Undoable
from tests.support.pages import words
from tests.support.wording import says


def kept(name, **values):
    return Thing("board", name, Undoable(values))


def names(choice):
    return [each.thing.name for each in choice.candidates]


def test_each_board_has_its_own_pace_and_tonights_players():
    boards = [kept("Slow", pace="40", players="1"), kept("Classic", board="classic", players="8")]
    choice = tonight.choice(boards, players=3, within=15)
    expected = analyse(Game(BOARDS["classic"], players=3)).p_within(15)
    assert names(choice) == ["Classic", "Slow"]
    assert choice.candidates[1].chance(15).value == pytest.approx(
        analyse(Game(players=3)).p_within(15, 40)
    )
    assert says(tonight.verdict(choice), "Classic", "best", "15 minutes", f"{expected:.0%}")
    assert says(
        words(tonight_table.draw(choice)), "Classic", f"{expected:.0%}", "Slow", "3 players"
    )


def test_games_that_nobody_wins_count_as_ended_but_not_as_won():
    boards = [kept("Classic", board="classic"), kept("Goose", board="goose", pace="5")]
    assert names(tonight.choice(boards, 2, within=20)) == ["Classic", "Goose"]
    verdict = tonight.verdict(tonight.choice(boards, 2, within=None))
    assert says(verdict, "Goose", "quickest", "7 minutes") and says(verdict, "23%", "nobody wins")


@pytest.mark.parametrize("within", [None, 5])
def test_of_two_equal_boards_neither_is_the_best(within):
    verdict = tonight.verdict(tonight.choice([kept("One"), kept("Two")], 2, within))
    assert says(verdict, "as any")


def test_a_board_with_no_answer_says_why():
    boards = [kept("Endless", board="classic", dice="2"), kept("Torn", jumps="3-")]
    shown = words(tonight_table.draw(tonight.choice(boards, 2, None)))
    assert "None of these" in shown and says(shown, "99", "never finish")
    assert says(shown, "Torn", "no answer") and "could not be read" in shown


def test_only_the_last_edited_are_worked_out():
    boards = [kept(f"Board {number}", pace=str(30 - number)) for number in range(20)]
    choice = tonight.choice(boards, 2, None)
    assert names(choice) == [f"Board {number}" for number in reversed(range(8))]
    assert says(tonight.footnote(choice), "20", "8")


def test_a_name_stays_text():
    name = "<i>**Ours**</i>"
    drawn = tonight_table.draw(tonight.choice([kept(name), kept("Slow", pace="60")], 2, 5))
    assert "<i>" not in drawn and words(drawn).replace("\u2060", "").count(name) == 2
