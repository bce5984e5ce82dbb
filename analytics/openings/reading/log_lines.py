"""The lines of a BoardGameArena log, and what each one says."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

LONGEST_LINE = 500
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060"))


class Kind(Enum):
    NUMBER = auto()  # `Move 12 :`
    FOREIGN = auto()  # Such a number, after another language's word for a move.
    STAMP = auto()  # The time of a move, with its date if that has changed.
    HOME = auto()
    ACTION = auto()
    RESTART = auto()
    END = auto()  # Of a turn.
    CONCESSION = auto()
    ELIMINATION = auto()
    AGREEMENT = auto()  # To a draw.
    ABANDONMENT = auto()
    RESULT = auto()  # Its player is the winner; a tie has none.


class Line(NamedTuple):
    """`value` is a move's number, a stamp, a homeworld's stars and ship, or a deed in words."""

    kind: Kind
    player: str = ""
    value: str = ""


DAY = r"\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}"
CLOCK = r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)([:.](?P<second>\d\d))?( ?(?P<half>[ap])\.? ?m\b\.?)?"
STAMP = re.compile(rf"(?i)((?P<day>{DAY})\.?,? (at )?)?{CLOCK}")
NUMBER = re.compile(r"(?i)move (\d{1,6}) ?: ?")
FOREIGN = re.compile(
    r"(?i)(?!move |turn |round )[^\W\d]{1,20} (\d{1,6}) :[\d ./,-]{0,20}\d:\d\d:\d\d.*"
)

PIECE = "[rygb][123]"
SETS_UP = rf"establishes a homeworld with a ({PIECE}) ship at ({PIECE}) and ({PIECE}) binary stars"
ACTS = rf"(builds|trades|moves|captures|sacrifices|discovers) an? {PIECE} .+|triggers an? .+"
DEEDS = {
    Kind.HOME: SETS_UP,
    Kind.ACTION: ACTS,
    Kind.RESTART: "restarts their turn",
    Kind.END: "ends their turn",
    Kind.CONCESSION: "concedes the game",
    Kind.ELIMINATION: "has no ships in their homeworld and is eliminated",
    Kind.AGREEMENT: "accepts the draw",
}
EACH_DEED = "|".join(f"(?P<{kind.name}>{words})" for kind, words in DEEDS.items())
DEED = re.compile(rf"(?i)(?P<player>.+?) ({EACH_DEED})")
RESULT = re.compile(r"(?i)(the )?end of (the )?game( ?: ?(?P<winner>.+) wins ?!?| \(tie\))")
ABANDONMENT = re.compile(r"(?i)\b(abandon(s|ed)?|cancell?ed)\b")


def read(text: str) -> list[tuple[Line, ...]]:
    """What each of the text's lines says. The rest of a page that was copied says nothing."""
    written = (line[0][:LONGEST_LINE] for line in re.finditer(r"\S.{3,}", text))
    return list(filter(None, map(_meanings, written)))


@lru_cache(maxsize=2_000)
def _meanings(written: str) -> tuple[Line, ...]:
    """A move's number, its stamp and its first deed may share a line."""
    text = " ".join(written.translate(INVISIBLE).split())
    if foreign := FOREIGN.fullmatch(text):
        return Line(Kind.NUMBER, value=foreign[1]), Line(Kind.FOREIGN)
    if STAMP.fullmatch(text):
        return (Line(Kind.STAMP, value=text),)
    lines = []
    if number := NUMBER.match(text):
        lines.append(Line(Kind.NUMBER, value=number[1]))
        text = text[number.end() :]
        if stamp := STAMP.match(text):
            lines.append(Line(Kind.STAMP, value=stamp[0]))
            text = text[stamp.end() :].lstrip()
    if event := _event(text.removesuffix(".")):
        lines.append(event)
    return tuple(lines)


def _event(sentence: str) -> Line | None:
    if result := RESULT.fullmatch(sentence):
        return Line(Kind.RESULT, result["winner"] or "")
    if deed := DEED.fullmatch(sentence):
        kind = next(kind for kind in DEEDS if deed[kind.name])
        words = deed[kind.name].upper()
        if kind is Kind.HOME:
            ship, *stars = re.findall(PIECE.upper(), words)
            words = " ".join([*stars, ship])
        return Line(kind, deed["player"], words)
    return Line(Kind.ABANDONMENT) if ABANDONMENT.search(sentence) else None
