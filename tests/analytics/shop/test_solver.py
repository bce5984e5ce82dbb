import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, Notation, score, solve
from analytics.shop.notation import check_reply
from tests.support.wording import phrase

ADVANCED = Notation(LEVELS["advanced"])
WORKED_GAME = [
    ADVANCED.clue(text)
    for text in (
        "red red red red red=1,0",
        "red purple purple blue blue=2,0",
        "yellow yellow purple green yellow=2,1",
        "red purple green green yellow=2,1",
    )
]


def test_the_worked_game():
    steps = [solve(ADVANCED.game, WORKED_GAME[:n], "entropy") for n in range(1, 5)]
    assert [len(advice.candidates) for advice in steps] == [1280, 32, 4, 1]
    assert ADVANCED.write(steps[-1].guess) == "red yellow yellow green blue"
    assert steps[2].bits == 2


@pytest.mark.parametrize(
    "text",
    ["Red YELLOW yellow green blue", "red,yellow, yellow;green blue ", "ryygb", "R Y y gr b"],
)
def test_codes_as_people_type_them(text):
    assert ADVANCED.write(ADVANCED.read(text)) == "red yellow yellow green blue"


def test_own_names():
    own = Notation(Game(3, 3), ["blue", "black", "R"])
    assert own.spell(own.read("blu bla r")) == ["blue", "black", "R"]
    with pytest.raises(InputError, match="could be blue or black"):
        own.read("bbr")
    assert Notation(Game(2, 2), "b B").read("Bb") == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rrrrr=4,1", "cannot happen"),
        ("rrrrr=3,3", "only 5 features"),
        ("rrrrr=2", "two numbers"),
        ("rrrrr=-1,0", "two numbers"),
        ("rrrrr", "a guess and its reply"),
        ("red red=1,0", "needs 5 colours"),
        ("red red red red mauve=1,0", phrase("“mauve”", "not", "colour")),
    ],
)
def test_bad_clues(text, cause):
    with pytest.raises(InputError, match=cause):
        ADVANCED.clue(text)


@pytest.mark.parametrize("game", [Game(1, 3), Game(2, 2), Game(5, 2), Game(3, 3), Game(2, 5)])
def test_just_the_replies_that_can_happen_are_allowed(game):
    possible = {score(game, a, b) for a in range(game.codes) for b in range(game.codes)}
    for reply in ((right, wrong) for right in range(7) for wrong in range(7)):
        if reply in possible:
            check_reply(game, reply)
        else:
            with pytest.raises(InputError):
                check_reply(game, reply)


def test_a_lone_b_is_black_after_colours_and_unclear_after_digits():
    pegs, digits = (
        Notation(LEVELS["classic"]),
        Notation(Game(4, 9, repeats=False), list("123456789")),
    )
    assert pegs.clue("rrpy=2B").reply == pegs.clue("1123=BB").reply == (2, 0)
    for notation in (pegs, digits):
        with pytest.raises(InputError, match="could mean two things"):
            notation.clue("1256=2B")


def test_the_marks_on_the_pegs_and_either_grey():
    box = Notation(LEVELS["classic"], "black blue pink purple grey green")
    assert box.write(box.read("bk bu pk gray")) == "black blue pink grey"
