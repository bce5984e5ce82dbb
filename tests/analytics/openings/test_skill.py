import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import optimize, special

from analytics.openings import Prior, analyse, read_games
from analytics.openings.advice import believe
from analytics.openings.colours import fit_colours
from analytics.openings.dataset import Dataset
from analytics.openings.equals import LOADING_STEPS, Summary
from analytics.openings.league import simulate_league
from analytics.openings.regression import Effects, contrast, fit, indicator


@pytest.mark.slow
def test_intervals_cover_the_truth_and_raw_ones_do_not():
    covered = {"skill": [], "independent": []}
    for seed in range(40):
        league = simulate_league(3_000, 100, seed)
        for model, results in covered.items():
            belief = believe(league.dataset, model, Prior())
            results.append(
                (belief.quantile(0.05) < league.truth) & (league.truth < belief.quantile(0.95))
            )
    skill, raw = (np.array(results) for results in covered.values())
    assert 0.87 < skill.mean() < 0.94 and 0.85 < skill[:, 5, :5].mean() < 0.96
    assert raw.mean() < 0.75 and raw[:, 5, :5].mean() < 0.2  # Row 5 is the fashionable opening.


def without_names(league, share):
    generator, rows = np.random.default_rng(0), league.dataset.rows
    seats = ("first_player", "second_player")
    return rows.assign(**{s: rows[s].mask(generator.random(len(rows)) < share) for s in seats})


def with_rough_ratings(league):
    generator, rows = np.random.default_rng(0), league.dataset.rows
    ratings = {name: true + generator.normal(0, 0.9) for name, true in league.strengths.items()}
    seats = ("first", "second")
    return rows.assign(**{f"{s}_rating": rows[f"{s}_player"].map(ratings) for s in seats})


@pytest.mark.slow
@pytest.mark.parametrize("spoilt", [lambda league: without_names(league, 0.4), with_rough_ratings])
def test_intervals_cover_the_truth_with_missing_names_or_rough_ratings(spoilt):
    covered = []
    for seed in range(20):
        league = simulate_league(3_000, 100, seed)
        belief = believe(Dataset(spoilt(league)), "skill", Prior())
        covered.append(
            (belief.quantile(0.05) < league.truth) & (league.truth < belief.quantile(0.95))
        )
    print(np.mean(covered), np.array(covered)[:, 5, :5].mean())
    assert 0.86 < np.mean(covered) < 0.96 and np.array(covered)[:, 5, :5].mean() > 0.8


def test_skill_is_weighed_by_default_where_the_players_are_known():
    league = simulate_league()
    found = analyse(league.dataset)
    assert (found.model, found.advice.first) == ("skill", "ML")
    assert analyse(league.dataset, model="independent").advice.first == "LL"
    assert analyse(Dataset(without_names(league, 0.5))).model == "skill"
    assert analyse(Dataset(without_names(league, 0.99))).model == analyse().model == "independent"


def test_the_summary_keeps_the_ties_between_pairs():
    """As where everyone keeps to one opening, so that its pairs share the doubt about them."""
    players = contrast(*np.divmod(np.arange(36), 6), 6).toarray()
    covariance = 0.2 * players @ players.T + np.diag(np.linspace(0.02, 0.5, 36))
    loadings = Summary.of(np.zeros(36), covariance).loadings / LOADING_STEPS
    errors = np.sqrt(covariance.diagonal())
    apart = ~np.eye(36, dtype=bool)
    exact = covariance / np.outer(errors, errors)
    assert (loadings @ loadings.T)[apart] == approx(exact[apart], abs=0.01)


def test_the_fit_against_a_general_optimiser():
    generator = np.random.default_rng(0)
    cells, one, other = generator.integers(0, [[3], [8], [8]], (3, 400))
    groups = [Effects(indicator(cells, 3), 2.0), Effects(contrast(one, other, 8), 0.5)]
    wins = generator.integers(0, 2, 400).astype(float)
    design, precision = (
        np.hstack([g.design.toarray() for g in groups]),
        np.repeat([0.25, 4], [3, 8]),
    )

    def loss(effects):
        odds = design @ effects
        return np.logaddexp(0, odds).sum() - wins @ odds + precision @ effects**2 / 2

    best, ours = optimize.minimize(loss, np.zeros(11)).x, fit(groups, wins, np.ones(400), leading=1)
    chances = special.expit(design @ best)
    covariance = np.linalg.inv(design.T * chances * (1 - chances) @ design + np.diag(precision))
    assert np.concatenate(ours.effects) == approx(best, abs=1e-4)
    assert ours.covariance == approx(covariance[:3, :3], abs=1e-4)


def test_ratings_are_used_when_given():
    generator = np.random.default_rng(1)
    strong = generator.random(8_000) < 0.5
    gap = np.where(strong, 150, -50) + generator.normal(0, 150, 8_000)
    rows = {"first": np.where(strong, "LL", "SM"), "second": "SL", "games": 1}
    rows |= {"wins": generator.random(8_000) < 1 / (1 + 10 ** (-gap / 400))}
    games = Dataset(pd.DataFrame(rows | {"first_rating": 1500 + gap, "second_rating": 1500}))
    assert analyse(games, model="independent").advice.worth["LL"] > 0.65
    assert analyse(games).advice.worth == approx({"LL": 0.5, "SM": 0.5}, abs=0.025)


def colour_games(*rows):
    table = pd.DataFrame(rows, columns=["first_homeworld", "second_homeworld", "games", "wins"])
    return Dataset(table.assign(first="SM", second="SM"))


def test_mirror_games_say_nothing_about_colours_and_luck_is_shrunk():
    red, yellow, rare = "B1 R2 G3", "B1 Y2 G3", "G1 Y2 B3"
    rows = [(red, yellow, 300, 180), (yellow, red, 300, 120), (rare, red, 2, 2)]
    found = analyse(colour_games(*rows), by="colours")
    assert found.homeworld == red and found.colours.set_index("colours")["mean"]["GY-B"] < 0.75
    gaps = []
    for games in (colour_games(*rows), colour_games(*rows, (red, red, 50_000, 25_000))):
        edges = fit_colours(games).edges
        gaps.append(edges["BR-G"] - edges["BY-G"])
    assert (gaps[0].mean(), gaps[0].std()) == approx((gaps[1].mean(), gaps[1].std()), abs=0.005)


def test_colours_on_boardgamearena(shared):
    found = analyse(read_games(shared / "outside" / "bga_colour_wins.csv"), by="colours")
    table = found.colours.set_index("colours")[["share", "score"]].round(3)
    assert (table.loc["BY-G"].tolist(), table.loc["BR-G"].tolist()) == (
        [0.304, 0.518],
        [0.383, 0.569],
    )
    assert found.homeworld == "B2 R2 G3"


def test_skill_in_the_archive(shared):
    """The reference figures depend on the penalty, so they are only a guide."""
    games = read_games(shared / "outside" / "sdg_games.csv").narrowed()
    assert (games.games, games.counts.wins.sum()) == (3010, 1570)
    for with_skill, lead, first_move in ((False, 0.36, 0.09), (True, 0.16, 0.15)):
        fitted = fit_colours(games, with_skill)
        assert fitted.log_odds["BR-G"] - fitted.log_odds["BY-G"] == approx(lead, abs=0.06)
        assert fitted.first_move == approx(first_move, abs=0.02)
