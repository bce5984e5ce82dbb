import numpy as np
import pytest

from analytics.shop import LEVELS
from analytics.shop.rules import PLAYED_LEVELS, SMALL_LEVELS
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Evaluation
from dashboard.shop.answers import strategy_words
from dashboard.shop.state import levels
from dashboard.ui import page
from tests.support.pages import answer, change, control, markup, messages, press, text, visit
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
WORKED = "rrrrr-1-0.rppbb-2-0.yypgy-2-1.rpggy-2-1"


def test_undo_and_start_again():
    app = visit(f"shop?clues={WORKED}.ryygb-5-0")
    assert "Congratulations" in answer(app)
    assert "1 outfit left" in answer(press(app, "Undo"))
    assert "4 outfits left" in answer(press(app, "Undo"))
    assert "25%" in text(app)
    assert "3,125 outfits left" in answer(press(app, "Start again"))
    assert "that fit" not in text(app) and "%" not in text(app) and "bits" not in text(app)


@pytest.mark.slow
@pytest.mark.parametrize("level", PLAYED_LEVELS)
def test_every_level_on_every_page(level):
    codes = f"{LEVELS[level].codes:,}"
    matrices = ("shop-matrices?", "shop-matrices?matrix=wrong&") if level in SMALL_LEVELS else ()
    for route in ("shop?", "shop-play?", "shop-strategies?", *matrices):
        assert codes in answer(visit(f"{route}level={level}"))


def unfolded(link, fold):
    app = visit(link)
    app.session_state[page.fold_key(fold)] = True
    return text(app.run())


def test_the_studys_opening_has_a_cost():
    assert "0.59 guesses a game" in unfolded("shop-strategies", "study")
    assert "15,452" in text(visit("shop-strategies?first=rrrrr"))
    assert "21,208" in text(visit("shop-strategies?one-number=1"))


def test_advice_is_proven_on_the_tree_and_off_it():
    said = answer(visit("shop"))
    assert says(said, "Proven best", "3,125 outfits") and says(said, "4.32", "guesses", "6")
    strayed = answer(visit("shop?clues=rrrrr-1-0.rppbb-2-0"))
    assert "Proven best" in strayed and "cannot be the secret" in strayed


@pytest.mark.slow
def test_a_large_game_gets_what_can_be_found_and_says_so():
    found = answer(visit("shop?level=custom&features=4&colours=12"))
    assert says(found, "Best found", "not proven", "20,736 codes")
    by_rule = answer(visit("shop?level=custom&features=15&colours=2"))
    assert says(by_rule, "Rule of thumb", "not proven", "32,768 codes")
    app = visit("shop?level=custom&features=9")
    assert "the limit is 32,768" in answer(app) and control(app, "slider", "Places")


def test_typed_clues_and_contradictions():
    app = visit("shop?clues=rrrrr-1-0")
    assert "cannot happen" in messages(change(app, "text_input", "Or type", "rppbb=4,1").warning)
    change(app, "text_input", "Or type", "Red, red RED r r = 2 0")
    assert says(answer(app), "clue 1 or 2", "wrong")


def test_a_game_from_the_solver_is_reviewed():
    assert "Skill and luck" in text(visit(f"shop?clues={WORKED}.ryygb-5-0"))


def test_the_beginner_has_seven_tries():
    app = visit("shop-play?level=beginner&puzzle=1&guesses=rrr.rrp.rry.rpr.rpp.rpy")
    assert "1 try left" in answer(press(app, "Check"))  # A repeat is not counted.
    app = visit("shop-play?level=beginner&puzzle=1&guesses=rrr.rrp.rry.rpr.rpp.rpy&guess=ryr")
    press(app, "Check")
    assert "The secret was" in answer(app) and "You won" not in answer(app)


def test_strategies_are_measured_against_the_optimum():
    app = visit("shop-strategies")
    assert "4.319 guesses" in answer(app) and "Most information 4.350 +0.031" in text(app)
    assert "4.914 +0.595" in text(app)


def test_a_single_cell():
    app = visit("shop-matrices?guess=0-1-1-3-3&secret=0-2-2-4-3")
    assert says(answer(app), "red, yellow, yellow, green, blue", "2 right, 0 misplaced")


@pytest.mark.parametrize(
    ("query", "name", "clue"),
    [
        ("level=classic&{}=rrpp", "Place 1: green", "black"),
        ("level=super&{}=rrppy", "Place 5: cyan", "black"),
        ("level=bulls-and-cows&{}=1234", "Place 1: 7", "bull"),
    ],
)
def test_only_purble_shop_has_a_hat(query, name, clue):
    solver = visit(f"shop?{query.format('clues')}-1-1")
    coach = visit(f"shop-play?puzzle=5&{query.format('guesses')}")
    for app in (solver, coach):
        assert f'aria-label="{name}"' in markup(app) and clue in text(app)
        assert not any(word in markup(app) for word in ("Hat", "character", "outfit"))
    assert 'aria-label="Clue: 1 right, 1 misplaced"' in markup(solver)


def test_bulls_and_cows_leaves_the_published_codes():
    assert "720 numbers left" in answer(visit("shop?level=bulls-and-cows&clues=1234-1-1"))
    shown = markup(visit("shop?level=bulls-and-cows&clues=7130-3-0.7139-3-0"))
    assert all(f'aria-label="713{last}"' in shown for last in "24568")


def test_a_custom_game_can_forbid_repeats():
    app = visit("shop?level=custom&features=4&colours=6")
    assert "360 codes" in answer(change(app, "toggle", "No repeats", True))
    assert "0" in app.query_params["repeats"]
    app = visit("shop?level=custom&features=5&colours=4&repeats=0")
    assert "allow repeats" in answer(app) and control(app, "toggle", "No repeats")


def test_when_nothing_fits_the_counting_of_repeats_is_stated():
    app = visit("shop?clues=rrppy-0-0.rrrrr-1-0")
    assert "A repeated colour counts only" in answer(app) and "If the secret is" in text(app)
    assert says(text(app), "entered", "1 right, 0 misplaced")
    assert "epeated" not in text(visit("shop?level=bulls-and-cows&clues=1234-0-0.1234-1-0"))


@pytest.mark.parametrize(
    ("level", "tries"), [("beginner", 7), ("intermediate", 7), ("advanced", 13)]
)
def test_the_tries_left_are_shown(level, tries):
    assert f"{tries} tries left" in answer(visit(f"shop?level={level}"))
    assert f"{tries} tries left" in answer(visit(f"shop-play?level={level}"))


def test_advice_that_could_run_out_says_so():
    assert "run out" not in answer(visit("shop?level=intermediate&clues=rrrr-1"))
    wasted = "level=intermediate&clues=" + ".".join(["rrrr-1"] * 4)
    assert says(answer(visit(f"shop?{wasted}")), "3 tries left", "could run out")
    assert "tries" not in answer(visit("shop?level=classic"))


def test_a_strategy_that_could_run_out_says_for_how_many_secrets():
    said = text(visit("shop-strategies?level=intermediate"))
    assert says(said, "“possible secrets only”", "run out", "6 secrets", "10")
    assert said.count("run out") == 1 and "run out" not in text(visit("shop-strategies"))


def test_the_study_is_shown_only_for_its_own_games():
    said = unfolded("shop-strategies?level=intermediate", "study")
    assert says(said, "study’s average 5.11 5.19") and says(said, "Our average 5.11 5.19")
    assert says(said, "study’s variance 0.89 1.46")
    said = unfolded("shop-strategies?one-number=1", "study")
    assert "study’s average" not in said and "Our average 6.79 6.85" in said
    assert "study" not in unfolded("shop-strategies?level=classic", "study")


def test_the_hardest_secrets_are_counted():
    said = text(visit("shop-strategies?level=classic&strategy=minimax"))
    assert says(said, "hardest secrets", "5 guesses") and says(said, "6 of the 694")  # Knuth
    said = strategy_words.hardest("optimal", Evaluation(np.array([1, 2, 3]), 0), most_shown=6)
    assert says(said, "hardest secret", "takes 3 guesses") and "of the" not in said


@pytest.mark.slow
def test_no_rule_of_thumb_is_called_by_its_key():
    assert strategy_words.RULE_WORDS.keys() == RULES_OF_THUMB.keys()
    said = text(visit("shop-strategies?strategy=likely&versus=parts")).lower()
    assert [key for key in RULES_OF_THUMB if key in said] == []


def test_a_clue_alone_is_for_the_advice():
    app = change(visit("shop"), "text_input", "Or type", "1,1")
    assert "476 outfits left" in answer(app) and "rrppy-1-1" in app.query_params["clues"]


def test_a_hint_repeats_the_tries_only_to_warn():
    assert text(visit("shop-play?puzzle=5&hints=1")).count("tries left") == 1
    wasted = "shop-play?level=intermediate&puzzle=5&hints=1&guesses=rrrr.rrrr.rrrr.rrrr.rrrr"
    assert "you could run out" in text(visit(wasted))


@pytest.mark.slow
def test_super_mastermind_is_never_called_proven_and_has_one_first_guess():
    app = visit("shop-strategies?level=super&first=rrrrr")
    assert "too large" in messages(app.warning) and "Proven best" not in text(app)
    assert "First guess" not in text(app) + " ".join(menu.label for menu in app.selectbox)
    assert "Best known, not proven" in answer(app) and "Fewest left at worst" in text(app)
    assert "at worst 5.614" in text(change(app, "selectbox", "Compare with", "minimax"))
    assert "Best known, not proven" in answer(visit("shop?level=super"))


def test_bulls_and_cows_is_proven():
    app = visit("shop-strategies?level=bulls-and-cows")
    assert "Proven best" in answer(app) and "26,274" in text(app)
    assert "Proven best" in answer(visit("shop?level=bulls-and-cows"))


def test_the_best_strategy_of_a_proven_level_is_the_optimal_one():
    assert "Follow the optimal strategy" in text(visit("shop-strategies?strategy=best"))


@pytest.mark.parametrize(
    ("block", "caption"),
    [
        ("guess=0&secret=1", ("Guesses", "begin red;", "secrets", "begin purple.")),
        ("guess=0-1-2&secret=1-1-3", ("Guesses", "begin red, purple, yellow;", "secrets")),
        ("guess=0-1-2-3&secret=1-1-3-5", ("Guess red, purple, yellow, blue", "secret purple")),
    ],
)
def test_the_matrix_caption_names_the_chosen_block(block, caption):
    assert says(markup(visit(f"shop-matrices?level=classic&{block}")), 'class="tip">', *caption)


def test_mastermind_is_in_view_and_its_sizes_are_in_the_menu():
    app = change(visit("shop"), "segmented_control", "Game", "Mastermind")
    assert app.query_params["level"] == "classic"
    sizes = control(app, "selectbox", "Level").options
    assert sizes == ["6 colours", "8 colours", "Super", "Custom"]
    assert "32,768 codes" in answer(change(app, "selectbox", "Level", "super"))


def test_the_menus_reach_every_level():
    reached = {level for game in levels.GAMES for level in levels.of_game(game, PLAYED_LEVELS)}
    assert reached == set(PLAYED_LEVELS)


def test_a_custom_game_that_is_too_large_is_refused_in_the_sliders_words():
    app = visit("shop?level=custom&features=6&colours=6")
    assert "6 places in 6 colours make 46,656 codes" in answer(app)
    assert "720 codes" in answer(change(app, "toggle", "No repeats", True))
