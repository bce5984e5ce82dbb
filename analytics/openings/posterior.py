"""Beliefs about each cell's win rate, with the cells taken one by one."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from analytics.arrays import Floats
from analytics.checks import as_between
from analytics.lazy import lazy
from analytics.openings.belief import Belief
from analytics.openings.counts import Counts

STEPS = 200
# A weak prior piles its belief so close to 0 and 1 that even steps would not tell rates apart.
NEAR_THE_ENDS = np.append(
    np.geomspace(1e-60, 1 / STEPS, 120), 1 - np.geomspace(1e-15, 1 / STEPS, 30)
)


@dataclass(frozen=True)
class Prior:
    """Beta(wins, losses): a belief as strong as having seen that many of each.

    Args:
        wins: The wins imagined for each pair of openings, before any game is counted.
        losses: The losses imagined. `Prior()` is uniform, and `Prior(25, 25)` is sceptical.

    Raises:
        InputError: Unless each is a number above 0.0001 and below 10,000,000.
    """

    wins: float = 1.0
    losses: float = 1.0

    def __post_init__(self) -> None:
        for name in ("wins", "losses"):
            number = as_between("Each number of the prior", getattr(self, name), 1e-4, 1e7)
            object.__setattr__(self, name, number)

    @classmethod
    def around(cls, mean: float, strength: float) -> "Prior":
        """The prior with this mean win rate, as strong as having seen `strength` games.

        Raises InputError unless the mean is above 0 and below 1, and the strength is above 0.
        """
        mean = as_between("The prior's mean", mean, 0, 1)
        strength = as_between("The prior's strength", strength, 0, 2e7)
        return cls(mean * strength, (1 - mean) * strength)

    def density(self, rates: Floats) -> Floats:
        return beta_density(self.wins, self.losses, rates)


PRESETS = {"uniform": Prior(1, 1), "Jeffreys": Prior(0.5, 0.5), "sceptical": Prior(25, 25)}


def beta_density(a: float | Floats, b: float | Floats, rates: Floats) -> Floats:
    logs = special.xlogy(a - 1, rates) + special.xlog1py(b - 1, -rates) - special.betaln(a, b)
    return np.exp(logs)


class Betas(Belief):
    """Each cell's rate, taken by itself, is Beta(a, b)."""

    def __init__(self, counts: Counts, prior: Prior, a: Floats, b: Floats) -> None:
        self.counts, self.prior, self._a, self._b = counts, prior, a, b
        self.mean = a / (a + b)
        self.p_favoured = special.betainc(b, a, 0.5)

    def quantile(self, share: float) -> Floats:
        return special.betaincinv(self._a, self._b, share)

    def density(self, cell: tuple[int, int], rates: Floats) -> Floats:
        return beta_density(self._a[cell], self._b[cell], rates)

    def prior_density(self, rates: Floats) -> Floats:
        return self.prior.density(rates)


class Independent(Betas):
    """Each cell's rate is Beta(prior wins + wins, prior losses + losses).

    The cells being independent, the chances of being best are integrals and need no draws. With
    `evidence`, those games and wins are added to the prior in place of the `counts`.
    """

    def __init__(self, counts: Counts, prior: Prior, evidence: Counts | None = None) -> None:
        evidence = evidence or counts
        super().__init__(counts, prior, prior.wins + evidence.wins, prior.losses + evidence.losses)

    def sample(self, generator: np.random.Generator, size: int) -> Floats:
        return generator.beta(self._a, self._b, (size, *self._a.shape))

    @lazy
    def p_best(self) -> Floats:
        # P(worth ≤ x) = 1 − Π P(rate > x) over the replies.
        return chance_of_highest(1 - self._above.prod(axis=1))

    @lazy
    def p_best_reply(self) -> Floats:
        return np.array([chance_of_highest(above) for above in self._above[..., ::-1]])

    @lazy
    def _above(self) -> Floats:
        """[first, second, step] -> P(rate > x), on a grid that is finer where a cell is sharp."""
        a, b = self._a[..., None], self._b[..., None]
        mean = a / (a + b)
        spread = np.sqrt(mean * (1 - mean) / (a + b + 1))
        is_sharp = spread[..., 0] < 3 / STEPS
        points = [np.linspace(0, 1, STEPS + 1), (mean + spread * np.linspace(-5, 5, 31))[is_sharp]]
        if min(a.min(), b.min()) < 1:
            points.append(NEAR_THE_ENDS)
        grid = np.unique(np.concatenate(points, axis=None).clip(0, 1))
        return 1 - special.betainc(a, b, grid)


def chance_of_highest(cdfs: Floats) -> Floats:
    """∫ Π(the others' F) dF, for independent variables whose F share a grid."""
    middles, steps = (cdfs[:, 1:] + cdfs[:, :-1]) / 2, np.diff(cdfs)
    others = [np.delete(middles, one, axis=0).prod(axis=0) for one in range(len(cdfs))]
    chances = (steps * others).sum(axis=1).clip(0)
    return chances / chances.sum()
