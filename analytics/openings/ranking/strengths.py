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
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from analytics.arrays import Floats, Ints
from analytics.lazy import lazy
from analytics.openings.ranking import normal
from analytics.openings.regression import contrast, solve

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
SLOPE, FIRST_MOVE = -2, -1  # Their places among the effects, after the players'.


@dataclass(frozen=True, eq=False)
class Meetings:
    """For each first and second player who met, by number: the games, and the first's wins.

    `seated` is 1 where the first is known to have moved first, and otherwise 0.
    """

    players: int
    first: Ints
    second: Ints
    seated: Floats
    games: Floats
    wins: Floats

    @lazy
    def played(self) -> Floats:
        """Each player's games."""
        return self._by_player(self.games, self.games)

    @lazy
    def won(self) -> Floats:
        return self._by_player(self.wins, self.games - self.wins)

    def _by_player(self, as_first: Floats, as_second: Floats) -> Floats:
        seated = np.append(self.first, self.second)
        return np.bincount(seated, np.append(as_first, as_second)).astype(float)

    @lazy
    def keenness(self) -> Floats:
        return np.log(self.played) - np.log(self.played).mean()

    @lazy
    def design(self) -> sparse.csr_array:
        """From the effects to each meeting's log odds. The slope acts only through the priors."""
        players = contrast(self.first, self.second, self.players)
        slope = sparse.csr_array((len(self.games), 1))
        first_move = sparse.csr_array(self.seated[:, None])
        return sparse.hstack([players, slope, first_move], format="csr")

    @lazy
    def deviations(self) -> sparse.csr_array:
        """From the effects to their distances from their priors' centres."""
        own = sparse.eye_array(self.players)
        by_keenness = np.outer(self.keenness, [1, 0])
        return sparse.block_array([[own, -by_keenness], [None, np.eye(2)]], format="csr")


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
        within = [difference @ solve(self._precision(f), difference, 1e-6) for f in self._fits]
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
            factor = np.linalg.cholesky(normal.inverse(self._precision(fit)).covariance)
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
        variances = normal.variances(_root(self._meetings, fit.spread, fit.weights))[:SLOPE]
        of_the_average = fit.spread**2 / self._meetings.players
        return variances - of_the_average if self._is_small else variances

    def _precision(self, fit: AtSpread) -> sparse.csr_array:
        return normal.squared(_root(self._meetings, fit.spread, fit.weights))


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
    """Newton's method from `effects`, with each game's chance averaged over its uncertainty."""
    design, deviations = meetings.design, meetings.deviations
    penalty = _penalty(meetings, spread)
    for _ in range(MOST_STEPS):
        chances, slopes = _averaged_chances(design @ effects, variances)
        weights = meetings.games * slopes
        precision = normal.squared(_root(meetings, spread, weights))
        surprises = meetings.wins - meetings.games * chances
        pull = (penalty * (deviations @ effects)) @ deviations
        step = solve(precision, surprises @ design - pull, 1e-4)
        effects = effects + step / max(1, np.abs(step).max())  # A long step can overshoot.
        covariance, log_determinant = normal.inverse(precision)
        before, variances = variances, _log_odds_variances(meetings, covariance)
        if np.abs(step).max() < TOLERANCE and np.allclose(variances, before, atol=10 * TOLERANCE):
            break
    # The evidence's lower bound: the fit to the games, less the distance from the prior.
    away = deviations @ effects
    distance = penalty @ away**2 - weights @ variances - np.log(penalty).sum() - log_determinant
    bound = _log_likelihood(meetings, design @ effects, variances) - distance / 2
    log_prior = -((np.log(spread) / LOG_SPREAD_SD) ** 2) / 2
    return AtSpread(spread, effects, variances, weights, bound + log_prior)


def _penalty(meetings: Meetings, spread: float) -> Floats:
    return np.append(np.full(meetings.players, spread), [SLOPE_SPREAD, FIRST_MOVE_SPREAD]) ** -2.0


def _root(meetings: Meetings, spread: float, weights: Floats) -> sparse.csr_array:
    """The precision's square root: a row for each meeting, and one for each effect's prior."""
    games = sparse.diags_array(np.sqrt(weights)) @ meetings.design
    priors = sparse.diags_array(np.sqrt(_penalty(meetings, spread))) @ meetings.deviations
    return sparse.vstack([games, priors], format="csr")


def _log_odds_variances(meetings: Meetings, covariance: Floats | sparse.csr_array) -> Floats:
    """The variance of each meeting's log odds."""
    first, second = meetings.first, meetings.second
    own = covariance.diagonal()
    with_move = covariance @ (np.arange(len(own)) == len(own) - 1).astype(float)
    of_the_gap = own[first] + own[second] - 2 * covariance[first, second]
    of_the_move = own[FIRST_MOVE] + 2 * (with_move[first] - with_move[second])
    return np.maximum(0, of_the_gap + meetings.seated * of_the_move)


def _averaged_chances(log_odds: Floats, variances: Floats) -> tuple[Floats, Floats]:
    """The first player's chance, and its slope in the log odds."""
    errors = np.sqrt(variances)
    chances, slopes = np.zeros((2, len(log_odds)))
    for node, share in zip(NODES, SHARES, strict=True):
        chance = special.expit(log_odds + node * errors)
        chances += share * chance
        slopes += share * chance * (1 - chance)
    return chances, slopes


def _log_likelihood(meetings: Meetings, log_odds: Floats, variances: Floats) -> float:
    errors = np.sqrt(variances)
    totals = [meetings.games @ np.logaddexp(0, log_odds + node * errors) for node in NODES]
    return float(meetings.wins @ log_odds - SHARES @ totals)
