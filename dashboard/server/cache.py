"""Results that are kept for all visitors, within a limit on their pickled size.

A value that is far larger than its pickle, or has none, needs a small `lru_cache` instead.
"""

import copy
import pickle
import threading
import weakref
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

import cachetools

from analytics import InputError

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 100_000_000
SMALLEST = 100_000  # What any result counts for, since small ones outgrow their pickles.
LARGEST = 30_000_000  # And at most, so that a large import fits beside two filterings of it.


def pickled_size(value: object) -> int:
    """Arrays are measured where they lie, and not copied."""
    arrays: list[pickle.PickleBuffer] = []
    rest = pickle.dumps(value, protocol=5, buffer_callback=arrays.append)
    return len(rest) + sum(memoryview(array).nbytes for array in arrays)


RESULTS = cachetools.LRUCache[Hashable, object](
    MOST_BYTES, getsizeof=lambda value: min(max(pickled_size(value), SMALLEST), LARGEST)
)
_lock = threading.Lock()


def cached(work: Callable[P, T]) -> Callable[P, T]:
    """Its results must pickle. An InputError is kept too, since it can take as long to find."""

    def key(*args: P.args, **kwargs: P.kwargs) -> Hashable:
        return work, *map(_part_of_a_key, args), *kwargs, *map(_part_of_a_key, kwargs.values())

    @cachetools.cached(RESULTS, key, _lock)
    def outcome(*args: P.args, **kwargs: P.kwargs) -> T | InputError:
        try:
            return work(*args, **kwargs)
        except InputError as refusal:
            return copy.copy(refusal)  # A copy has no traceback to hold memory.

    @wraps(work)
    def result(*args: P.args, **kwargs: P.kwargs) -> T:
        found = outcome(*args, **kwargs)
        if isinstance(found, InputError):
            raise copy.copy(found)
        return found

    return result


def _part_of_a_key(argument: object) -> object:
    """What equals only itself, as a dataset does, is not kept in memory just for being a key."""
    is_unique = type(argument).__eq__ is object.__eq__ and hasattr(argument, "__weakref__")
    return weakref.ref(argument) if is_unique else argument
