"""From what a player types to a reply. What could mean two replies is refused.

B is right in `2B1C` and misplaced in `2A1B`. So a lone `2B` is refused after a guess in digits and
at Purble Shop's sizes; after Mastermind's colours it is black. A lone `2C` could be cows or
correct, and is read only in Bulls and Cows. Boxes and people differ on `2 red 1 white`, `XXO` and
`2 right 1 wrong`, so those are refused too.
"""

import re
from collections import Counter

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from analytics.shop.editions import BULLS_AND_COWS, LOCK, PURBLE_SHOP, edition_of
from analytics.shop.notation.replies import (
    MisshapenReplyError,
    check_reply,
    misshapen_reply,
    possible_replies,
    say_reply,
    write_reply,
)
from analytics.shop.notation.riddle_words import SPELT_NUMBERS, is_in_riddle_words, meanings
from analytics.shop.notation.typed_codes import split_words
from analytics.shop.rules import Game, Reply

Tally = dict[str, int]  # A word or a letter, as it was typed -> how many.

NOTHING = ("none", "nothing", "no pegs", "none right", "all wrong")
EVERYTHING = ("all right", "all correct", "win", "won")
RIGHT = {"right", "correct", "exact", "black", "blacks", "bull", "bulls", "b", "a", "+"}
MISPLACED = {"misplaced", "white", "whites", "cow", "cows", "w", "c", "-"}
NUMBER_WORDS = {"no": "0"} | {word: str(number) for number, word in enumerate(SPELT_NUMBERS)}
FILLERS = ("and", "&", "peg", "pegs")
NUMBER = "[0-9]{1,3}"
LONGEST = 200  # Characters, of a reply in words.


def read_reply(game: Game, text: str, after_digits: bool = False) -> Reply:
    """The reply in text such as `2,1`, `(2, 1)`, `BBW`, `2B1W`, `2A1B`, `++-` or `1 bull 2 cows`.

    `after_digits` says that the guess was written in digits, as by those who write `2A1B`.

    Raises:
        InputError: If the text is no reply, could be two, or is one that no guess can get.
    """
    plain = " ".join(split_words(text)).casefold().replace("−", "-")
    if bracketed := re.fullmatch(r"\((.*)\)|\[(.*)\]", plain):
        plain = (bracketed[1] or bracketed[2] or "").strip()
    reply = _in_numbers(game, plain) or _in_words(game, plain, after_digits)
    if reply is None:
        raise misshapen_reply(game, text)
    check_reply(game, reply)
    return reply


def _in_numbers(game: Game, plain: str) -> Reply | None:
    if game.feedback == "positions":
        given = list(plain.replace(" ", ""))
    else:
        given = re.split(" ?[-/] ?| ", plain)
    if all(re.fullmatch(NUMBER, word) for word in given):
        return tuple(map(int, given))
    return None


def _in_words(game: Game, plain: str, after_digits: bool) -> Reply | None:
    if plain in NOTHING:
        return (0,) * len(game.win)
    if plain in EVERYTHING:
        return game.win
    if game.feedback == "positions" or len(plain) > LONGEST:
        return None
    if edition_of(game) is LOCK and game.feedback == "full" and is_in_riddle_words(plain):
        return _as_a_riddle(game, plain)
    tally = _pegs(plain) or _counts(plain)
    if not tally or not tally.keys() <= RIGHT | MISPLACED:
        return None
    if game.feedback == "full":
        _check_clear(game, plain, tally, after_digits)
    return _reply(game, tally)


def _as_a_riddle(game: Game, plain: str) -> Reply:
    readings = meanings(game.features, plain)
    possible = [reply for reply in readings if reply in possible_replies(game)]
    if len(possible) > 1:
        choices = (f"{write_reply(game, each)} for “{say_reply(game, each)}”" for each in possible)
        raise InputError(
            f"The clue {quoted(plain, LONGEST)} could mean more than one thing. "
            f"Type {listed(choices, 'or')}."
        )
    if not readings:
        raise MisshapenReplyError(
            f"The clue {quoted(plain, LONGEST)} is not in words that we know. Say how many digits "
            "are right, and how many of those are well placed, as in “two are right but wrongly "
            "placed”; or type the well placed and the wrongly placed as numbers, as in 0,2."
        )
    return (possible or readings)[0]


def _pegs(plain: str) -> Tally | None:
    """One mark a peg: `bbw`, `++-` or `black black white`. A dot or a `_` is an empty hole."""
    marks = re.sub("[ ._]", "", plain)
    if re.fullmatch("[bw]+|[bc]+|[-+]+", marks):
        return Counter(marks)
    if set(plain.split()) <= {"black", "white", "bull", "cow"}:
        return Counter(plain.split())
    return None


def _counts(plain: str) -> Tally | None:
    """A number with each word, all before it or all after: `2b1w`, `bulls: 1 cows: 2`."""
    plain = re.sub(r"(^|and )a (?=black|white|bull|cow)", r"\g<1>1 ", plain)
    plain = re.sub(r"((in|on) (the )?)?wrong (place|position|feature)s?", "misplaced", plain)
    tokens = re.findall(r"[0-9]+|[a-z]+|[^ :]", plain.removesuffix("."))
    tokens = [NUMBER_WORDS.get(token, token) for token in tokens if token not in FILLERS]
    numbers, labels = tokens[::2], tokens[1::2]
    if tokens and not tokens[0].isdigit():
        numbers, labels = labels, numbers
    is_paired = len(numbers) == len(labels)
    are_distinct = len(set(labels)) == len(labels)
    are_numbers = all(re.fullmatch(NUMBER, number) for number in numbers)
    if not (
        is_paired and are_distinct and are_numbers and all(label.isalpha() for label in labels)
    ):
        return None
    return dict(zip(labels, map(int, numbers), strict=True))


def _check_clear(game: Game, plain: str, tally: Tally, after_digits: bool) -> None:
    """Refuse a letter that, with no other beside it, is right to some and misplaced to others."""
    [(letter, count), *others] = tally.items()
    if others or not count:
        return
    edition = edition_of(game)
    has_black_pegs = edition not in (BULLS_AND_COWS, LOCK, PURBLE_SHOP) and not after_digits
    is_counted = not _pegs(plain)  # Nobody writes `2A1B` as `AAB`, so `BB` is clear.
    is_unclear_b = letter == "b" and is_counted and not has_black_pegs
    is_unclear_c = letter == "c" and edition is not BULLS_AND_COWS  # "Cow", or "correct".
    if is_unclear_b or is_unclear_c:
        raise InputError(
            f"The clue {quoted(plain.upper())} could mean two things. Type {count},0 for "
            f"“{say_reply(game, (count, 0))}”, or 0,{count} for “{say_reply(game, (0, count))}”."
        )


def _reply(game: Game, tally: Tally) -> Reply | None:
    """None if a kind is counted twice, or is one that this game does not tell."""
    misplacing = MISPLACED | {"b"} if "a" in tally else MISPLACED  # As in `2A1B`.
    misplaced = [count for label, count in tally.items() if label in misplacing]
    right = [count for label, count in tally.items() if label not in misplacing]
    if len(right) > 1 or len(misplaced) > 1:
        return None
    if game.feedback == "exact":
        return None if misplaced else (sum(right),)
    return sum(right), sum(misplaced)
