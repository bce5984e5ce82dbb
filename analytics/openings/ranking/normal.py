"""What follows from a normal distribution's precision matrix, in bounded memory.

Up to `MOST_DENSE` players it is dense, and inverted whole. Beyond that, no dense matrix is made.

The fit then uses each pair of opponents' block alone, and the variances come from seeded draws. On
SuperDuperGames's 617 players, that moves no strength by over 0.02, and no range's width by over 7%.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import sparse

from analytics.arrays import Floats, Ints
from analytics.openings import regression

MOST_DENSE = 300  # Players. The slope and the first move are two more variables.
VARIANCE_DRAWS = 100

Matrix: TypeAlias = Floats | sparse.csr_array


class Inverse(NamedTuple):
    """The covariance, at least where the precision is not zero; and its log determinant."""

    covariance: Matrix
    log_determinant: float


def symmetric(diagonal: Floats, links: tuple[Floats, tuple[Ints, Ints]], border: Floats) -> Matrix:
    """`links` are values between two players, which add up, with their places in either triangle.

    `border` has a row for each further variable, with its values against the players.
    """
    players, size = border.shape[1], len(diagonal)
    if players > MOST_DENSE:
        blocks = [sparse.csr_array(links, (players, players)), sparse.csr_array(border)]
        half = sparse.vstack(blocks, format="csr")
        half.resize(size, size)
        return half + half.T + sparse.diags_array(diagonal)
    values, (rows, columns) = links
    half = np.bincount(rows * size + columns, values, size * size).reshape(size, size)
    half[players:, :players] = border
    return half + half.T + np.diag(diagonal)


def solve(precision: Matrix, target: Floats, tolerance: float) -> Floats:
    """The x with `precision @ x = target`. Only a sparse matrix uses the tolerance."""
    if sparse.issparse(precision):
        return regression.solve(precision, target, tolerance)
    return np.asarray(np.linalg.solve(precision, target), float)


def inverse(precision: Matrix) -> Inverse:
    """Exact for a dense matrix, and approximate for a sparse one."""
    return _pair_by_pair(precision) if sparse.issparse(precision) else _dense(precision)


def _dense(precision: Floats) -> Inverse:
    return Inverse(np.linalg.inv(precision), -np.linalg.slogdet(precision).logabsdet)


def _pair_by_pair(precision: sparse.csr_array) -> Inverse:
    """Inverts the 2 × 2 block of each linked pair as if it stood alone, and adds up the changes."""
    diagonal = precision.diagonal()
    links = sparse.triu(precision, k=1, format="coo")
    scale = np.sqrt(diagonal[links.row] * diagonal[links.col])
    correlation = -links.data / scale
    unexplained = 1 - correlation**2
    ends = np.append(links.row, links.col)
    widening = np.bincount(ends, np.tile(correlation**2 / unexplained, 2), len(diagonal))
    above = sparse.csr_array((correlation / unexplained / scale, links.coords), precision.shape)
    covariance = above + above.T + sparse.diags_array((1 + widening) / diagonal)
    return Inverse(covariance.tocsr(), -np.log(diagonal).sum() - np.log(unexplained).sum())


def sampled_variances(
    precision: sparse.csr_array, draw_noise: Callable[[np.random.Generator], Floats]
) -> Floats:
    """Of each variable. The noise must be normal, with the precision as its covariance.

    A variance is that given all the others, which is exact, plus that of its mean given them, from
    seeded draws. Unlike `inverse`, this allows for circles of any size.
    """
    generator = np.random.default_rng(0)
    diagonal = precision.diagonal()
    squares = np.zeros(len(diagonal))
    for _ in range(VARIANCE_DRAWS):
        noise = draw_noise(generator)
        draw = solve(precision, noise, 1e-3)
        squares += (draw - noise / diagonal) ** 2
    return 1 / diagonal + squares / VARIANCE_DRAWS
