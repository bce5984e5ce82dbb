from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from analytics import InputError
from analytics.openings import Prior, analyse, comparing, stored
from analytics.openings.counts import Counts, built_in_rows, tally
from analytics.openings.dataset import built_in
from analytics.openings.pooling import Pooled, shared_prior
from analytics.openings.posterior import Independent


@pytest.mark.slow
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


@pytest.mark.slow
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


def test_the_pooled_model():
    found = analyse(model="pooled")
    cells = found.cells.set_index(["first", "second"])
    means = {("SM", "SM"): 0.6302, ("SS", "SM"): 0.3950, ("LL", "SL"): 0.5057, ("LL", "MM"): 0.6075}
    assert {pair: cells["mean"][pair] for pair in means} == approx(means, abs=5e-5)
    assert ((cells["lower"] > 0.5) | (cells["upper"] < 0.5)).sum() == 8
    assert [found.advice.p_best[name] for name in ("MM", "LL", "SM")] == approx(
        [0.496, 0.343, 0.068], abs=0.006
    )


def test_pooled_intervals_against_its_own_draws():
    belief = Pooled(built_in().counts)
    rates = belief.sample(np.random.default_rng(5), 50_000)
    assert (rates < belief.quantile(0.05)).mean(axis=0) == approx(0.05, abs=0.005)


def test_the_rat_tumours():
    """Tarone's (1982) 71 groups, as in Gelman et al., Bayesian Data Analysis, section 5.3."""
    tumours = (
        "0 " * 14
        + "1 " * 8
        + "2 " * 9
        + "1 5 2 5 3 2 7 7 3 3 2 9 10 4 4 4 4 4 4 4 10 4 4 4 5 11 12 5 5 6 5 6 6 6 6 16 15 15 9 4"
    )
    rats = (
        "20 20 20 20 20 20 20 19 19 19 19 18 18 17 20 20 20 20 19 19 18 18 25 24 23 20 20 20 20 20 "
        "20 10 49 19 46 27 17 49 47 20 20 13 48 50 20 20 20 20 20 20 20 48 19 19 19 22 46 49 20 20 "
        "23 19 22 20 20 20 52 46 47 24 14"
    )
    a, b, weights = shared_prior(*(np.array(text.split(), float) for text in (tumours, rats)))
    assert (round(a @ weights, 2), round(b @ weights, 1)) == (2.40, 14.3)


def test_flips_agree_with_the_advice():
    games = built_in()
    found = comparing.flips(games.counts, 0.3, against="SM")
    assert len(found) > 1
    for (_, before), (strength, after) in pairwise(found):
        replies = [
            analyse(prior=Prior.around(0.3, s)).advice.replies["SM"]
            for s in (strength - 1, strength)
        ]
        assert replies == [before, after]


def test_that_many_more_games_would_settle_it():
    belief = Independent(built_in().counts, Prior())
    duel = comparing.duel(belief, "LL", "MM")
    assert duel.leader == "MM" and 0.5 < duel.chance < 0.6
    games = belief.counts.games * (1 + duel.more_games / belief.counts.games[4:].sum())
    later = Independent(Counts(games, games * belief.mean), Prior())
    assert comparing.duel(later, "LL", "MM").chance == approx(0.95, abs=0.03)


def test_universes():
    sizes = comparing.by_universe(Independent(built_in().counts, Prior()), 0.9)
    assert {
        size: (each.games, round(each.wins / each.games, 2)) for size, each in sizes.items()
    } == {
        "micro": (200, 0.58),
        "small": (1297, 0.57),
        "large": (3431, 0.49),
    }
