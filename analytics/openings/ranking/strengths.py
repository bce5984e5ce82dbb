"""The players' strengths, given who beat whom.

    logit P(first wins) = the first's strength − the second's + the worth of the first move

    a strength = the slope × the player's keenness + a normal part of their own

A game whose seats are unknown has no first-move term: its winner may always be written first.

Keenness is the log of a player's games, less its average. The slope is learned with the rest: where
the strong play most, pulling everyone towards one average would flatter those who seldom play.

The skill model only has to take skill out, and its shortcuts do not serve for a ranking: the mode,
at the one likeliest spread, gives intervals far too narrow for players with few games. So at each
spread we fit the closest normal distribution to the whole posterior (a Gaussian variational fit),
and then average over the spreads.

Nor is a prior centred on the player's taste in openings, as it is in that model. In a ranking, that
can put a player who lost every game above one who won every game.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import special

from analytics.arrays import Floats
from analytics.openings.ranking import linear, normal
from analytics.openings.ranking.linear import SLOPE
from analytics.openings.ranking.meetings import Meetings

FIRST_MOVE_SPREAD = 0.3  # In log odds, like every spread here.
SLOPE_SPREAD = 0.13  # It is cautious, since in a knock-out it is winning that makes for more games.
LOG_SPREAD_SD = 0.6  # The log of the own parts' spread has a normal prior around 0, this wide.
SPREAD_STEP = 0.15  # Between the logs of the spreads that are tried.
MOST_SPREAD_STEPS = 14  # Each way, so from 0.12 to 8.
NEGLIGIBLE = 5  # A spread whose log evidence is this far below the best has no weight.
HAIR = 0.01  # Enough to part two places in the ranking.
MOST_STEPS = 60
TOLERANCE = 2e-3
STRENGTH_DRAWS = 10_000
NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(12)
SHARES = _WEIGHTS / _WEIGHTS.sum()  # With `NODES`, they average over a standard normal.
MEETINGS_AT_ONCE = 4_000  # Each takes a number at every node.


class AtSpread(NamedTuple):
    """One spread's fit. Each meeting has the variance of its log odds, and its information."""

    spread: float
    effects: Floats
    variances: Floats
    weights: Floats
    log_evidence: float


class Strengths:
    """The posterior of each player's strength less the average player's, in log odds."""

    def __init__(self, meetings: Meetings) -> None:
        self._meetings = meetings
        self._is_small = meetings.players <= normal.MOST_DENSE
        self._fits = _likely_fits(meetings)
        self._shares = special.softmax([each.log_evidence for each in self._fits])
        means = np.array([each.effects[:SLOPE] for each in self._fits])
        self.mean = _winless_below_unbeaten(meetings, self._shares @ means)
        self._shifts = means - self.mean
        within = np.array([self._variances(each) for each in self._fits])
        self.error: Floats = np.sqrt(self._shares @ (within + self._shifts**2))

    def gap(self, one: int, other: int) -> tuple[float, float]:
        """The mean and the standard deviation of one player's strength less the other's."""
        difference = np.zeros(self._meetings.players + 2)
        difference[[one, other]] = 1, -1
        precisions = map(self._precision, self._fits)
        within = [difference @ normal.solve(each, difference, 1e-6) for each in precisions]
        between = (self._shifts[:, one] - self._shifts[:, other]) ** 2
        variance = self._shares @ (within + between)
        return float(self.mean[one] - self.mean[other]), float(np.sqrt(variance))

    def chance_of_being_strongest(self, player: int) -> float:
        if not self._is_small:
            return self._chance_if_independent(player)
        generator = np.random.default_rng(0)
        tops = []
        for fit, count in zip(
            self._fits, np.rint(STRENGTH_DRAWS * self._shares).astype(int), strict=True
        ):
            factor = np.linalg.cholesky(np.linalg.inv(self._precision(fit)))
            draws = fit.effects + generator.standard_normal((count, len(factor))) @ factor.T
            tops.append(draws[:, :SLOPE].argmax(axis=1))
        return float(np.mean(np.concatenate(tops) == player))

    def _chance_if_independent(self, player: int) -> float:
        others = np.arange(len(self.mean)) != player
        quantiles = special.ndtri((np.arange(100) + 0.5) / 100)
        chances = [
            special.ndtr((strength - self.mean[others]) / self.error[others]).prod()
            for strength in self.mean[player] + self.error[player] * quantiles
        ]
        return float(np.mean(chances))

    def _variances(self, fit: AtSpread) -> Floats:
        """Games say nothing of the average strength, so its variance is the prior's.

        That is taken off, except among so many players that it is lost in the draws' noise.
        """
        precision = self._precision(fit)
        if not self._is_small:
            return normal.sampled_variances(precision, partial(self._noise, fit))[:SLOPE]
        of_the_average = fit.spread**2 / self._meetings.players
        return np.linalg.inv(precision).diagonal()[:SLOPE] - of_the_average

    def _precision(self, fit: AtSpread) -> normal.Matrix:
        return linear.precision(self._meetings, fit.weights, _penalty(self._meetings, fit.spread))

    def _noise(self, fit: AtSpread, generator: np.random.Generator) -> Floats:
        """A normal draw whose covariance is the fit's precision."""
        meetings = self._meetings
        of_games = generator.normal(0, np.sqrt(fit.weights))
        of_priors = generator.normal(0, np.sqrt(_penalty(meetings, fit.spread)))
        return linear.pull_of_games(meetings, of_games) + linear.pull_of_priors(meetings, of_priors)


def _winless_below_unbeaten(meetings: Meetings, strengths: Floats) -> Floats:
    """Keenness alone must not lift a player who lost every game over one who won every game."""
    lowest_unbeaten = strengths[meetings.won == meetings.played].min(initial=np.inf)
    return np.where(meetings.won == 0, strengths.clip(max=lowest_unbeaten - HAIR), strengths)


def _likely_fits(meetings: Meetings) -> list[AtSpread]:
    """Walks up and down from a spread of 1, until the evidence has fallen away."""
    middle = _fit(meetings, 1.0, np.zeros(meetings.players + 2), np.zeros(len(meetings.games)))
    fits = [middle]

    def is_likely(fit: AtSpread) -> bool:
        return fit.log_evidence > max(each.log_evidence for each in fits) - NEGLIGIBLE

    for step in (SPREAD_STEP, -SPREAD_STEP):
        last = middle
        for _ in range(MOST_SPREAD_STEPS):
            if not is_likely(last):
                break
            last = _fit(meetings, last.spread * np.exp(step), last.effects, last.variances)
            fits.append(last)
    return list(filter(is_likely, fits))


def _fit(meetings: Meetings, spread: float, effects: Floats, variances: Floats) -> AtSpread:
    """Newton's method from `effects`, with each game's chance averaged over its uncertainty.

    Where games are few and the spread is wide, the effects and the variances can swing for ever,
    each undoing the other. So a step that turns back is halved.
    """
    penalty = _penalty(meetings, spread)
    last_step = np.zeros(len(effects))
    for _ in range(MOST_STEPS):
        chances, slopes = _averaged_chances(linear.log_odds(meetings, effects), variances)
        weights = meetings.games * slopes
        precision = linear.precision(meetings, weights, penalty)
        of_games = linear.pull_of_games(meetings, meetings.wins - meetings.games * chances)
        of_priors = linear.pull_of_priors(meetings, -penalty * linear.deviations(meetings, effects))
        step = normal.solve(precision, of_games + of_priors, 1e-4)
        covariance, log_determinant = normal.inverse(precision)
        widening = linear.log_odds_variances(meetings, covariance) - variances
        longest = np.abs(step).max()
        share = 0.5 if step @ last_step < 0 else 1
        effects = effects + share * step / max(1, longest)  # A long step can overshoot.
        variances = variances + share * widening
        if longest < TOLERANCE and np.abs(widening).max() < 10 * TOLERANCE:
            break
        last_step = step
    # The evidence's lower bound: the fit to the games, less the distance from the prior.
    away = linear.deviations(meetings, effects)
    distance = penalty @ away**2 - weights @ variances - np.log(penalty).sum() - log_determinant
    bound = _log_likelihood(meetings, linear.log_odds(meetings, effects), variances) - distance / 2
    log_prior = -((np.log(spread) / LOG_SPREAD_SD) ** 2) / 2
    return AtSpread(spread, effects, variances, weights, bound + log_prior)


def _penalty(meetings: Meetings, spread: float) -> Floats:
    return np.append(np.full(meetings.players, spread), [SLOPE_SPREAD, FIRST_MOVE_SPREAD]) ** -2.0


def _averaged_chances(log_odds: Floats, variances: Floats) -> tuple[Floats, Floats]:
    """The first player's chance, and its slope in the log odds."""
    chances, slopes = np.empty((2, len(log_odds)))
    for block, at_nodes in _at_nodes(log_odds, variances):
        chance = special.expit(at_nodes)
        chances[block] = SHARES @ chance
        slopes[block] = SHARES @ (chance * (1 - chance))
    return chances, slopes


def _log_likelihood(meetings: Meetings, log_odds: Floats, variances: Floats) -> float:
    normalisers = sum(
        SHARES @ np.logaddexp(0, at_nodes) @ meetings.games[block]
        for block, at_nodes in _at_nodes(log_odds, variances)
    )
    return float(meetings.wins @ log_odds - normalisers)


def _at_nodes(log_odds: Floats, variances: Floats) -> Iterator[tuple[slice, Floats]]:
    """Blocks of meetings, each with its log odds as [node, meeting]."""
    for start in range(0, len(log_odds), MEETINGS_AT_ONCE):
        block = slice(start, start + MEETINGS_AT_ONCE)
        yield block, log_odds[block] + NODES[:, None] * np.sqrt(variances[block])
