"""With few games, the stated chances are honest, and the advice says that they are few."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special

from analytics import InputError
from analytics.openings import Prior, analyse, comparing, read_games
from analytics.openings.advice import believe
from analytics.openings.counts import CELLS, Counts
from analytics.openings.dataset import Dataset, built_in
from analytics.openings.homeworld import OPENINGS
from analytics.openings.picks import best_opening, best_reply
from analytics.openings.pooling import Pooled
from analytics.openings.posterior import Independent

POPULARITY = built_in().counts.games.ravel() / built_in().games


def totals(*rows):
    return pd.DataFrame(rows, columns=["first", "second", "games", "wins"])


def test_one_lost_game():
    advice = analyse(totals(("SM", "SL", 1, 0))).advice
    assert advice.p_best == approx(dict.fromkeys(OPENINGS, 0.174) | {"SM": 0.132}, abs=1e-3)
    assert (advice.first, advice.games, advice.thin) == ("SM", 1, True)
    assert advice.p_reply == approx({"SM": 2 / 7}, abs=1e-3)  # ∫ 2(1 − x)(1 − x)⁵ dx.


def test_two_games_do_not_make_an_opening_best(shared):
    found = analyse(read_games(shared / "outside" / "sdg_transcripts.zip"), model="independent")
    reference = {"SM": 0.395, "ML": 0.174, "SL": 0.153, "SS": 0.116, "MM": 0.081, "LL": 0.081}
    assert found.advice.p_best == approx(reference, abs=1e-3)
    assert (found.games, found.advice.first, found.advice.games) == (279, "SM", 151)


def test_the_built_in_games_are_enough():
    advice = analyse().advice
    assert (advice.first, advice.games, advice.thin) == ("MM", 172, False)
    assert advice.replies == {
        "SM": "MM",
        "SL": "MM",
        "ML": "MM",
        "SS": "SM",
        "MM": "MM",
        "LL": "SL",
    }


@pytest.mark.parametrize("model", ["independent", "pooled", "skill"])
def test_an_untried_opening_has_a_chance_but_is_never_advised(model):
    rows = totals(("SM", "SL", 10, 1), ("SM", "LL", 10, 2))
    found = analyse(Dataset(rows.assign(first_rating=1, second_rating=1)), model=model)
    advice = found.advice
    assert (advice.first, advice.replies, advice.thin) == ("SM", {"SM": "SL"}, True)
    assert min(advice.p_best.values()) > 0.02 and advice.p_best["SM"] < 0.2
    assert advice.p_reply["SM"] < 0.5 and found.cells["mean"].isna().sum() == 34


@pytest.mark.slow
@pytest.mark.parametrize("prior", [Prior(), Prior(0.5, 0.5), Prior(30, 10)])
def test_between_equals_the_skill_model_is_the_plain_one(prior):
    rows = totals(("SM", "SL", 6, 6), ("LL", "SL", 1, 0), ("ML", "ML", 40, 22))
    games = Dataset(rows.assign(first_rating=1, second_rating=1))
    plain, skilled = (believe(games, model, prior) for model in ("independent", "skill"))
    assert skilled.quantile(0.05) == approx(plain.quantile(0.05), abs=1e-3)
    assert skilled.p_best == approx(plain.p_best, abs=0.007)


@pytest.mark.slow
@pytest.mark.parametrize(
    "prior", [Prior(0.5, 0.5), Prior(0.05, 0.95), Prior(0.95, 0.05), Prior(900, 100)]
)
def test_the_integrals_hold_for_any_prior_that_the_page_offers(prior):
    counts = Dataset(totals(("SM", "SL", 3, 0), ("SM", "ML", 2, 2), ("LL", "LL", 50, 30))).counts
    generator, size = np.random.default_rng(3), (100_000, 6, 6)
    shapes = prior.wins + counts.wins, prior.losses + counts.losses
    wins, losses = (np.log(generator.gamma(shape, size=size)) for shape in shapes)
    odds, belief = wins - losses, Independent(counts, prior)  # Rates would round to 0 and 1.
    best, reply = odds.min(axis=2).argmax(axis=1), odds[:, 0].argmin(axis=1)
    assert belief.p_best == approx(np.bincount(best, minlength=6) / size[0], abs=0.006)
    assert belief.p_best_reply[0] == approx(np.bincount(reply, minlength=6) / size[0], abs=0.006)


def test_a_reply_does_not_win_by_being_unknown():
    rows = totals(*((("SM", reply, 400, 190 + 5 * n) for n, reply in enumerate(OPENINGS[:5]))))
    found = analyse(pd.concat([rows, totals(("SM", "LL", 2, 1))]), against="SM")
    assert found.recommendation.pick.sizes == "LL" and found.recommendation.pick.is_thin
    assert found.advice.replies["SM"] == found.recommendation.safer.sizes == "SM"


def test_what_has_done_far_worse_is_not_called_safer():
    assert analyse(totals(("SM", "ML", 25, 20), ("SL", "ML", 35, 5))).recommendation.safer is None
    found = analyse(totals(("SM", "ML", 1, 0), ("SM", "SL", 400, 280)), against="SM")
    assert found.recommendation.safer is None and found.advice.replies["SM"] == "ML"


def test_no_number_of_games_is_promised_while_replies_are_untried():
    games = Dataset(totals(("SM", "SL", 200, 120), ("LL", "SL", 200, 80)))
    duel = comparing.duel(Independent(games.counts, Prior()), "SM", "LL")
    assert duel.untried and duel.more_games is None and duel.chance < 0.6


def played(generator, truth, games):
    counts = generator.multinomial(games, POPULARITY).reshape(6, 6)
    return Counts(counts.astype(float), generator.binomial(counts, truth).astype(float))


def independent_world(generator, games):
    truth = generator.random((6, 6))
    return truth, Independent(played(generator, truth, games), Prior())


def pooled_world(generator, games):
    """The model's own prior is improper, so this is its part with a strength of two or more."""
    mean, strength = generator.random(), generator.uniform(0, 2**-0.5) ** -2
    truth = generator.beta(mean * strength, (1 - mean) * strength, (6, 6))
    return truth, Pooled(played(generator, truth, games))


def skill_world(generator, games):
    truth, strengths = generator.random((6, 6)), generator.normal(0, 0.6, 12)
    cells = generator.choice(36, games, p=POPULARITY)
    one = generator.integers(12, size=games)
    other = (one + generator.integers(1, 12, size=games)) % 12
    odds = special.logit(truth.ravel()[cells]) + strengths[one] - strengths[other]
    rows = (
        CELLS[cells]
        .to_frame(index=False)
        .assign(
            games=1,
            wins=generator.random(games) < special.expit(odds),
            first_player=one.astype(str),
            second_player=other.astype(str),
        )
    )
    return truth, believe(Dataset(rows), "skill", Prior())


def trials(world, games, worlds):
    """For the advised opening, and the leading reply to it: the stated chance, and if it held."""
    generator, found = np.random.default_rng(games), []
    while len(found) < worlds:
        try:
            truth, belief = world(generator, games)
        except InputError:  # The pooled model refuses games with no mixed pair.
            continue
        opening = best_opening(belief)
        reply = best_reply(belief, opening.sizes)
        row = OPENINGS.index(opening.sizes)
        is_best = row == truth.min(axis=1).argmax()
        is_best_reply = OPENINGS.index(reply.sizes) == truth[row].argmin()
        found.append([(opening.chance, is_best), (reply.chance, is_best_reply)])
    return np.transpose(found, (1, 2, 0))


def standard_errors(stated, held):
    return abs(held.sum() - stated.sum()) / np.sqrt(np.sum(stated * (1 - stated)))


@pytest.mark.slow
@pytest.mark.parametrize("games", [30, 300, 3000])
@pytest.mark.parametrize(
    ("world", "worlds"), [(independent_world, 1000), (pooled_world, 150), (skill_world, 150)]
)
def test_a_stated_chance_is_how_often_it_is_right(world, worlds, games, monkeypatch):
    monkeypatch.setattr("analytics.openings.belief.BATCHES", 1)
    for stated, held in trials(world, games, worlds):
        surer = stated > np.median(stated)
        assert standard_errors(stated, held) < 3
        assert standard_errors(stated[surer], held[surer]) < 3


@pytest.mark.parametrize(("losses", "is_poor"), [(1, False), (3, False), (4, True), (20, True)])
def test_sizes_are_called_poor_only_after_more_losses_than_luck_explains(losses, is_poor):
    opener = analyse(totals(("SM", "SL", losses, 0))).recommendation
    replier = analyse(totals(("SM", "SL", losses, losses)), against="SM").recommendation
    assert opener.is_poor == replier.is_poor == is_poor
    assert opener.offered is None and replier.offered is None


def test_one_turn_is_not_plural():
    games = Dataset(totals(("SM", "SL", 1, 1), ("SM", "SL", 1, 0)).assign(turns=[0, 9]))
    assert games.narrowed(1).skipped[0].reason == "fewer than 1 turn"


def test_an_opening_with_one_reply_has_that_pairs_interval():
    belief = Independent(Dataset(totals(("SM", "SL", 1, 1))).counts, Prior())
    estimate = comparing.by_opening(belief, 0.9)["SM"]
    assert (estimate.lower, estimate.upper) == approx((0.05**0.5, 0.95**0.5))  # Of Beta(2, 1).
