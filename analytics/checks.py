"""The checks on arguments that every game shares."""

import math
import os
from collections.abc import Collection
from numbers import Integral, Real

from analytics.errors import InputError, listed, quoted

MOST_THREADS = 256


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
