"""The one error that bad input raises, and the checks that every game shares."""

import math
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral, Real

MOST_THREADS = 256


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


def check_whole(what: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
        )


def check_between(what: str, value: object, above: float, below: float) -> None:
    """Refuse all but a number strictly between the two ends, NaN included."""
    if not isinstance(value, Real) or not above < value < below:  # type: ignore[operator]
        ceiling = "" if math.isinf(below) else f" and below {below:,.10g}"
        raise InputError(
            f"{what} must be a number above {above:,.10g}{ceiling}, not {quoted(value)}."
        )


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{what} must be {listed(choices, 'or')}, not {quoted(value)}.")


def check_seed(seed: object) -> None:
    check_whole("The seed", seed, 0, 2**64 - 1)


def thread_count(threads: int | None) -> int:
    """The number asked for, or one for each core that this process may use."""
    if threads is None:
        usable = getattr(os, "sched_getaffinity", None)
        return len(usable(0)) if usable else os.cpu_count() or 1
    check_whole("The number of threads", threads, 1, MOST_THREADS)
    return threads


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put the place, such as "Line 3", before the message of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(placed(place, str(error))) from None


def placed(place: str, message: str) -> str:
    return f"{place}: {message[:1].lower()}{message[1:]}"
