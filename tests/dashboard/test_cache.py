import gc
import weakref

import numpy as np
import pandas as pd
import pytest

from analytics import InputError
from dashboard.server import cache
from dashboard.server.cache import cached, pickled_size
from dashboard.server.errors import BusyError


def counted(work):
    calls = []
    return cached(lambda *args, **kwargs: calls.append(1) or work(*args, **kwargs)), calls


def test_a_result_is_worked_out_once_for_each_function_and_arguments():
    power, calls = counted(pow)
    assert [power(2, 3), power(2, 3), power(3, 2), power(2, exp=4)] == [8, 8, 9, 16]
    assert len(calls) == 3
    assert cached(max)(2, 3) == 3


@pytest.mark.parametrize(("error", "tries"), [(InputError, 1), (BusyError, 2)])
def test_a_refusal_is_kept_and_a_busy_server_is_not(error, tries):
    def fail():
        raise error("No 7.")

    refuse, calls = counted(fail)
    for _ in range(2):
        with pytest.raises(error, match="No 7"):
            refuse()
    assert len(calls) == tries


def test_a_table_counts_for_its_arrays():
    table = pd.DataFrame({"number": np.zeros(100_000), "name": ["Ada Byron"] * 100_000})
    assert pickled_size(table) == pytest.approx(table.memory_usage().sum(), rel=0.05)


def test_the_longest_unused_result_goes_first():
    zeros, calls = counted(lambda number: np.zeros(cache.MOST_BYTES // 4, np.uint8))
    for number in (0, 1, 2, 0, 3, 0):
        zeros(number)
    assert len(calls) == 4
    zeros(1)
    assert len(calls) == 5


def test_a_result_larger_than_the_cache_is_kept_for_the_page_that_needs_it():
    zeros, _ = counted(lambda: np.zeros(2 * cache.MOST_BYTES, np.uint8))
    assert zeros() is zeros()


def test_a_key_keeps_no_dataset_in_memory_and_is_not_taken_for_the_next():
    class Games:
        def __init__(self, number):
            self.number = number

    number_of, _ = counted(lambda games: games.number)
    assert [number_of(Games(number)) for number in range(20)] == list(range(20))
    games = Games(7)
    assert number_of(games) == 7
    games = weakref.ref(games)
    gc.collect()
    assert games() is None
