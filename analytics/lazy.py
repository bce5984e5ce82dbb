"""A cached property that never makes one thread wait for another."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property  # noqa: TID251
from typing import Any, TypeVar

T = TypeVar("T")


class lazy(cached_property[T]):
    """Python 3.11's has one lock for all instances, so one visitor's work would hold up all."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        super().__init__(work)
        self.lock = nullcontext()
