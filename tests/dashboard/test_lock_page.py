"""The lock riddle, on its page and in the terminal."""

import re

import pytest

from dashboard.shop.state.riddle import EXAMPLE, Riddle
from dashboard.state.actions import Made, Told
from dashboard.ui import page
from tests.support.pages import answer, change, control, markup, messages, press, text, visit
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")
FAULTY = "305-1-0.912-0-1.743-0-2.846-0-0"


def keyed(app, code, words):
    for digit in code:
        press(app, f"Digit {digit}")
    return press(app, words)


def pasted(app, riddle):
    control(app, "text_area", "Paste a whole").set_value(riddle)
    return control(app, "button", "Crack it").click().run()


@pytest.mark.slow
def test_a_riddle_is_keyed_in_and_a_clue_changed():
    app = visit("shop-lock")
    assert "1,000 codes" in answer(app)
    assert "digits first" in messages(press(app, "Nothing is right").warning)
    keyed(app, "682", "One is right and well placed")
    keyed(app, "614", "One is right but wrongly placed")
    assert "The code is 042" in answer(keyed(app, "206", "Two are right but wrongly placed"))
    press(press(app, "Edit clue 3"), "Delete a digit")
    assert "042" not in answer(keyed(app, "4", "Nothing is right"))
    assert "The 682 riddle" in text(app)


def test_a_pasted_riddle_tells_what_was_left_out():
    app = pasted(visit("shop-lock"), f"Can you open it?\n{EXAMPLE}")
    assert says(answer(app), "The code is 042") and says(answer(app), "first 3 clues")
    assert says(text(app), "Left out", "Can you open it")
    assert control(app, "text_area", "Paste a whole").value == ""


def test_the_padlock_shows_a_code_only_when_no_other_fits():
    assert re.search(r'"padlock"><[^>]*"Hidden"', markup(visit(f"shop-lock?clues={FAULTY}")))
    solved = press(visit("shop-lock"), "Show an example")
    assert re.search(r'"padlock open"><[^>]*"042"', markup(solved))


def test_a_riddle_that_is_refused_stays_in_its_box():
    app = pasted(visit(f"shop-lock?clues={FAULTY}"), "682: one is right")
    assert "could mean" in messages(app.warning) and "327" in answer(app)
    assert control(app, "text_area", "Paste a whole").value == "682: one is right"


def test_one_pasted_clue_is_added_and_several_make_a_new_riddle():
    state = Riddle().pasted(EXAMPLE).state
    added, new = state.pasted("123=0,1"), state.pasted("1234=0,1\n5678=1,1")
    assert isinstance(added, Told) and len(added.state.clues) == 6
    assert isinstance(new, Made) and (new.state.digits, len(new.state.clues)) == (4, 2)


def test_a_faulty_riddle_lists_its_codes():
    app = visit(f"shop-lock?clues={FAULTY}")
    assert says(answer(app), "4 codes", "327, 371, 379 and 397") and "faulty" in answer(app)
    app.session_state[page.fold_key("advice")] = True
    assert says(text(app.run()), "Ask about", "proven best")


def test_a_clue_that_cannot_be_right_is_named_and_mended():
    app = visit("shop-lock?clues=682-1-0.614-0-1.206-0-2.738-0-0.780-0-1.123-0-0")
    assert says(answer(app), "No code fits", "6 must be wrong")
    assert "The code is 042" in answer(press(app, "Clue 6 was 0 right, 1 misplaced"))


def test_no_leading_zero_is_said():
    app = change(press(visit("shop-lock"), "Show an example"), "toggle", "No leading zero", True)
    assert "No code fits" in answer(app) and says(answer(app), "042", "begins with 0")


def test_no_leading_zero_outlasts_a_change_of_length():
    app = change(visit("shop-lock"), "toggle", "No leading zero", True)
    assert "9,000 codes" in answer(change(app, "selectbox", "Digits in the code", 4))


def test_the_command_takes_a_whole_riddle_or_its_lines(cli):
    whole = cli.json("shop solve --level lock --clue", EXAMPLE)
    by_line = cli.json("shop solve --level lock", *(f"--clue={x}" for x in EXAMPLE.splitlines()))
    assert whole == by_line and whole["candidates"] == [list("042")]
    assert whole["remaining_by_clue"] == [192, 38, 1, 1, 1]
    assert "The code is 042" in cli("shop solve --level lock --clue", EXAMPLE).out
    assert "--features 4" in cli.refused("shop solve --level lock --clue 1234=1,1")
    assert "32,768" in cli.refused("shop evaluate --level lock --features 5")
    assert "--colours" in cli.refused("shop solve --level lock --colours 6")


@pytest.mark.slow
def test_ten_million_codes(cli):
    found = cli.json("shop solve --level lock --features 7 --clue 0123456=0,0")
    assert (found["remaining"], found["basis"]) == (3**7, "rule of thumb")
    assert "2,187 codes" in answer(visit("shop-lock?digits=7&clues=0123456-0-0"))
