"""The colours in a player's own box."""

from functools import partial
from itertools import permutations

import pytest

from analytics import InputError
from analytics.shop import Game
from dashboard.shop.state import box
from dashboard.shop.state.colours import BOX_COLOURS
from dashboard.shop.state.kit import Kit
from dashboard.shop.state.solver import Solver
from dashboard.state import links
from tests.support.states import did, opened, undone
from tests.support.wording import phrase

ALIKE = ("blue", "black", "brown", "purple", "pink", "green", "grey", "red")
BOX = "box=red-black-yellow-blue-green-white"


def taps(*colours):
    return [partial(box.toggled, colour=colour) for colour in colours]


def test_no_two_colours_share_a_letter_or_a_mark():
    marks = Kit(Game(1, len(BOX_COLOURS)), box=tuple(BOX_COLOURS)).marks
    assert len(set(BOX_COLOURS.values())) == len(set(marks)) == len(BOX_COLOURS)


def test_colours_that_share_an_initial_survive_a_link():
    game = Solver("super").game
    for colours in list(permutations(range(8), 5))[::97]:
        state = Solver("super", box=ALIKE, guess=game.code(colours))
        assert opened(f"shop?{links.query(state)}").state == state


def test_a_released_code_reads_the_same_beside_black():
    state = opened(f"shop?level=classic&{BOX}&guess=bbkr").state
    assert state.kit.in_words(state.guess) == "blue, blue, black, red"


@pytest.mark.parametrize("typed", ["bk bu r w", "BkBuRW", "black, blue, red, white", "2416"])
def test_a_guess_is_typed_in_the_boxs_colours(typed):
    state = opened(f"shop?level=classic&{BOX}").state.typed(f"{typed}=1,0")
    assert links.write(state)["clues"] == "kbrw-1-0"


def test_an_initial_that_could_be_two_colours_is_refused():
    with pytest.raises(InputError, match=phrase("black or blue", "Bk or Bu")):
        opened(f"shop?level=classic&{BOX}").state.typed("brrw")


def test_the_box_changes_once_as_many_colours_have_come_as_gone():
    visit = opened("shop?level=classic")
    assert did(visit, *taps("purple", "orange", "black")).box == ()
    assert did(visit, *taps("white")) == opened(f"shop?level=classic&{BOX}").state
    assert visit.message is None
    assert did(visit, *taps("black", "purple", "orange", "white")) == Solver("classic")


@pytest.mark.parametrize(
    "link", ["shop?level=classic&clues=rrpp-1-1", "shop-play?level=classic&puzzle=5&guesses=rrpp"]
)
def test_repainting_past_guesses_is_told_and_undone_in_one_step(link):
    visit = opened(link)
    before = visit.state
    assert "rrkk" in links.query(did(visit, *taps("black", "purple")))
    assert "purple is now black" in visit.message.text
    assert undone(visit) == before


def test_a_challenge_and_a_new_game_keep_the_box():
    state = opened(f"shop-play?level=classic&puzzle=5&{BOX}&guesses=kkww&swapping=pink").state
    assert state.for_others() == opened(f"shop-play?level=classic&puzzle=5&{BOX}").state
    assert state.new_game().box == state.box


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("box=red-black-yellow-blue-green", "cannot be chosen"),
        ("level=bulls-and-cows&swapping=black", "cannot be chosen"),
        ("level=classic&box=red-black", "6 colours, not 2"),
        ("level=classic&box=red-red-yellow-blue-green-white", "twice"),
        ("level=classic&box=<b>-black-yellow-blue-green-white", "is not one of"),
        ("level=classic&swapping=red-black", "complete"),
        ("level=classic&clues=kkrr-1-0", "“clues”"),
    ],
)
def test_a_box_that_makes_no_sense_is_left_out(query, complaint):
    visit = opened(f"shop?{query}")
    assert complaint in visit.complaints[0] and visit.state == Solver(visit.state.level)
