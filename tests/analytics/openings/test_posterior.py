from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from analytics import InputError
from analytics.openings import Prior, analyse, stored
from analytics.openings.counts import built_in_rows, tally
from analytics.openings.posterior import Independent


def test_all_36_published_rows(built):
    published = pd.read_csv(Path(__file__).with_name("published.csv"))
    for cells in (analyse().cells, stored.posteriors(built)):
        assert (cells["first"] + cells["second"]).equals(published["p1_hw"] + published["p2_hw"])
        assert cells["p_favoured"].tolist() == approx(published["p_favoured"].tolist(), abs=1e-9)
        for end in ("lower", "upper"):
            assert (cells[end] * 100).round().tolist() == published[f"{end}_percent"].tolist()
        assert ((cells["lower"] > 0.5) | (cells["upper"] < 0.5)).sum() == 12
        assert dict(cells["universe"].value_counts()) == {"micro": 12, "small": 18, "large": 6}


def test_advice():
    advice = analyse().advice
    assert (advice.first, advice.replies["LL"]) == ("MM", "SL")
    assert (advice.worth["MM"], advice.worth["LL"]) == approx((0.546875, 0.491327), abs=5e-7)
    reference = {"MM": 0.526, "LL": 0.363, "SM": 0.057, "SL": 0.036, "ML": 0.018, "SS": 0}
    assert advice.p_best == approx(reference, abs=1e-3)


@pytest.mark.parametrize(("prior", "scale"), [(Prior(), 1), (Prior(30, 10), 1), (Prior(), 3000)])
def test_chances_of_being_best_against_random_draws(prior, scale):
    rows = built_in_rows()
    counts = tally(rows.assign(games=rows["games"] * scale, wins=rows["wins"] * scale))
    belief, generator = Independent(counts, prior), np.random.default_rng(1)
    rates = generator.beta(prior.wins + counts.wins, prior.losses + counts.losses, (200_000, 6, 6))
    best, reply = rates.min(axis=2).argmax(axis=1), rates[:, 5].argmin(axis=1)
    assert belief.p_best == approx(np.bincount(best, minlength=6) / len(best), abs=0.004)
    assert belief.p_best_reply[5] == approx(np.bincount(reply, minlength=6) / len(best), abs=0.004)


@pytest.mark.parametrize("bad", [0, -1, float("nan"), float("inf")])
def test_bad_numbers(bad):
    with pytest.raises(InputError, match="prior"):
        Prior(bad, 1)
    with pytest.raises(InputError, match="level"):
        analyse(level=bad)
