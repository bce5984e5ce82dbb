"""Threads that help each other, and the trees that the kernel writes out."""

import threading

import numpy as np
import pytest

from analytics.shop import Game, optimise
from analytics.shop.feedback import all_codes
from analytics.shop.search.crew import Crew
from analytics.shop.search.engine import LITTLE_MEMORY, Engine
from analytics.shop.search.workspace import NEVER, Position, StoppedError
from analytics.shop.trees import assess, walk


def carry_on(*_):
    pass


def test_a_chain_is_done_in_turn_and_every_task_is_counted():
    done, looks = {"a": [], "b": []}, []
    chains = [[lambda n=n, to=to: to.append(n) for n in range(5)] for to in done.values()]
    with Crew(3, carry_on) as crew:
        crew.run(chains, lambda *counts: looks.append(counts))
    assert done["a"] == done["b"] == list(range(5))
    assert looks[-1] == (10, 10)


def test_each_idle_thread_helps_once_and_is_told_when_to_stop():
    all_in, flags = threading.Barrier(3, timeout=300), []

    def help(is_over):
        flags.append((is_over, bool(is_over[0])))
        all_in.wait()
        raise StoppedError

    def task():
        with crew.helped_by(help):
            all_in.wait()

    with Crew(3, carry_on) as crew:
        crew.run([[task]], carry_on)
    assert [(before, bool(flag[0])) for flag, before in flags] == [(False, True)] * 2


def test_a_failure_stops_the_other_tasks_and_leaves_no_thread_waiting():
    stopped, threads = threading.Event(), set(threading.enumerate())
    with pytest.raises(ZeroDivisionError), Crew(4, stopped.set) as crew:
        crew.run([[stopped.wait], [lambda: 1 / 0]], carry_on)
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize(
    ("game", "limit"), [(Game(4, 6), None), (Game(4, 6), 5), (Game(5, 4), None)], ids=str
)
def test_a_proven_tree_is_the_same_on_any_threads(game, limit):
    alone, *together = (optimise(game, limit, threads=threads).tree for threads in (1, 2, 7))
    assert together == [alone, alone]


def test_a_helper_leaves_its_proof_in_the_table_unless_it_is_called_off():
    game = Game(4, 4)
    engine, start = Engine(game, LITTLE_MEMORY, threads=2), Position(all_codes(game))
    with pytest.raises(StoppedError):
        engine.help_to_prove(start, NEVER, np.ones(1, np.int64))
    engine.help_to_prove(start, NEVER, np.zeros(1, np.int64))
    engine.allow(0)
    assert engine.prove(start).upper == 905


@pytest.mark.parametrize(
    "game", [Game(4, 4), Game(3, 4, "exact"), Game(3, 5, "positions", False), Game(1, 40)], ids=str
)
def test_a_written_tree_is_the_one_that_walking_it_gives(game):
    codes = all_codes(game)
    engine = Engine(game, LITTLE_MEMORY)
    for tree, guesses in (
        engine.write_good(Position(codes), 1),
        engine.write_best(Position(codes)),
    ):
        walked = walk(game, codes, lambda path, _, tree=tree: tree[path])
        assert list(tree.items()) == [(path, guess) for path, _, guess in walked]
        assert guesses.tolist() == assess(game, tree, codes).guesses.tolist()
