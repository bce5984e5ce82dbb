"""Going through a large text with a checkpoint now and then, and in little memory."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from analytics import effort

T = TypeVar("T")

STRIDE = 200  # Items between checkpoints, for work of up to some 100 µs each.
WINDOW = 50_000  # Characters that one call goes through.
LONGEST_MATCH = 200


def paced(items: Iterable[T], stride: int = STRIDE) -> Iterator[T]:
    """The items, with a checkpoint after every so many. None is taken before its time."""
    remaining = iter(items)

    def strides() -> Iterator[Iterable[T]]:
        for first in remaining:
            yield (first,)
            yield islice(remaining, stride - 1)
            effort.checkpoint()

    return chain.from_iterable(strides())


def blocks(text: str) -> Iterator[str]:
    """The text in blocks of whole lines, without the line ends between the blocks."""
    start = 0
    while (end := text.find("\n", start + WINDOW)) >= 0:
        yield text[start:end]
        effort.checkpoint()
        start = end + 1
    yield text[start:]


def lines(text: str) -> Iterator[str]:
    """As `text.split("\\n")`."""
    return chain.from_iterable(block.split("\n") for block in blocks(text))


def windows(text: str) -> Iterator[str]:
    """The text in slices, wherever its lines end."""
    return (text[start : start + WINDOW] for start in paced(range(0, len(text), WINDOW), 1))


def occurs(pattern: re.Pattern[str], text: str) -> bool:
    """For a pattern that matches `LONGEST_MATCH` characters at most, and does not look ahead."""
    starts = paced(range(0, len(text), WINDOW), 1)
    return any(pattern.search(text, start, start + WINDOW + LONGEST_MATCH) for start in starts)
