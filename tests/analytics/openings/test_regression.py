"""The sparse fit against the same model with every matrix written out."""

import numpy as np
import pytest
from scipy import optimize, sparse, special

from analytics.openings.regression import Effects, contrast, fit, indicator

GAMES, CELLS, KINDS, PLAYERS = 400, 5, 4, 30
SPREADS = np.repeat([2.0, 1.0, 0.6], [CELLS, KINDS, PLAYERS])


def dense_fit(design, traits, wins):
    deviations = np.eye(len(SPREADS))
    deviations[-PLAYERS:, CELLS:-PLAYERS] = -(traits - traits.mean(axis=0))
    penalty = deviations.T @ np.diag(SPREADS**-2) @ deviations

    def slope(effects):
        return design.T @ (special.expit(design @ effects) - wins) + penalty @ effects

    mode = optimize.root(slope, np.zeros(len(SPREADS))).x
    chances = special.expit(design @ mode)
    hessian = design.T @ np.diag(chances * (1 - chances)) @ design + penalty
    return mode, np.linalg.inv(hessian)


@pytest.mark.parametrize(("leading", "size"), [(1, CELLS), (2, CELLS + KINDS), (3, len(SPREADS))])
def test_the_fit_equals_a_dense_one(leading, size, monkeypatch):
    monkeypatch.setattr("analytics.openings.regression.ROWS_AT_ONCE", 150)
    generator = np.random.default_rng(leading)
    traits = generator.random((PLAYERS, KINDS)) * (generator.random((PLAYERS, KINDS)) < 0.4)
    seats = generator.integers(PLAYERS, size=(2, GAMES))
    wins = generator.integers(2, size=GAMES).astype(float)
    groups = [
        Effects(indicator(generator.integers(CELLS, size=GAMES), CELLS), SPREADS[0]),
        Effects(sparse.csr_array((GAMES, KINDS)), SPREADS[CELLS]),
        Effects(contrast(*seats, PLAYERS), SPREADS[-1], follows=(1, sparse.csr_array(traits))),
    ]
    found = fit(groups, wins, np.ones(GAMES), leading)
    design = np.hstack([group.design.toarray() for group in groups])
    mode, covariance = dense_fit(design, traits, wins)
    assert np.concatenate(found.effects) == pytest.approx(mode, abs=1e-5)
    assert found.covariance == pytest.approx(covariance[:size, :size], abs=1e-3)
