import gzip
import json

import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, evaluate, strategy_file
from analytics.shop.evaluating import whole_strategy
from analytics.shop.strategy_check import check
from analytics.shop.strategy_file import read, read_with_notes, write
from tests.support.wording import phrase

SAMPLE = """{"features": 2, "colours": 2, "feedback": "full", "repeats": true,
 "tree": {"guess": [0, 1], "next": {"0,2": {"guess": [1, 0]},
                                    "1,0": {"guess": [0, 0], "next": {"0,0": {"guess": [1, 1]}}}}}}
"""
TREE = {(): 1, ((0, 2),): 2, ((1, 0),): 0, ((1, 0), (0, 0)): 3}


def chain(guesses):
    """A file that makes one guess again and again."""
    nodes = '{"guess":[0],"next":{"0,0":' * (guesses - 1) + '{"guess":[1]}' + "}}" * (guesses - 1)
    return f'{{"features":1,"colours":2,"tree":{nodes}}}'


def test_the_sample():
    assert read(SAMPLE) == (Game(2, 2), TREE)
    assert json.loads(write(Game(2, 2), TREE)) == json.loads(SAMPLE)
    result = check(Game(2, 2), TREE)
    assert (result.ok, result.total_guesses, result.worst) == (True, 8, 3)


@pytest.mark.parametrize(
    "game",
    [LEVELS["beginner"], LEVELS["intermediate"], Game(3, 5, repeats=False), Game(1, 181)],
    ids=repr,
)
def test_a_strategy_comes_back_and_wins(game):
    tree = whole_strategy(game, "entropy").tree
    text = write(game, tree)
    assert read(text) == (game, tree)
    assert text == write(game, dict(reversed(tree.items()))) and " " not in text
    result, expected = check(game, tree), evaluate(game, "entropy")
    assert (result.total_guesses, result.worst) == (expected.total_guesses, expected.worst)


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(SAMPLE.encode()),
        SAMPLE.replace('"0,2"', '"0, 2"').replace("[1, 0]", '[1.0, 0], "next": {}'),
        SAMPLE.replace('"feedback": "full", "repeats": true', '"by": "Zoë"').encode("cp1252"),
    ],
    ids=["mark", "utf-16", "gzip", "respelt", "defaults"],
)
def test_as_other_programs_save_it(data):
    assert read(data) == (Game(2, 2), TREE)


def test_notes():
    text = write(Game(2, 2), TREE, {"proven": True, "lower_bound": 8})
    assert read_with_notes(text) == (Game(2, 2), TREE, {"proven": True, "lower_bound": 8})
    with pytest.raises(InputError, match="may not be called “tree”"):
        write(Game(2, 2), TREE, {"tree": 1})


def test_secrets_that_are_never_found():
    result = check(Game(2, 2), {(): 1, ((0, 2),): 2})
    assert (result.ok, result.total_guesses, result.worst) == (False, None, None)
    assert result.missed == {0: ((1, 0),), 3: ((1, 0),)}
    assert list(check(Game(2, 2), TREE | {((0, 2),): 3}).missed) == [2]  # A wrong last guess.


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"tree":', '"tree"', phrase("Line 2", "column 9", "not JSON")),
        ('"colours"', '"colors"', 'no "colours"'),
        ('"colours": 2', '"colours": 200', phrase("size", "number of colours")),
        ('"colours": 2', '"colours": NaN', "size of game"),
        ('"colours": 2', '"colours": 2, "colours": 3', "“colours” is there twice"),
        ('"features": 2', '"features": true', '"features" must be a number'),
        ('"full"', '"both"', "positions, exact or full"),
        ('"full"', '" full"', 'not " full"\\.$'),
        ('"full"', "[]", "positions, exact or full"),
        ('{"features"', '// Mine\n{"features"', "not JSON .* at “// Mine"),
        ("true", "null", "true or false"),
        ("[1, 1]", "[1, 2]", phrase("guess 3", "1,0 then 0,0", "colour 2", "0 to 1")),
        ("[1, 1]", "[1, true]", "colour true"),
        ("[1, 1]", "[1, [1]]", r"colour \[1\]"),
        ("[1, 1]", f"[1, {'9' * 5000}]", "thousands of digits"),
        ("[0, 1]", "[0]", "first guess: .* 2 in all"),
        ('{"guess": [1, 0]}', "[1, 0]", phrase("after 0,2", "object", '"guess"')),
        ('{"0,0": {"guess": [1, 1]}}', "[]", '"next" must be an object'),
        ('"0,2"', '"1,1"', phrase("first guess", "1,1", "cannot happen")),
        ('"0,2"', '"2,0"', "is the win"),
        ('"0,2"', '"1,0"', phrase("first guess", "“1,0”", "twice")),
        ('"0,2"', '"1, 0"', "is there twice"),
        ('"0,2"', '"02"', "two numbers"),
    ],
    ids=lambda text: text[:20] if isinstance(text, str) else None,
)
def test_a_fault_is_named_with_its_place(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[1]", "is a JSON object"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1", "neither text"),
        (gzip.compress(SAMPLE.encode())[:-12], "cut short"),
        (chain(301), "limit is 300 guesses"),
        (chain(5000), "limit is 300 guesses"),
    ],
    ids=["empty", "list", "picture", "cut", "deep", "deeper"],
)
def test_what_is_no_strategy(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_repeated_colour_where_there_are_none():
    text = SAMPLE.replace("true", "false").replace('"colours": 2', '"colours": 4')
    with pytest.raises(InputError, match=phrase("after 1,0", "[0, 0]", "colour twice")):
        read(text)


def test_limits(monkeypatch):
    assert len(read(chain(300))[1]) == 300
    monkeypatch.setattr(strategy_file, "MOST_POSITIONS", 3)
    with pytest.raises(InputError, match="limit of 3 guesses"):
        read(SAMPLE)
    monkeypatch.setattr(strategy_file, "MOST_BYTES", 10_000)
    padded = SAMPLE.encode() + b" " * 10_000
    with pytest.raises(InputError, match=r"limit of 0\.01 MB\."):
        read(padded)
    with pytest.raises(InputError, match="when unpacked"):
        read(gzip.compress(padded))
