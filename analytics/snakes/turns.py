"""A turn as sparse matrices, from the chances of one roll."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import SuperLU, splu

from analytics.arrays import Flags, Floats, Ints
from analytics.snakes.game import Game
from analytics.snakes.rules import MOST_SIXES


def ends_and_again(game: Game) -> tuple[sparse.csr_array, sparse.csr_array | None]:
    """The matrices E and A of `Chain`."""
    if game.rules.three_sixes != "play":
        states = np.arange(game.space.size)
        return CountedTurn(game).ends(states, 0, states), None
    if not game.rolls_again.any():
        return _rolls(game, True), None
    return _rolls(game, ~game.rolls_again), _rolls(game, game.rolls_again)


def summing(again: sparse.sparray) -> SuperLU:
    """Solving with this multiplies by I + again + again² + …

    With pivots kept on the diagonal, solving only adds, so tiny chances stay accurate.
    """
    matrix = (sparse.eye_array(again.shape[0]) - again).tocsc()
    return splu(matrix, diag_pivot_thresh=0, options={"SymmetricMode": True})


class CountedTurn:
    """A turn whose third six ends it. Between its sixes, squares may give any number of rolls."""

    def __init__(self, game: Game) -> None:
        self.game = game
        states = np.arange(game.space.size)
        is_six = np.zeros_like(game.rolls_again)
        is_six[:, -1] = states < game.space.first_idle
        self._ends = _rolls(game, ~game.rolls_again)
        self._ends_with_no_six = _rolls(game, ~game.rolls_again & ~is_six)
        self._six = _rolls(game, game.rolls_again & is_six)
        self._free = _free_rolls(game, game.rolls_again & ~is_six)

    def ends(self, states: Ints, sixes: int, began: Ints) -> sparse.csr_array:
        """A row for each of these states: where the turn ends, from there after so many `sixes`."""
        game = self.game
        rolling = _matrix(states[:, None], np.ones((len(states), 1)), game.space.size)
        *early, last = self.stages(rolling, sixes)
        third_six = last * game.throws.chances[-1]
        if game.rules.three_sixes != "void":
            sent_to = (
                began if game.rules.three_sixes == "cancel" else np.full_like(began, game.home)
            )
            third_six = _matrix(sent_to[:, None], third_six.sum(axis=1)[:, None], game.space.size)
        ends = last @ self._ends_with_no_six + third_six
        for stage in early:
            ends += stage @ self._ends
        return ends

    def stages(self, rolling: sparse.csr_array, sixes: int) -> Iterator[sparse.csr_array]:
        """The rolls made from each state: after so many `sixes`, and after each further one."""
        for count in range(sixes, MOST_SIXES + 1):
            if count > sixes:
                rolling = rolling @ self._six
            if self._free is not None:
                rolling = rolling + rolling @ self._free
            yield rolling


def _free_rolls(game: Game, is_free: Flags) -> sparse.csr_array | None:
    """[state, square] -> the mean rolls that the square gives, in a run of such rolls."""
    if not is_free.any():
        return None
    one = _rolls(game, is_free)
    squares = np.unique(one.indices)
    runs = sparse.csr_array(summing(one).solve(one[:, squares].toarray()))
    return runs @ _matrix(squares[:, None], np.ones((len(squares), 1)), game.space.size)


def _rolls(game: Game, wanted: Flags | bool) -> sparse.csr_array:
    """The chances of one roll, from state to state, for the `wanted` cells of the game's tables."""
    chances = np.tile(game.throws.chances, (game.space.size, 1)) * wanted
    chances[game.goal] = 0
    return _matrix(game.moves, chances, game.space.size)


def _matrix(targets: Ints, chances: Floats, size: int) -> sparse.csr_array:
    rows, width = targets.shape
    row_starts = np.arange(rows + 1) * width
    matrix = sparse.csr_array((chances.flatten(), targets.flatten(), row_starts), (rows, size))
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix
