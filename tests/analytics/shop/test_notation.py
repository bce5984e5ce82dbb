"""Codes and clues as people write them."""

import re
from itertools import product

import pytest

from analytics import InputError
from analytics.shop import LEVELS, Game, Notation, score
from analytics.shop.notation import (
    check_reply,
    how_repeats_count,
    read_reply,
    reply_form,
    say_reply,
    write_reply,
)
from analytics.shop.rules import FEEDBACKS, score_colours
from tests.support.wording import phrase, says

ADVANCED, CLASSIC, BULLS = (LEVELS[name] for name in ("advanced", "classic", "bulls-and-cows"))
BOX = Notation(CLASSIC, "red blue black white pink green")


@pytest.mark.parametrize("text", ["0392", "0 3 9 2", " 03 92", "0,3,9,2", ["0", "3", "9", "2"]])
def test_bulls_and_cows_is_in_digits(text):
    notation = Notation(BULLS)
    code = notation.read(text)
    assert (BULLS.digits(code), notation.write(code)) == ((0, 3, 9, 2), "0392")


def test_only_ten_colours_with_no_repeats_are_digits():
    assert Notation(Game(5, 10, repeats=False)).write(0) == "01234"
    assert Notation(Game(4, 10)).write(9) == "red red red lime"
    assert Notation(Game(4, 10), list("0123456789")).write(9) == "0 0 0 9"
    assert Notation(BULLS, list("abcdefghij")).write(0) == "a b c d"


@pytest.mark.parametrize(
    ("notation", "text", "written"),
    [
        (Notation(CLASSIC), "1126", "red red purple orange"),
        (Notation(CLASSIC), "1, r, 2, Orange", "red red purple orange"),
        (Notation(Game(2, 12)), "12 1", "silver red"),
        (Notation(Game(1, 12)), "c12", "silver"),
        (Notation(Game(3, 3), "3,1,2"), "123", "1 2 3"),
        (Notation(Game(2, 3), "30,10,20"), "1 2", "10 20"),
        (Notation(ADVANCED), "PINK p pi red 1", "red purple red red red"),
        (BOX, "pink p blu bla", "pink pink blue black"),
        (BOX, "rk2w", "red black blue white"),
        (Notation(Game(2, 2), "black khaki"), "kb", "khaki black"),
    ],
)
def test_numbers_and_nicknames(notation, text, written):
    assert notation.write(notation.read(text)) == written


@pytest.mark.parametrize(
    ("notation", "text", "message"),
    [
        (Notation(ADVANCED), "rrpp", ["5 colours", "“rrpp”", "4"]),
        (Notation(ADVANCED), "rrpp", ["Type", "“red purple"]),
        (Notation(ADVANCED), "zzz", ["“z”", "none"]),
        (Notation(ADVANCED), "zzz", ["Type", "5 colours", "red, purple"]),
        (Notation(ADVANCED), "rrpo", ["“o”", "none"]),
        (Notation(ADVANCED), "pink", ["“pink”", "1"]),
        (Notation(ADVANCED), "", ["none", "given"]),
        (Notation(ADVANCED), "rr ppy", ["“rr”", "not", "colour"]),
        (Notation(CLASSIC), "0123", ["1 to 6", "order"]),
        (Notation(CLASSIC), "1 2 3 7", ["“7”", "not", "colour"]),
        (Notation(CLASSIC), "pink r r r", ["your box", "pink"]),
        (Notation(CLASSIC), "pink", ["your box", "pink"]),
        (Notation(ADVANCED, "red a b c d"), "pink a a a a", ["“pink”", "not", "colour"]),
        (Notation(Game(3, 3), "2,x,y"), "2 3 1", ["“3”", "not", "colour", "2, x or y"]),
        (Notation(Game(3, 3), "0,1,2"), "123", ["“3”", "none"]),
        (BOX, "rbwg", ["blue or black", "Bu or Bk", "spaces"]),
        (Notation(Game(2, 2), "blue bumblebee"), "b b", ["bl or bu", "spaces"]),
        (BOX, "rbwg", ["number", "2 or 3"]),
        (Notation(BULLS), "123", ["4 digits", "“123”", "3"]),
        (Notation(BULLS), "123", ["Type", "“1234”"]),
        (Notation(BULLS), "12o4", ["“o”", "not", "digit"]),
        (Notation(BULLS), "12o4", ["Type", "4 digits", "0 to 9"]),
        (Notation(BULLS), "1231", ["repeats 1", "no repeats"]),
        (Notation(Game(3, 6, repeats=False)), "rb4", ["repeats blue"]),
        (Notation(Game(2, 181)), "red mauve", ["lime, … or c181"]),
    ],
)
def test_an_error_says_what_to_type(notation, text, message):
    with pytest.raises(InputError, match=phrase(*message)) as raised:
        notation.read(text)
    assert "--" not in str(raised.value)  # The pages show these too.


@pytest.mark.parametrize("notation", [*map(Notation, LEVELS.values()), BOX], ids=repr)
def test_the_samples_in_errors_can_be_typed(notation):
    with pytest.raises(InputError) as raised:
        notation.read("")
    for sample in re.findall("“(.*?)”", str(raised.value)):
        notation.read(sample)
    with pytest.raises(InputError) as raised:
        notation.clue("")
    notation.clue(str(raised.value).partition("reply: ")[2].removesuffix("."))


@pytest.mark.parametrize("game", [ADVANCED, CLASSIC, BULLS], ids=repr)
@pytest.mark.parametrize(
    ("reply", "texts"),
    [
        ((2, 1), "2,1|2 1|(2, 1)|[2,1]|2/1|2-1|BBW|wbb|B B W .|2B1W|1w 2b|B2W1|2A1B|1b2a|++-|+−+"),
        ((2, 1), "2 black 1 white|Two blacks and a white.|black black white|2 right, 1 misplaced"),
        ((2, 1), "2 black pegs & 1 white peg|2 right 1 in the wrong place|bulls: 2, cows: 1"),
        ((1, 2), "1B2C|bcc|1 bull 2 cows|a bull and two cows|1A2B|A1B2"),
        ((2, 0), "BB|++|2A|2A0B|2B0W|2 black|2 bulls no cows"),
        ((0, 1), "W|-|1W|0A1B|0B1C|1 cow|1 white"),
        ((0, 0), "none|Nothing|0A0B|0B|no pegs"),
    ],
)
def test_replies_as_people_write_them(game, reply, texts):
    assert {read_reply(game, text) for text in texts.split("|")} == {reply}


@pytest.mark.parametrize(
    "text",
    [
        *("", "()", "2", "21", "-1,0", "2,1,0", "2.1", "2+1", "+2", "1-", "....", "—", "²,1"),
        *("BWC", "B+", "AAB", "XXO", "2B1", "2B1B", "2C1W", "1A1B1C", "2 black 1 bull"),
        *("2 right 1 wrong", "2 red 1 white", "blacks", "1000B0W", "2 black white", "and"),
    ],
)
def test_what_is_no_reply(text):
    with pytest.raises(InputError, match=phrase("two numbers", "2,1", "black pegs")):
        read_reply(CLASSIC, text)


def test_a_lone_letter_is_read_only_where_it_is_the_editions_own():
    assert (read_reply(CLASSIC, "2B"), read_reply(BULLS, "2C")) == ((2, 0), (0, 2))
    with pytest.raises(InputError, match=phrase("1,0", "1 bull, 0 cows", "0,1", "0 bulls, 1 cow")):
        read_reply(BULLS, "1b")
    for game, text in ((ADVANCED, "2B"), (ADVANCED, "2C"), (CLASSIC, "CC"), (BULLS, "B2")):
        with pytest.raises(InputError, match="could mean two things"):
            read_reply(game, text)


def test_replies_with_less_feedback():
    exact, positions = LEVELS["intermediate"], LEVELS["beginner"]
    assert {read_reply(exact, text) for text in ("2", "(2,)", "2 right", "BB", "2B")} == {(2,)}
    assert {read_reply(positions, text) for text in ("101", "(1, 0, 1)")} == {(1, 0, 1)}
    assert (read_reply(exact, "none"), read_reply(positions, "none")) == ((0,), (0, 0, 0))
    assert read_reply(positions, "all right") == positions.win
    for game, text in ((exact, "2,0"), (exact, "++-"), (positions, "++-"), (positions, "2 right")):
        with pytest.raises(InputError, match="should be"):
            read_reply(game, text)


@pytest.mark.parametrize("feedback", FEEDBACKS)
@pytest.mark.parametrize("features", range(1, 6))
def test_with_no_repeats_just_the_replies_that_can_happen_are_allowed(features, feedback):
    for colours in range(max(2, features), min(2 * features + 1, 9) + 1):
        game = Game(features, colours, feedback, repeats=False)
        # Renaming the colours turns any guess into the first.
        possible = {score_colours(game, game.digits(0), game.digits(c)) for c in range(game.codes)}
        allowed = set()
        for reply in product(range(2 if feedback == "positions" else 7), repeat=len(game.win)):
            try:
                check_reply(game, reply)
                allowed.add(reply)
            except InputError:
                pass
        assert allowed == possible
        assert re.search(r"such as ([\d,]+):", reply_form(game))[1] in {
            write_reply(game, reply) for reply in possible
        }


@pytest.mark.parametrize("game", [ADVANCED, CLASSIC, BULLS, LEVELS["intermediate"]], ids=repr)
def test_what_we_say_can_be_typed(game):
    for reply in {score(game, 7, secret) for secret in range(game.codes)}:
        assert read_reply(game, say_reply(game, reply)) == reply


def test_how_repeats_count():
    secret, guess = "red purple purple purple", "yellow red red red"
    example = phrase("secret", secret, "guess", guess, "0 black", "1 white", "one red")
    assert example.search(how_repeats_count(CLASSIC))
    assert says(how_repeats_count(Game(2, 2), ["x", "y"]), "guess x x", "1 black", "0 white")
    assert says(how_repeats_count(ADVANCED), "0 right", "1 misplaced")
    for game in (BULLS, LEVELS["beginner"], LEVELS["intermediate"], Game(1, 4)):
        assert how_repeats_count(game) == ""
