"""Pieces of English that messages share, in the library and in both front ends."""

import unicodedata
from collections.abc import Iterable, Sequence


def quoted(value: object, longest: int = 40) -> str:
    """A user's value, short and on one line, to put in a message."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number that large"
    letters = (letter if letter.isprintable() else " " for letter in str(value)[:200])
    text = "".join(letters).strip()
    shown = text if len(text) <= longest else text[: longest - 1] + "…"
    return f"“{apart(shown)}”"


def apart(text: str) -> str:
    """Text that runs from right to left would else take the next figures or name with it."""
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return f"{text}\N{LEFT-TO-RIGHT MARK}" if is_right_to_left else text


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def abridged(notes: Sequence[str], most: int = 8) -> list[str]:
    """The first few notes; and how many more there are."""
    if len(notes) <= most + 1:
        return list(notes)
    return [*notes[:most], f"There are {len(notes) - most:,} more such notes."]
