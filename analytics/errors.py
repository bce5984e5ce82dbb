"""The one error that bad input raises, and the words that its messages share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager


class InputError(ValueError):
    """Input that cannot be used. The message gives the cause, the place and the remedy."""


def quoted(value: object, longest: int = 40) -> str:
    """A user's value, short and on one line, to put in a message."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number that large"
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:200]).strip()
    return f"“{text if len(text) <= longest else text[: longest - 1] + '…'}”"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def abridged(notes: Sequence[str], most: int = 8, where: str = "") -> list[str]:
    """The first few notes; and how many more there are, and `where`."""
    if len(notes) <= most + 1:
        return list(notes)
    return [*notes[:most], f"There are {len(notes) - most:,} more such notes{where}."]


@contextmanager
def at(place: str, advice: str = "") -> Iterator[None]:
    """Put the place, such as "Line 3", before any InputError raised inside; and advice after."""
    try:
        yield
    except InputError as error:
        raise InputError(placed(place, f"{error} {advice}".strip())) from None


def placed(place: str, message: str) -> str:
    return f"{place}: {message[:1].lower()}{message[1:]}"
