"""What every model gives: a joint belief about the 36 win rates."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from analytics.arrays import Floats
from analytics.openings.counts import SHAPE, Counts

SEED = 2_026
DRAWS = 4_000  # For intervals of sums and differences.
BATCHES = 15  # Of that many draws, for the chances of being best.


class Belief(ABC):
    """Arrays are [first, second], of the first player's win rate."""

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

    @cached_property
    def draws(self) -> Floats:
        return self.sample(np.random.default_rng(SEED), DRAWS).astype(np.float32)

    @cached_property
    def p_best(self) -> Floats:
        """The chance that each opening's worth, its lowest rate over the replies, is highest."""
        return self._sampled_chances[0]

    @cached_property
    def p_best_reply(self) -> Floats:
        """For each opening, the chance that each reply holds it to its lowest rate."""
        return self._sampled_chances[1]

    @cached_property
    def _sampled_chances(self) -> tuple[Floats, Floats]:
        generator, played = np.random.default_rng(SEED), self.counts.played
        best, replies, kinds = np.zeros(SHAPE[0]), np.zeros(SHAPE), np.arange(SHAPE[0])
        for _ in range(BATCHES):
            rates = np.where(played, self.sample(generator, DRAWS), np.inf)
            worths = np.where(played.any(axis=1), rates.min(axis=2), -np.inf)
            best += (worths.argmax(axis=1)[:, None] == kinds).mean(axis=0)
            replies += (rates.argmin(axis=2)[..., None] == kinds).mean(axis=0)
        return best / BATCHES, replies * played / BATCHES
