"""The kinds of value that a link holds, each with its way to be read and written."""

import datetime
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from analytics.checks import check_choice, check_whole
from analytics.errors import InputError
from analytics.phrases import quoted

LONGEST_VALUE = 4_000


@dataclass(frozen=True)
class Param:
    """`read` takes a state and a text, and raises InputError for a text that it cannot take.

    `write` takes a state and a value. Both may look at the state's earlier fields, as the clues
    of a game need its size.
    """

    read: Callable[[Any, str], Any]
    write: Callable[[Any, Any], str]
    longest: int = LONGEST_VALUE


def alone(read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Param:
    """A value whose meaning depends on no other."""
    return Param(lambda _, text: read(text), lambda _, value: write(value))


def read_whole(text: str, least: int, most: int) -> int:
    value = int(text) if re.fullmatch(r"[0-9]{1,20}", text) else text
    check_whole("It", value, least, most)
    return int(value)


def whole(least: int, most: int) -> Param:
    return alone(lambda text: read_whole(text, least, most))


def choice(choices: Collection[str]) -> Param:
    def read(text: str) -> str:
        check_choice("It", text, choices)
        return text

    return alone(read)


def several(least: int, most: int, limit: int) -> Param:
    """Whole numbers joined by hyphens."""

    def read(text: str) -> tuple[int, ...]:
        check_whole("The number of entries", text.count("-") + 1, 1, limit)
        return tuple(read_whole(part, least, most) for part in text.split("-"))

    return alone(read, lambda numbers: "-".join(map(str, numbers)))


def _read_date(text: str) -> datetime.date:
    try:
        return datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date such as 2024-03-21.") from None


FLAG = alone(lambda text: bool(read_whole(text, 0, 1)), lambda on: str(int(on)))
TEXT = alone(str)
DATE = alone(_read_date)
