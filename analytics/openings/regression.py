"""Penalised logistic regression on sparse designs, with the penalties learned from the games."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse, special
from scipy.sparse.linalg import LinearOperator, cg

from analytics.arrays import Floats, Ints

MOST_STEPS = 40
ROWS_AT_ONCE = 100_000
USUAL_SPREAD, ITS_WEIGHT = 0.6, 2  # Keeps a learned spread sane when there are few effects.


@dataclass(frozen=True)
class Effects:
    """A group of coefficients, each with a normal prior around zero.

    With no `spread`, the prior's standard deviation is learned. `follows` centres the prior on
    traits instead: it is the index of an earlier group, and the matrix that maps that to this one
    once each of its columns has lost its mean.
    """

    design: sparse.csr_array
    spread: float | None = None
    follows: tuple[int, sparse.csr_array] | None = None


@dataclass(frozen=True)
class Fit:
    """Each group's coefficients, and the covariance of the leading groups, all in one matrix."""

    effects: list[Floats]
    covariance: Floats

    def span(self, group: int) -> slice:
        start = sum(map(len, self.effects[:group]))
        return slice(start, start + len(self.effects[group]))


def indicator(codes: Ints, size: int) -> sparse.csr_array:
    rows = len(codes)
    starts = np.arange(rows + 1, dtype=np.int32)
    return sparse.csr_array((np.ones(rows), codes.astype(np.int32), starts), (rows, size))


def contrast(first: Ints, second: Ints, size: int) -> sparse.csr_array:
    """A game is one observation: the first player's effect less the second's."""
    return indicator(first, size) - indicator(second, size)


def fit(groups: Sequence[Effects], wins: Floats, games: Floats, leading: int) -> Fit:
    """The posterior mode by Newton's method, with Laplace's covariance for the `leading` groups.

    Between steps, each learned spread takes MacKay's update towards its marginal likelihood's peak.
    """
    ends = np.cumsum([group.design.shape[1] for group in groups])
    spans = [slice(end - g.design.shape[1], end) for g, end in zip(groups, ends, strict=True)]
    deviations = _Deviations(groups, spans)
    variances = (
        np.concatenate([np.full(g.design.shape[1], g.spread or USUAL_SPREAD) for g in groups]) ** 2
    )
    effects = np.zeros(ends[-1])
    for _ in range(MOST_STEPS):
        slope, information = _derivatives(groups, effects, wins, games)
        hessian = _Hessian(information, deviations, 1 / variances)
        step = solve(hessian, slope - hessian.pull(effects), 1e-4)
        effects += step / max(1, np.abs(step).max())  # A long step can overshoot.
        before, certainty, away = variances.copy(), hessian.diagonal(), deviations.of(effects)
        for span in (span for span, g in zip(spans, groups, strict=True) if g.spread is None):
            measured = (1 - 1 / (certainty[span] * variances[span])).sum()
            squares = away[span] @ away[span] + ITS_WEIGHT * USUAL_SPREAD**2
            variances[span] = min(9, squares / (measured + ITS_WEIGHT))
        if np.abs(step).max() < 5e-3 and np.allclose(variances, before, rtol=5e-3):
            break
    wanted = ends[leading - 1]
    followed = max((ends[group.follows[0]] for group in groups if group.follows), default=0)
    covariance = _covariance(hessian, max(wanted, followed))[:wanted, :wanted]
    return Fit([effects[span] for span in spans], covariance)


def _derivatives(
    groups: Sequence[Effects], effects: Floats, wins: Floats, games: Floats
) -> tuple[Floats, sparse.csr_array]:
    """The log likelihood's slope, and the games' information, summed over blocks of rows."""
    slope = np.zeros(len(effects))
    information = sparse.csr_array((len(effects), len(effects)))
    for start in range(0, len(games), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        design = sparse.hstack([group.design[rows] for group in groups], format="csr")
        chances = special.expit(design @ effects)
        slope += (wins[rows] - games[rows] * chances) @ design
        weighted = design.T.tocsr()
        weighted.data *= (games[rows] * chances * (1 - chances))[weighted.indices]
        information += weighted @ design
    return slope, information


class _Deviations:
    """The linear map from the coefficients to their distances from their priors' centres.

    Traits are sparse only until they lose their means. So the map is `matrix + members @ means`:
    a column of `members` marks a group that follows, and a row of `means` has its traits' means.
    """

    def __init__(self, groups: Sequence[Effects], spans: Sequence[slice]) -> None:
        size = spans[-1].stop
        followers = [(g.follows, span) for g, span in zip(groups, spans, strict=True) if g.follows]
        self._matrix = sparse.eye_array(size, format="csr")
        self._members = np.zeros((size, len(followers)))
        self._means = np.zeros((len(followers), size))
        for number, ((leader, traits), span) in enumerate(followers):
            cells = traits.tocoo()
            places = cells.row + span.start, cells.col + spans[leader].start
            self._matrix -= sparse.csr_array((cells.data, places), (size, size))
            self._members[span, number] = 1
            self._means[number, spans[leader]] = traits.mean(axis=0)
        self._across = self._matrix.T.tocsr()

    def of(self, effects: Floats) -> Floats:
        return self._matrix @ effects + self._members.dot(self._means @ effects)

    def transposed(self, distances: Floats) -> Floats:
        return self._across @ distances + (distances @ self._members).dot(self._means)

    def squares(self, weights: Floats) -> Floats:
        """The weighted sum of the squares in each of the map's columns."""
        crossed = self._across @ (weights[:, None] * self._members)
        of_means = (weights @ self._members) @ self._means**2
        return (
            self._across.power(2) @ weights + 2 * (crossed.T * self._means).sum(axis=0) + of_means
        )


class _Hessian(LinearOperator):  # type: ignore[misc]
    """The games' `information` plus the priors'. Written out, it has players × traits cells."""

    def __init__(
        self, information: sparse.csr_array, deviations: _Deviations, precisions: Floats
    ) -> None:
        super().__init__(float, information.shape)
        self._information, self._deviations, self._precisions = information, deviations, precisions

    def pull(self, effects: Floats) -> Floats:
        """The priors' part of the product."""
        return self._deviations.transposed(self._precisions * self._deviations.of(effects))

    def diagonal(self) -> Floats:
        return self._information.diagonal() + self._deviations.squares(self._precisions)

    def after(self, size: int) -> sparse.csr_array:
        """The block past the groups that others follow, where the priors are independent."""
        return self._information[size:, size:] + sparse.diags_array(self._precisions[size:])

    def _matvec(self, effects: Floats) -> Floats:
        return self._information @ effects + self.pull(effects)


def solve(matrix: sparse.csr_array | _Hessian, target: Floats, tolerance: float) -> Floats:
    """The x with `matrix @ x = target`, by conjugate gradients, for a positive definite matrix."""
    scale = sparse.diags_array(1 / matrix.diagonal())
    return cg(matrix, target, rtol=tolerance, maxiter=2_000, M=scale)[0]


def _covariance(hessian: _Hessian, size: int) -> Floats:
    """The leading block of the inverse, through the Schur complement of the rest."""
    rest = hessian.after(size)
    lead = np.empty((size, size))
    for index in range(size):
        change = np.zeros(hessian.shape[0])
        change[index] = 1
        if rest.nnz:  # The rest respond, so as to undo what they can.
            change[size:] = -solve(rest, (hessian @ change)[size:], 1e-8)
        lead[index] = (hessian @ change)[:size]
    covariance = np.linalg.inv((lead + lead.T) / 2)
    return (covariance + covariance.T) / 2
