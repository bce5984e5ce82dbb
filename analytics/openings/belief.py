"""What every model gives: a joint belief about the 36 win rates."""

from abc import ABC, abstractmethod

import numpy as np

from analytics.arrays import Floats
from analytics.lazy import lazy
from analytics.openings.counts import SHAPE, Counts

SEED = 2_026
DRAWS = 4_000  # For intervals of sums and differences.
BATCHES = 15  # Of that many draws, for the chances of being best.


class Belief(ABC):
    """Arrays are [first, second], of the first player's win rate.

    A pair with no games keeps its prior, and so takes part in every chance of being best.
    """

    counts: Counts
    mean: Floats
    p_favoured: Floats

    @abstractmethod
    def quantile(self, share: float) -> Floats: ...

    @abstractmethod
    def density(self, cell: tuple[int, int], rates: Floats) -> Floats: ...

    @abstractmethod
    def prior_density(self, rates: Floats) -> Floats: ...

    @abstractmethod
    def sample(self, generator: np.random.Generator, size: int) -> Floats: ...

    @lazy
    def evidence(self) -> Counts:
        """The games and wins that count as showing each pair's rate: by default, all of them."""
        return self.counts

    @lazy
    def draws(self) -> Floats:
        return self.sample(np.random.default_rng(SEED), DRAWS).astype(np.float32)

    @lazy
    def p_best(self) -> Floats:
        """The chance that each opening's worth, its lowest rate over the replies, is highest."""
        return self._sampled_chances[0]

    @lazy
    def p_best_reply(self) -> Floats:
        """For each opening, the chance that each reply holds it to its lowest rate."""
        return self._sampled_chances[1]

    @lazy
    def _sampled_chances(self) -> tuple[Floats, Floats]:
        generator = np.random.default_rng(SEED)
        best, replies = np.zeros(SHAPE[0]), np.zeros(SHAPE)
        for _ in range(BATCHES):
            rates = draws_last(self.sample(generator, DRAWS))
            worths = rates.min(axis=1)
            replies += (rates == worths[:, None]).sum(axis=2)
            best += (worths == worths.max(axis=0)).sum(axis=1)
        return best / best.sum(), replies / replies.sum(axis=1, keepdims=True)


def draws_last(draws: Floats) -> Floats:
    """Laid out with the draw as the last index, where NumPy compares cells far quicker."""
    return np.ascontiguousarray(np.moveaxis(draws, 0, -1))
