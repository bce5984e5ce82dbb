from itertools import combinations

import numpy as np
import pytest

from analytics.snakes import Board, Game, design
from analytics.snakes.tangles import ALONG, OVER_A_START, OVER_AN_END, tangles


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ((1, 1 + 4j), 0),
        ((5j, 8j), 0),
        ((-1 + 1j, 1 + 3j), 1),
        ((2j, 3 + 2j), OVER_A_START),
        ((3 + 2j, 2j), OVER_AN_END),
        ((-2, 2), OVER_A_START),
        ((1j, 3j), OVER_A_START + OVER_AN_END + ALONG),
        ((-1 - 3j, 1 + 7j), 1 + OVER_A_START + OVER_AN_END + ALONG),
    ],
)
def test_the_faults_of_two_jumps_are_the_same_seen_from_either(other, expected):
    upright, other = np.array([[0, 4j]]), np.array([other], complex)
    assert tangles(upright, other).tolist() == tangles(other, upright).tolist() == [expected]


def test_a_lone_jump_has_no_tangles():
    assert tangles(np.array([[0, 4j]]), np.empty((0, 2), complex)).tolist() == [0]


@pytest.mark.slow
def test_designs_have_few_crossings_and_seldom_run_over_a_start():
    seeds, crossings, run_over = range(5), 0, 0
    for seed in seeds:
        found = design(Game(Board(60, width=6, start=1)), 7, 7, minutes=10, seed=seed)
        assert found.met
        places = np.array([[found.board.place(s) for s in jump] for jump in found.board.jumps])
        lines = [np.linspace(start, end, 200) for start, end in places]
        for one, other in combinations(lines, 2):
            apart = np.linalg.norm(one[:, None] - other, axis=-1)
            crossings += apart.min() < 0.05
            run_over += min(apart[0].min(), apart[:, 0].min()) < 0.5
    # Placed with no heed to each other, such jumps have about 11 and 7 to a board.
    assert crossings <= 4 * len(seeds) and run_over <= len(seeds)
