"""A whole lock riddle, as it is pasted from a chat: a code and its words on each line.

The words may be on the next line instead. Digits may be spaced, in brackets or emoji, and lines may
be numbered or begin with a chat's time and sender.
"""

import re
import unicodedata
from typing import NamedTuple

from analytics.checks import check_kind
from analytics.errors import InputError, at
from analytics.phrases import quoted
from analytics.shop.notation.codes import Notation
from analytics.shop.notation.riddle_words import meanings
from analytics.shop.rules import MOST_LOCK_DIGITS, Clue, Lock

LONGEST = 10_000  # Characters.
LONGEST_LINE = 400
NUMBERING = r"\d{1,2} ?[^\w\s,]\W*|\d (?=\d{3})"
LABEL = rf"(?:(?:hint|clue|guess|row)\b|[a-j][.)])?\W*(?:{NUMBERING})??"  # Such as "Hint 2: ".
# What follows a digit that is a count, and so no part of the code.
COUNTED = r"(?: ?(?:numbers?|digits?|is|are|in|correct|right|well|bulls?|cows?)\b|[ab]\d)"
SPACED = rf"\d(?P<gap>[ ,|\][()_.-]{{1,4}})\d(?:(?P=gap)\d)*(?!{COUNTED})"  # Evenly.
BEFORE_WORDS = r"(?=\W*(?:$|[^\W\d]|\d ?[a-z])|\W*[=:]\W*[\d\W]{1,9}$)"
CODE = rf"\d{{3,}}|(?:\d\d|{SPACED}){BEFORE_WORDS}|\d\d(?= \d\W\d$)|\d(?==)"
CODE_FIRST = re.compile(rf"\W*{LABEL}(?P<code>{CODE})(?!\d)[\])]?(?P<words>.*)")
CODE_LAST = re.compile(rf"\W*(?P<words>[a-z].*?)\W+(?P<code>{CODE})\W*")
# Where lines have been run together.
NEXT_CLUE = re.compile(r"(?<=[a-z])[.,;]? (?=(?:\d[.)] )?\d{3,}\W+\w)|[,;]? (?=\d{3,}=)")
# The time and the sender, which a chat app puts before a copied message.
SENT_BY = re.compile(r"^(?:\[[^\]]*\d:\d\d[^\]]*\]|[\d/.]{6,10},? \d+:\d\d[ apm]* -) [^:]{1,40}: ")
CLUE_WORDS = re.compile(r"correct|right|wrong|place|\bwell")
# A line with these says something of the code, so it may not be left out.
TELLING_WORDS = re.compile(r"placed|in the code|\b(?:is|are|not) (?:in)?(?:correct|right|wrong)")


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
    _check_not_numbered([code for code, _ in written])
    clues = []
    for number, (spelt, words) in enumerate(written, start=1):
        code = _digits(spelt)
        place = f"Clue {number} ({code[:12]})" if len(written) > 1 else f"The clue for {code[:12]}"
        with at(place):
            lock = lock or Lock(len(code))
            if not words:
                raise InputError("It does not say how many digits are right.")
            clues.append(Notation(lock).clue(f"{code}={words}"))
    assert lock
    return Riddle(lock, clues, left_out)


def _check_not_numbered(codes: list[str]) -> None:
    """In `1 6 8 2`, `2 6 1 4` and so on, the first digit may be the line's number."""
    counts_up = all(re.match(rf"{number}\D", code) for number, code in enumerate(codes, start=1))
    if counts_up and len(codes) > 1:
        raise InputError(
            "The codes begin 1, 2 and so on, which may be the numbers of the lines. Write each "
            "code with no spaces, such as “682”."
        )


def _codes_and_words(text: str) -> tuple[list[tuple[str, str]], list[str]]:
    written: list[tuple[str, str]] = []
    left_out = []
    for line, plain in _lines(text):
        if len(plain) > LONGEST_LINE:
            raise InputError(f"The line {quoted(line)} has over {LONGEST_LINE} characters.")
        first, last = CODE_FIRST.fullmatch(plain), CODE_LAST.fullmatch(plain)
        has_clue_words = CLUE_WORDS.search(plain)
        has_a_code = re.search(r"\d\W{0,3}\d", plain)
        is_awaited = bool(written) and not written[-1][1]
        is_prose = first and re.search("[a-z]{8}|[a-z]{3} [a-z]{3}", first["words"])
        if first and (has_clue_words or not is_prose):
            written.append((first["code"], _trimmed(first["words"])))
        elif last and _is_a_reply(last["words"]):
            written.append((last["code"], last["words"]))
        elif is_awaited or (written and _is_a_reply(f"{written[-1][1]} {plain}")):
            code, words = written.pop()
            written.append((code, _trimmed(f"{words} {plain}")))
        elif _is_a_reply(plain):
            raise InputError(f"The words {quoted(line, 80)} have no code before them.")
        elif first or (has_clue_words and has_a_code) or (written and TELLING_WORDS.search(plain)):
            raise InputError(
                f"The line {quoted(line, 80)} could not be read as a clue. Write it "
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
        plain = SENT_BY.sub("", plain)
        parts = NEXT_CLUE.split(plain) if len(re.findall(r"\d{3,}", plain)) > 1 else [plain]
        lines += [(line.strip() if len(parts) == 1 else part, part) for part in parts]
    return [(line, plain) for line, plain in lines if re.search(r"[^\W_]", plain)]


def _is_a_reply(words: str) -> bool:
    return bool(meanings(MOST_LOCK_DIGITS, _trimmed(words)))


def _digits(code: str) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", code))


def _trimmed(words: str) -> str:
    """Without the arrow or the colon before them, or any sign after. `=+-` keeps its marks."""
    if marks := re.fullmatch(r" ?= ?([-+]+)", words):
        return marks[1]
    words = re.sub(r"^(?:[-=]+>|>(?!\d)|[^\w(<>≤≥])+", "", words)
    is_cut_short = re.search(r", (?:place|position)\W*$", words)  # A sign stands for the rest.
    return words if is_cut_short else re.sub(r"[^\w)]+$", "", words)
