"""Safe play, a wrong clue and no leading zero, on the pages and in the terminal."""

import pytest

from analytics.shop import shipped, strategy_file
from analytics.shop.shipped import safest, small_levels
from tests.support.pages import answer, change, control, markup, press, text, visit
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
# The secret is red purple yellow blue, so the second clue should be 1,0.
MISCOUNTED = ("rrpp=1,1", "gggb=0,1", "rpby=2,2", "ooyo=1,0", "rpyb=4,0")
STRATEGY_FILES = [
    *shipped.FILES.values(),
    *safest.FILES.values(),
    *sorted(small_levels.FOLDER.iterdir()),
]


def test_the_solver_offers_a_sure_win():
    app = change(visit("shop"), "selectbox", "I want to", 5)
    assert says(answer(app), "4.33", "5 at most") and says(answer(app), "sure to win", "5")
    assert says(answer(change(app, "selectbox", "I want to", 4)), "No play is sure", "4")
    assert "No play is sure to win sooner" in answer(
        change(app, "selectbox", "I want to", "safest")
    )


def test_the_strategies_page_says_what_safety_costs():
    assert says(answer(visit("shop-strategies")), "safest", "within 5", "0.011 more")
    assert says(answer(visit("shop-strategies?level=intermediate")), "6", "also the safest")
    app = visit("shop-strategies?level=classic&strategy=safest")
    assert "5,626" in text(app) and "Follow the safest strategy" in text(app)


def test_a_wrong_clue_is_named_at_the_end(cli):
    link = ".".join(MISCOUNTED).replace("=", "-").replace(",", "-")
    app = visit(f"shop?level=classic&clues={link}")
    assert "No code fits" in answer(app) and says(text(app), "not here", "Edit")
    said = answer(change(app, "toggle", "One clue may be wrong", True))
    assert "Congratulations" in said and says(said, "Clue 2 was wrong", "1 black, 0 white")
    command = "shop solve --level classic --wrong-clues 1"
    clues = [f"--clue={clue}" for clue in MISCOUNTED]
    assert cli.json(command, *clues)["wrong_clues"] == [2]
    assert "Clue 2 was wrong" in cli(command, *clues).out
    assert "Rule of thumb" in cli(command, *clues[:2]).out


def test_bulls_and_cows_says_which_rule_is_in_force(cli):
    app = visit("shop?level=bulls-and-cows&clues=9267-0-3.9073-0-2.3962-1-2.6459-0-2")
    assert "3 numbers" in answer(app) and "may begin with 0" in answer(app)
    said = answer(change(app, "toggle", "No leading zero", True))
    assert "Guess 2906" in said and says(said, "Neither the secret", "begins with 0")
    clues = [f"--clue={clue}" for clue in ("861=0,0", "055=0,2", "239=0,0")]
    no_sure_win = cli("shop solve --level lock --no-leading-zero --tries 5", *clues)
    assert "No play without a leading 0" in no_sure_win.out  # The guess 004 would be sure.
    assert "digits" in cli.refused("shop solve --level classic --no-leading-zero")


def test_the_commands_say_no_to_too_few_tries(cli):
    assert cli.json("shop evaluate --level classic --tries 5")["total_guesses"] == 5_626
    assert cli.json("shop evaluate --level classic --tries 4", code=1)["proven"] is True
    assert cli.json("shop solve --level classic --tries 5")["sure"] is True
    too_few = cli.json("shop solve --level classic --tries 4", code=1)
    assert (too_few["sure"], too_few["most_guesses"]) == (False, 5)
    assert "rule of thumb" in cli.refused("shop evaluate --strategy parts --tries 6")


def test_a_guess_and_its_clue_need_no_equals_sign(cli):
    app = visit("shop?level=classic")
    control(app, "text_input", "Or type").set_value("rgyb 1 1").run()
    assert "252 codes" in answer(app)
    assert cli.json("shop solve --level classic --clue", "rgyb 1 1")["remaining"] == 252


def test_twelve_colours_all_have_names():
    drawn = markup(visit("shop?level=custom&features=2&colours=12"))
    assert "Place 1: teal" in drawn and "Place 1: silver" in drawn


@pytest.mark.slow
@pytest.mark.parametrize("file", STRATEGY_FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_every_shipped_strategy_passes_the_check(cli, file):
    *_, notes = strategy_file.read_with_notes(file.read_bytes())
    checked = cli.json("shop check", file)
    assert checked["ok"] and checked["total_guesses"] == notes["total_guesses"]
    assert checked["worst"] <= notes.get("max_guesses", checked["worst"])


def test_the_review_marks_a_hint():
    app = visit("shop-play?level=classic&puzzle=5&hints=1")
    said = text(press(press(press(app, "Use the hint"), "Check"), "Give up"))
    assert "You took 1 hint" in said and "The hint" in said and "Yours" not in said


def test_an_aim_that_has_passed_is_not_weighed_again():
    said = answer(visit("shop?level=classic&tries=2&clues=rrrr-0-0.pppp-0-0"))
    assert says(said, "used", "2 guesses") and "sure" not in said
