"""A whole lock riddle, as it is pasted from a chat: a code and its words on each line."""

import re
import unicodedata
from typing import NamedTuple

from analytics.checks import check_kind
from analytics.errors import InputError, at
from analytics.phrases import quoted
from analytics.shop.notation.codes import Notation
from analytics.shop.notation.riddle_words import meanings
from analytics.shop.notation.typed_codes import split_words
from analytics.shop.rules import MOST_LOCK_DIGITS, Clue, Lock

LONGEST = 10_000  # Characters.
LABEL = r"(?:(?:hint|clue|guess) ?#?\d{0,2}\b[:.)-]?|\d{1,2}[.)](?= ))"  # Before a code.
# Digits run together; or spaced out, up to any that counts the words after it.
COUNTS = r" ?(?:numbers?|digits?|is|are|correct|right|well|bulls?|cows?|[ab]\b|[ab]\d)"
CODE = rf"\d{{2,}}|\d(?:[ ,|\][()_.-]{{1,4}}\d(?!\d|{COUNTS}))+|\d(?==)"
CODE_FIRST = re.compile(rf"\W*(?:{LABEL})?\W*({CODE})[\])]?(.*)")
CODE_LAST = re.compile(rf"\W*([a-z].*?)\W+({CODE})\W*")
# Where lines have been run together.
NEXT_CLUE = re.compile(r"(?<=[a-z])[.,;]? (?=\d{3,}\W+\w)|[,;]? (?=\d{3,}=)")
CLUE_WORDS = re.compile(r"\b(?:correct|right|wrong|placed|misplaced|well)")


class Riddle(NamedTuple):
    """The `lock` has as many digits as the codes. Lines with no clue in them are `left_out`."""

    lock: Lock
    clues: list[Clue]
    left_out: list[str]


def read_riddle(text: str, lock: Lock | None = None) -> Riddle:
    """Read clues such as "682: one number is right and well placed", or `682=1,0`.

    Args:
        text: Each code, with its words on the same line or the next.
        lock: The lock that the codes must fit; with None, the first code gives its size.

    Returns:
        A `Riddle`, whose `lock` and `clues` are what `solve` takes.

    Raises:
        InputError: If there is no clue, or one cannot be read or could mean two things.
    """
    check_kind("A riddle", text, str, "text")
    if lock is not None:
        check_kind("The lock", lock, Lock, "a shop.Lock, such as Lock(4)")
    if len(text) > LONGEST:
        raise InputError(f"A riddle may have {LONGEST:,} characters at most, not {len(text):,}.")
    written, left_out = _codes_and_words(text)
    if not written:
        raise InputError(
            "No clue was found. Write each as a code and its words, such as “682: one number is "
            "right and well placed”."
        )
    clues = []
    for number, (code, words) in enumerate(written, start=1):
        with at(
            f"Clue {number} ({code[:12]})" if len(written) > 1 else f"The clue for {code[:12]}"
        ):
            lock = lock or Lock(len(code))
            if not words:
                raise InputError("It does not say how many digits are right.")
            clues.append(Notation(lock).clue(f"{code}={words}"))
    assert lock
    return Riddle(lock, clues, left_out)


def _codes_and_words(text: str) -> tuple[list[tuple[str, str]], list[str]]:
    written: list[tuple[str, str]] = []
    left_out = []
    for line, plain in _lines(text):
        first, last = CODE_FIRST.fullmatch(plain), CODE_LAST.fullmatch(plain)
        has_clue_words = CLUE_WORDS.search(plain)
        is_awaited = bool(written) and not written[-1][1]
        if first and (has_clue_words or not re.search("[a-z]{8}|[a-z]{3} [a-z]{3}", first[2])):
            written.append((_digits(first[1]), _trimmed(first[2])))
        elif last and _is_a_reply(last[1]):
            written.append((_digits(last[2]), last[1]))
        elif is_awaited or (written and _is_a_reply(f"{written[-1][1]} {plain}")):
            code, words = written.pop()
            written.append((code, _trimmed(f"{words} {plain}")))
        elif _is_a_reply(plain):
            raise InputError(f"The words {quoted(line, 80)} have no code before them.")
        elif first or (has_clue_words and re.search(r"\d\W{0,3}\d", plain)):
            raise InputError(
                f"The line {quoted(line, 80)} could not be read as a clue. Begin it with its code, "
                "as in “682: one number is right and well placed”, or take it out."
            )
        else:
            left_out.append(line)
    return written, left_out


def _lines(text: str) -> list[tuple[str, str]]:
    """Each that has a letter or a digit: as it is written, and in plain lower case."""
    lines = []
    for line in text.splitlines():
        plain = unicodedata.normalize("NFKC", line).casefold()
        plain = " ".join(re.sub("[\ufe0f\u20e3*]", "", plain).split())  # Keycaps, and stress.
        parts = NEXT_CLUE.split(plain) if len(re.findall(r"\d{3,}", plain)) > 1 else [plain]
        lines += [(line.strip() if len(parts) == 1 else part, part) for part in parts]
    return [(line, plain) for line, plain in lines if re.search(r"[^\W_]", plain)]


def _is_a_reply(words: str) -> bool:
    return bool(meanings(MOST_LOCK_DIGITS, " ".join(split_words(words))))


def _digits(code: str) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", code))


def _trimmed(words: str) -> str:
    """Without the arrow or the colon before them, or the full stop after. `=+-` keeps its marks."""
    if marks := re.fullmatch(r" ?= ?([-+]+)", words):
        return marks[1]
    return re.sub(r"^[^\w(]+|[^\w)]+$", "", words)
