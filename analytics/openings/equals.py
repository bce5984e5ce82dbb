"""The belief about each pair between equal players, from a summary small enough for a link.

The skill model's fit is boiled down to whole numbers before anything is read from it. So whoever
has those numbers and the games' totals has the very same belief, without the games.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from analytics.arrays import Floats, Ints
from analytics.lazy import lazy
from analytics.openings.counts import SHAPE, Counts
from analytics.openings.posterior import Betas, Prior

FACTORS = SHAPE[0] - 1  # The ways in which the six openings' players can differ in strength.
FACTOR_STEPS = 30
SHAPE_STEPS = 2_000  # To each unit of a shape's log.
LOADING_STEPS = 127
NORMAL_SCORES = np.linspace(-6, 6, 241)  # Standard normal ones, at which quantiles are tabulated.


@dataclass(frozen=True, eq=False)
class Summary:
    """A row for each pair that was played, in whole steps.

    `log_shapes` are the logs of its Beta's two shapes. `loadings` tie it to a few factors that all
    the pairs share: the doubt about how strong each opening's players are.
    """

    log_shapes: Ints
    loadings: Ints

    @classmethod
    def of(cls, log_odds: Floats, covariance: Floats) -> Self:
        """Each rate is the Beta whose log odds have this mode and curvature."""
        variances = covariance.diagonal()
        shapes = 1 / (variances * special.expit([-log_odds, log_odds]))
        loadings = _loadings(covariance / np.sqrt(np.outer(variances, variances)))
        return cls(
            np.rint(np.log(shapes.T) * SHAPE_STEPS).astype(int),
            np.rint(loadings * LOADING_STEPS).astype(int),
        )


def _loadings(correlations: Floats) -> Floats:
    """By principal axes: `loadings @ loadings.T` is near the correlations, off the diagonal."""
    correlations = correlations.round(6) + 0.0  # Or the mere order of the games could flip an axis.
    own = np.zeros(len(correlations))
    for _ in range(FACTOR_STEPS):
        sizes, axes = np.linalg.eigh(correlations - np.diag(own))
        loadings = (axes * np.sqrt(sizes.clip(0)))[:, ::-1][:, :FACTORS]
        own = _own_variances(loadings)
    return np.pad(loadings, ((0, 0), (0, FACTORS - loadings.shape[1])))


def _own_variances(loadings: Floats) -> Floats:
    return (1 - (loadings**2).sum(axis=1)).clip(0)


class BetweenEquals(Betas):
    """The `summary` is of a fit under this `prior`. A pair with no games keeps just the prior."""

    def __init__(self, counts: Counts, prior: Prior, summary: Summary) -> None:
        shapes = np.full((*SHAPE, 2), (prior.wins, prior.losses))
        shapes[counts.played] = np.exp(summary.log_shapes / SHAPE_STEPS)
        super().__init__(counts, prior, shapes[..., 0], shapes[..., 1])
        self.summary = summary
        self._loadings = np.zeros((counts.played.size, FACTORS))
        self._loadings[counts.played.ravel()] = summary.loadings / LOADING_STEPS

    @lazy
    def evidence(self) -> Counts:
        wins = (self._a - self.prior.wins).clip(np.finfo(float).eps)
        losses = (self._b - self.prior.losses).clip(0)
        return Counts(wins + losses, wins)

    def sample(self, generator: np.random.Generator, size: int) -> Floats:
        shared = self._loadings @ generator.standard_normal((FACTORS, size))
        own = np.sqrt(_own_variances(self._loadings))[:, None]
        scores = shared + own * generator.standard_normal(shared.shape)
        cells = zip(scores, self._rates_at_scores, strict=True)
        rates = np.array([np.interp(drawn, NORMAL_SCORES, table) for drawn, table in cells])
        return rates.T.reshape(size, *SHAPE)

    @lazy
    def _rates_at_scores(self) -> Floats:
        cells = zip(self._a.flat, self._b.flat, strict=True)
        return np.array([special.betaincinv(a, b, special.ndtr(NORMAL_SCORES)) for a, b in cells])
