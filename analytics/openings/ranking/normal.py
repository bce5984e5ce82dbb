"""What follows from a normal distribution's sparse precision matrix, in bounded memory.

Up to `MOST_DENSE` players it is inverted whole. Beyond that, no dense matrix is made.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from analytics.arrays import Floats
from analytics.openings.regression import solve

MOST_DENSE = 300  # Players. The slope and the first move are two more variables.
VARIANCE_DRAWS = 100


class Inverse(NamedTuple):
    """The covariance, at least where the precision is not zero; and its log determinant."""

    covariance: Floats | sparse.csr_array
    log_determinant: float


def squared(root: sparse.csr_array) -> sparse.csr_array:
    return root.T.tocsr() @ root


def _is_small(precision: sparse.csr_array) -> bool:
    return bool(precision.shape[0] <= MOST_DENSE + 2)


def inverse(precision: sparse.csr_array) -> Inverse:
    """Exact for a small matrix, and approximate for a large one."""
    return _dense(precision) if _is_small(precision) else _pair_by_pair(precision)


def _dense(precision: sparse.csr_array) -> Inverse:
    dense = precision.toarray()
    return Inverse(np.linalg.inv(dense), -np.linalg.slogdet(dense).logabsdet)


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


def variances(root: sparse.csr_array) -> Floats:
    """Of each variable, where the precision is `root.T @ root`.

    For a large matrix, a variance is that given all the others, which is exact, plus that of its
    mean given them, from seeded draws. Unlike `inverse`, this allows for circles of any size.
    """
    precision = squared(root)
    if _is_small(precision):
        return inverse(precision).covariance.diagonal().copy()
    generator = np.random.default_rng(0)
    diagonal = precision.diagonal()
    squares = np.zeros(len(diagonal))
    for _ in range(VARIANCE_DRAWS):
        noise = generator.standard_normal(root.shape[0]) @ root
        draw = solve(precision, noise, 1e-3)
        squares += (draw - noise / diagonal) ** 2
    return 1 / diagonal + squares / VARIANCE_DRAWS
