"""What is kept for visitors stays within its limit in bytes."""

import gc
import random
import tracemalloc
import weakref
from types import SimpleNamespace

import numpy as np
import pytest

from analytics.openings import reading
from dashboard.server import cache
from dashboard.server.budget import remembered
from dashboard.server.cache import MISSING, Room, Shelf
from dashboard.server.weighing import Total, weigh
from tests.support import large_files

MB = 1_000_000


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, thread_time=lambda: 0.0)
    monkeypatch.setattr(cache, "time", clock)
    return clock


def block(megabytes):
    return np.zeros(int(megabytes * MB), np.uint8)


def test_an_array_counts_once_however_it_is_held():
    whole = block(2)
    for holder in (
        [whole, whole],
        whole[:5],
        {"a": (whole,)},
        lambda: whole,
        np.array([{1: whole}]),
    ):
        assert weigh(holder).size == pytest.approx(2 * MB, rel=0.01)


def test_a_modules_function_does_not_weigh_what_it_remembers():
    remembering = remembered(1)(block)
    remembering(2)
    assert weigh(remembering).size < 1_000


@pytest.mark.parametrize(
    "make",
    [
        lambda: {number: str(number) * 9 for number in range(1_000, 30_000)},
        lambda: [(number, [float(number)] * 5) for number in range(1_000, 30_000)],
    ],
)
def test_a_large_collection_is_weighed_closely_from_a_sample(make):
    tracemalloc.start()
    try:
        value = make()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert weigh(value).size == pytest.approx(held, rel=0.25)


def test_games_weigh_no_less_than_pandas_says():
    """It leaves out its own hash tables, and its copies of the names."""
    games = reading.parse(large_files.games(0, 3_000, 4_000), "")
    said = games.rows.memory_usage(deep=True).sum()
    assert said < weigh(games).size < 4 * said


def test_a_total_counts_a_shared_part_while_any_holds_it():
    shared = block(3)
    one, other = weigh([shared, block(1)]), weigh([shared])
    total = Total([one, other])
    assert total.size == pytest.approx(4 * MB, rel=0.01)
    total.remove(one)
    assert total.size == other.size
    total.remove(other)
    assert total.size == 0


def test_shelves_keep_to_their_room_whatever_is_done(clock):
    pick, room = random.Random(0), Room(5 * MB)
    shelves = [Shelf(most, room) for most in (2, 8, 50)]
    for _ in range(500):
        clock.now += 10
        shelf, key = pick.choice(shelves), pick.randrange(30)
        pick.choice([shelf.get, shelf.discard])(pick.randrange(30))
        shelf.put(key, block(pick.choice([0.001, 0.1, 2])))
        assert key in shelf and room.size <= room.most_bytes
        kept = [each._kept[key].value for each in shelves for key in each._kept]
        assert room.size == pytest.approx(sum(value.nbytes for value in kept), abs=20_000)
    for shelf in shelves:
        shelf.clear()
    assert room.size == 0


def test_a_shelf_keeps_its_latest_used():
    shelf = Shelf(2, Room(MB))
    shelf.put("a", 1)
    shelf.put("b", 2)
    shelf.get("a")
    shelf.put("c", 3)
    assert [shelf.get(key) for key in "abc"] == [1, MISSING, 3]


def test_large_values_go_before_small_ones_and_are_freed(clock):
    shelf = Shelf(100, Room(5 * MB))
    shelf.put("small", "an ordinary answer")
    shelf.put("first", block(2))
    first = weakref.ref(shelf.get("first"))
    for key in range(5):
        clock.now += 10
        shelf.put(key, block(2))
    gc.collect()
    assert "small" in shelf and first() is None


def test_a_value_larger_than_the_room_stays_only_while_in_use(clock):
    room = Room(MB)
    shelf = Shelf(5, room)
    shelf.put("huge", block(3))
    assert "huge" in shelf
    clock.now += cache.IN_USE + 1
    room.weigh_again(1)
    assert "huge" not in shelf


def test_keys_count_and_so_does_later_growth(clock):
    room, growing = Room(10 * MB), []
    Shelf(5, room).put(bytes(MB), growing)
    assert room.size == pytest.approx(MB, rel=0.01)
    growing.append(block(2))
    clock.now += cache.GROWING + 1
    assert room.weigh_again(1)
    assert room.size == pytest.approx(3 * MB, rel=0.01)
    assert not room.weigh_again(1)
