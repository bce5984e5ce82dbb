from functools import partial

import pytest

from analytics import InputError
from analytics.shop.puzzle import Puzzle
from analytics.shop.rules import Clue
from dashboard.shop.state.matrices import Matrices
from dashboard.shop.state.play import Play
from dashboard.shop.state.solver import Solver
from dashboard.state import links
from tests.support.states import did, opened, undone

CLUES = (Clue(0, (1, 0)), Clue(7, (2, 0)))


def test_an_earlier_clue_is_changed_in_its_place():
    state = Solver(clues=CLUES).editing(1).recoloured(0, feature=4, colour=1).replied(0, (0, 0))
    assert state == Solver(clues=(Clue(1, (0, 0)), CLUES[1]))


def test_typing_gives_a_guess_or_a_whole_clue():
    assert Solver().typed("rrrrp") == Solver(guess=1)
    assert Solver(guess=9).typed("rrrrr=1,0") == Solver(clues=CLUES[:1])


def test_with_no_history_undo_takes_back_a_links_last_clue():
    visit = opened("shop?clues=rrrrr-1-0.rrrpy-2-0")
    assert undone(visit).clues == CLUES[:1] and undone(visit) == Solver() and not visit.can_undo


def test_the_solver_refuses_a_clue_past_its_limit():
    with pytest.raises(InputError, match="30 clues at most"):
        Solver(clues=CLUES * 15).replied(0, (1, 0))


def test_a_puzzle_ends_by_winning_giving_up_or_running_out():
    puzzle = Puzzle("beginner", 1)
    wrong = [code for code in range(27) if code != puzzle.secret]
    assert not Puzzle("beginner", 1, tuple(wrong[:6])).is_over
    lost = Puzzle("beginner", 1, tuple(wrong[:6])).after(wrong[6])
    assert (lost.is_over, lost.is_won, lost.tries_left) == (True, False, 0)
    assert Puzzle("beginner", 1, (puzzle.secret, wrong[0])) == puzzle.after(puzzle.secret)
    with pytest.raises(InputError, match="over"):
        Puzzle("beginner", 1, gave_up=True).after(0)


def test_a_challenge_has_the_secret_and_nothing_else():
    state = Play("classic", 5, hints=True).recoloured(0, 1).guessed()
    assert state.for_others() == Play("classic", 5)
    with pytest.raises(InputError, match="tried that"):
        state.guessed()


def test_zooming_stops_at_a_cell_and_comes_back():
    cell = Matrices("beginner").zoomed_in(1).zoomed_in(3).zoomed_in(8)
    assert (cell.guess, cell.secret, cell.zoomed_in(0).guess) == ((0, 1, 2), (1, 0, 2), (0, 1, 0))
    assert cell.zoomed_out().zoomed_out() == Matrices("beginner")


def wrong_guesses(level, count):
    secret = Puzzle(level, 1).secret
    return tuple(code for code in range(count + 1) if code != secret)[:count]


@pytest.mark.parametrize(("level", "tries"), [("intermediate", 7), ("advanced", 13)])
def test_a_game_is_lost_at_its_levels_tries_and_a_longer_one_keeps_its_guesses(level, tries):
    assert not Puzzle(level, 1, wrong_guesses(level, tries - 1)).is_over
    assert Puzzle(level, 1, wrong_guesses(level, tries)).is_lost
    long = Play(level, 1, guesses=wrong_guesses(level, tries + 1))
    visit = opened(f"shop-play?{links.query(long)}")
    assert (visit.state, visit.complaints, long.played.is_lost) == (long, [], True)
    assert Puzzle(level, 1, (*long.guesses, long.played.secret)).is_won


def test_digits_are_written_as_digits_and_never_repeat():
    state = Solver("bulls-and-cows").typed("1234=1,1").typed("5678").recoloured(0, 0, 8)
    assert links.write(state) == {"level": "bulls-and-cows", "clues": "1234-1-1", "guess": "8675"}
    assert opened("shop?level=bulls-and-cows&guess=1123").complaints


def test_five_digits_fit_the_limit():
    assert opened("shop?level=custom&colours=10&repeats=0&guess=98765").state.guess == 30_239


@pytest.mark.parametrize(
    ("query", "typed", "clues"),
    [
        ("", "2,1", "rrrrr-2-1"),
        ("guess=rrppy", "2 right 1 misplaced", "rrppy-2-1"),
        ("level=beginner", "101", "rrr-101"),
        ("level=beginner", "=111", "rrr-111"),
        ("level=intermediate", "2", "rrrr-2"),
        ("level=classic", "bbw", "rrrr-2-1"),
        ("level=classic", "=bb", "rrrr-2-0"),
        ("level=bulls-and-cows", "1A2B", "0123-1-2"),
        ("clues=ppppp-1-0.rrppy-1-1&edit=1&guess=ppppp", "2,0", "ppppp-2-0.rrppy-1-1"),
    ],
)
def test_a_clue_alone_goes_with_the_guess_on_the_keypad(query, typed, clues):
    assert links.write(opened(f"shop?{query}").state.typed(typed, offered=0))["clues"] == clues


@pytest.mark.parametrize(
    ("level", "typed", "cause"),
    [
        ("classic", "bbb", "4 colours.*clue.*“=bbb”"),
        ("classic", "bbww", "“=bbww”.*colours in your box"),
        ("classic", "black white white black", "The colours in your box"),
        ("classic", "3,1", "cannot happen"),
        ("classic", "2", "should be two numbers"),
        ("beginner", "111", "guess or .*clue.*“=111”.*rrr"),
        ("bulls-and-cows", "123", "needs 4 digits"),
        ("bulls-and-cows", "2B", "could mean two things"),
    ],
)
def test_a_guess_that_is_amiss_is_never_taken_for_a_clue(level, typed, cause):
    with pytest.raises(InputError, match=cause):
        Solver(level).typed(typed, offered=0)


def test_colours_are_a_guess_though_they_could_be_a_clue():
    assert links.write(Solver("classic").typed("bbbb", 0)) == {"level": "classic", "guess": "bbbb"}
    with pytest.raises(InputError, match="guess too"):
        Solver().typed("2,1")


def test_the_rule_for_repeats_keeps_the_clues_that_it_allows():
    visit = opened("shop?level=classic&clues=rpyb-1-1.gory-0-3")
    for repeats in (False, True):
        state = did(visit, partial(Solver.with_repeats, repeats=repeats))
        assert (links.write(state)["clues"], visit.message) == ("rpyb-1-1.gory-0-3", None)
        assert state.game.repeats == repeats


@pytest.mark.parametrize(
    ("query", "change"),
    [
        ("level=classic&clues=rrpy-1-1", lambda state: state.with_repeats(False)),
        ("level=classic&clues=rpyb-0-1", lambda state: state.with_repeats(False)),
        ("level=custom&features=2&colours=10&clues=1-1-0", lambda state: state.with_repeats(False)),
        ("level=custom&colours=4&clues=rrppy-1-1", lambda state: state.with_repeats(False)),
        ("level=custom&clues=rrppy-1-1", lambda state: state.with_features(4)),
        ("level=custom&clues=rrppy-1-1", lambda state: state.with_colours(6)),
        ("level=intermediate&clues=rrrr-1", lambda state: state.with_feedback("positions")),
    ],
)
def test_a_rule_that_clears_the_clues_says_so(query, change):
    visit = opened(f"shop?{query}")
    before = visit.state
    assert did(visit, change).clues == () and "clues were cleared" in visit.message.text
    assert undone(visit) == before
