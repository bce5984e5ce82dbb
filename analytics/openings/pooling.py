"""The pooled model: the cells' rates share one Beta(α, β), which is learned from them.

Its prior is p(α, β) ∝ (α + β)^(−5/2), as in Gelman et al., Bayesian Data Analysis, section 5.3.
The posterior is summed on a grid, so each cell's belief is a mixture of Betas.
"""

import numpy as np
from scipy import special

from analytics.arrays import Floats
from analytics.errors import InputError
from analytics.openings.belief import Belief
from analytics.openings.counts import Counts
from analytics.openings.posterior import beta_density

LOG_STRENGTHS = np.arange(-9, 21, 0.25)
STANDARD_ERRORS = np.arange(-12, 12.1, 0.5)
SHARPEST = 8  # Times all the games: the strength of a Beta about as wide as that step.


def shared_prior(wins: Floats, games: Floats) -> tuple[Floats, Floats, Floats]:
    """Grid points (α, β) and their posterior weights, for groups that all have games.

    The grid is even in log(α + β) and in logit(mean). For each strength it is centred and scaled
    to where the mean can be, which keeps it fine enough for any amount of data.
    """
    if not np.any((wins > 0) & (wins < games)):
        raise InputError("The pooled model needs a pair of openings with both a win and a loss.")
    strength = np.exp(LOG_STRENGTHS)[:, None]
    worth = games * (strength + 1) / (strength + games)  # Each group, in independent games.
    total = worth.sum(axis=1, keepdims=True)
    centre = ((worth * wins / games).sum(axis=1, keepdims=True) + 0.5) / (total + 1)
    error = np.minimum(1.0, 1 / np.sqrt(total * centre * (1 - centre)))
    logit = special.logit(centre) + error * STANDARD_ERRORS
    a, b = strength * special.expit(logit), strength * special.expit(-logit)
    fit = special.betaln(a[..., None] + wins, b[..., None] + games - wins).sum(axis=-1)
    logs = fit - len(games) * special.betaln(a, b) + np.log(a * b * error * strength**-2.5)
    weights = special.softmax(logs)
    kept = weights > weights.max() * 1e-5
    return a[kept], b[kept], weights[kept] / weights[kept].sum()


class Pooled(Belief):
    """`centre` is the rate that cells are pulled towards, and `strength` how hard, in games."""

    def __init__(self, counts: Counts) -> None:
        self.counts, played = counts, counts.played
        a, b, self._weights = shared_prior(counts.wins[played], counts.games[played])
        self._prior = a, b
        self._a, self._b = counts.wins[..., None] + a, counts.losses[..., None] + b
        self.mean = (self._a / (self._a + self._b)) @ self._weights
        self.p_favoured = special.betainc(self._b, self._a, 0.5) @ self._weights
        self.centre = float(a / (a + b) @ self._weights)
        self.strength = float((a + b)[np.searchsorted(self._weights.cumsum(), 0.5)])  # The median.
        self._quantiles: dict[float, Floats] = {}

    def quantile(self, share: float) -> Floats:
        """From the draws, then polished by Newton's method on the exact mixture."""
        if share not in self._quantiles:
            rates = np.quantile(self.draws.astype(float), share, axis=0).clip(1e-12, 1 - 1e-12)
            for _ in range(2):
                off = special.betainc(self._a, self._b, rates[..., None]) @ self._weights - share
                slope = beta_density(self._a, self._b, rates[..., None]) @ self._weights
                rates = (rates - off / np.maximum(slope, 1e-12)).clip(rates / 2, (1 + rates) / 2)
                rates = rates.clip(1e-12, 1 - 1e-12)
            self._quantiles[share] = rates
        return self._quantiles[share]

    def density(self, cell: tuple[int, int], rates: Floats) -> Floats:
        return self._smooth_density(self._a[cell], self._b[cell], rates)

    def prior_density(self, rates: Floats) -> Floats:
        return self._smooth_density(*self._prior, rates)

    def _smooth_density(self, a: Floats, b: Floats, rates: Floats) -> Floats:
        """For drawing. Betas narrower than the grid's step are widened, or they show as spikes."""
        scale = np.minimum(1, SHARPEST * (self.counts.games.sum() + 1) / (a + b))
        return beta_density(a * scale, b * scale, rates[:, None]) @ self._weights

    def sample(self, generator: np.random.Generator, size: int) -> Floats:
        points = generator.choice(len(self._weights), size, p=self._weights)
        a, b = (np.moveaxis(shape, -1, 0)[points] for shape in (self._a, self._b))
        return generator.beta(a, b)
