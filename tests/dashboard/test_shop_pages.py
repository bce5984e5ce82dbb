import duckdb
import pytest

from analytics.shop import LEVELS
from tests.support.pages import answer, change, control, messages, press, text, visit

pytestmark = pytest.mark.usefixtures("store")
WORKED = "rrrrr-1-0.rppbb-2-0.yypgy-2-1.rpggy-2-1"


def test_undo_and_start_again():
    app = visit(f"shop?clues={WORKED}.ryygb-5-0")
    assert "Congratulations" in answer(app)
    assert "1 code left" in answer(press(app, "Undo"))
    assert "4 codes left" in answer(press(app, "Undo"))
    assert "25%" in text(app)
    assert "3,125 codes left" in answer(press(app, "Start again"))
    assert "1 in 3,125" in text(app)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_on_every_page(level):
    codes = f"{LEVELS[level].codes:,}"
    for route in ("shop?", "shop-strategies?", "shop-matrices?", "shop-matrices?matrix=wrong&"):
        assert codes in answer(visit(f"{route}level={level}"))


def test_the_studys_opening_has_a_cost():
    assert "0.59 guesses a game" in text(visit("shop-strategies"))
    assert "15,452" in text(visit("shop-strategies?first=rrrrr"))
    assert "21,208" in text(visit("shop-strategies?one-number=1"))


def test_advice_is_proven_on_the_tree_and_off_it():
    assert "Proven best 3,125 codes left. Expect 4.32 more guesses, and 6" in answer(visit("shop"))
    strayed = answer(visit("shop?clues=rrrrr-1-0.rppbb-2-0"))
    assert "Proven best" in strayed and "cannot be the secret" in strayed


def test_a_large_game_gets_a_rule_of_thumb_and_says_so():
    assert "not proven best 32,768 codes" in answer(visit("shop?level=custom"))
    app = visit("shop?level=custom&features=9")
    assert "the limit is 32,768" in answer(app) and control(app, "slider", "Features")


def test_no_page_waits_for_the_search(store, monkeypatch):
    with duckdb.connect(store.path) as connection:
        connection.execute("DROP TABLE shop_trees")
    monkeypatch.setattr("dashboard.server.background.is_building", lambda: True)
    assert "not proven" in answer(visit("shop"))
    assert "being worked out" in answer(visit("shop-strategies"))


def test_typed_clues_and_contradictions():
    app = visit("shop?clues=rrrrr-1-0")
    assert "cannot happen" in messages(change(app, "text_input", "Or type", "rppbb=4,1").warning)
    change(app, "text_input", "Or type", "Red, red RED r r = 2 0")
    assert "clue 1 or 2 must be wrong" in answer(app)


def test_a_game_from_the_solver_is_reviewed():
    assert "Skill and luck" in text(visit(f"shop?clues={WORKED}.ryygb-5-0"))


def test_the_beginner_has_seven_tries():
    app = visit("shop-play?level=beginner&puzzle=1&guesses=rrr.rrp.rry.rpr.rpp.rpy")
    assert "1 guess left" in answer(press(app, "Check"))  # A repeat is not counted.
    app = visit("shop-play?level=beginner&puzzle=1&guesses=rrr.rrp.rry.rpr.rpp.rpy&guess=ryr")
    press(app, "Check")
    assert "The secret was" in answer(app) and "You won" not in answer(app)


def test_strategies_are_measured_against_the_optimum():
    app = visit("shop-strategies")
    assert "4.319 guesses" in answer(app) and "Entropy 4.350 +0.031" in text(app)
    assert "4.914 +0.595" in text(app)


def test_a_single_cell():
    app = visit("shop-matrices?guess=0-1-1-3-3&secret=0-2-2-4-3")
    assert "secret red, yellow, yellow, green, blue: 2 right, 0 misplaced" in answer(app)
