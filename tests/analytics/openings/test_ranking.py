from functools import partial

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special, stats

from analytics import InputError
from analytics.openings import read_games
from analytics.openings.dataset import PLAYER_COLUMNS, Dataset, built_in
from analytics.openings.league import simulate_league
from analytics.openings.ranking import Ranking, normal, strengths
from analytics.openings.regression import Effects, fit, indicator
from analytics.openings.skill import opening_codes, player_strengths


def played(*rows):
    """Rows of the first player, the second, their games, and the first's wins."""
    table = pd.DataFrame(rows, columns=["first_player", "second_player", "games", "wins"])
    return Dataset(table.assign(first="SM", second="SL"))


def swapped(rows, which):
    """Those games with their players written the other way round."""
    turned = rows.assign(
        first_player=rows["second_player"],
        second_player=rows["first_player"],
        wins=rows["games"] - rows["wins"],
    )
    return rows.mask(pd.Series(which, rows.index), turned, axis=0)


def at_random(strengths, generator):
    """Some players turn up ten times as often as others."""
    return generator.lognormal(0, 1.3, len(strengths))


def by_strength(strengths, generator):
    return np.exp(1.3 * strengths / 0.9)


def partly_by_strength(strengths, generator):
    return np.exp(0.8 * strengths / 0.9 + generator.normal(0, 1, len(strengths)))


def league_of(games, players, seed, keenness=None):
    """With a `keenness`, the games are picked from a far longer league, the keen players' first."""
    league = simulate_league(40 * games if keenness else games, players, seed)
    if not keenness:
        return league.dataset, league.strengths
    generator = np.random.default_rng([seed, 1])  # The league's own seed would give its strengths.
    weights = keenness(np.array(list(league.strengths.values())), generator)
    by_name, rows = dict(zip(league.strengths, weights, strict=True)), league.dataset.rows
    first, second = (rows[f"{s}_player"].map(by_name).astype(float) for s in ("first", "second"))
    waits = generator.exponential(size=len(rows)) / (first * second).to_numpy()
    return Dataset(rows.iloc[np.argsort(waits)[:games]]), league.strengths


def winners_first(games, players, seed, first_wins=0.6):
    """Names and a winner, who is written first. `first_wins` is the true rate between equals."""
    league = simulate_league(games, players, seed)
    rows = league.dataset.rows[["first_player", "second_player", "games"]]
    first, second = (rows[seat].map(league.strengths).astype(float) for seat in PLAYER_COLUMNS)
    chances = special.expit(first - second + special.logit(first_wins))
    wins = np.random.default_rng([seed, 2]).binomial(1, chances)
    return Dataset(swapped(rows.assign(wins=wins), wins == 0)), league.strengths


def coverage(games, players, leagues, simulate):
    covered = []
    for seed in range(leagues):
        dataset, truths = simulate(games, players, seed)
        table = Ranking(dataset).players
        truth = table["name"].map(truths)
        covered.extend((truth - truth.mean()).between(table["lower"], table["upper"]))
    print(f"{players} players, {games} games: {np.mean(covered):.1%} covered")
    return np.mean(covered)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("games", "players", "leagues", "simulate"),
    [
        (60, 8, 100, league_of),
        (60, 8, 100, partial(league_of, keenness=at_random)),
        (600, 60, 15, partial(league_of, keenness=at_random)),
        (3_000, 100, 10, league_of),
        (6_000, 2_000, 1, league_of),
        (60, 8, 100, partial(league_of, keenness=by_strength)),
        (600, 60, 15, partial(league_of, keenness=partly_by_strength)),
        (600, 60, 15, partial(league_of, keenness=by_strength)),
        (60, 8, 100, winners_first),
        (1_000, 12, 100, winners_first),
    ],
)
def test_intervals_cover_the_true_strengths(games, players, leagues, simulate):
    assert 0.87 < coverage(games, players, leagues, simulate) < 0.93


@pytest.mark.slow
def test_a_large_unseen_first_move_costs_as_much_coverage_as_the_manual_says():
    assert coverage(1_000, 12, 100, partial(winners_first, first_wins=0.7)) == approx(
        0.79, abs=0.02
    )


def test_against_the_exact_posterior():
    """Draws from the prior, weighted by their likelihood, share no code with the fit."""
    rows = [(0, 1, 6, 5), (1, 0, 4, 1.5), (1, 2, 5, 3), (2, 3, 3, 1), (3, 0, 2, 0)]
    ranking = Ranking(played(*((f"player{a}", f"player{b}", n, w) for a, b, n, w in rows)))
    generator, size = np.random.default_rng(0), 400_000
    spreads = generator.lognormal(0, strengths.LOG_SPREAD_SD, (size, 1))
    slopes = generator.normal(0, strengths.SLOPE_SPREAD, (size, 1))
    draws = generator.normal(slopes * np.log([12, 15, 8, 5]), spreads)  # By their games.
    move = generator.normal(0, strengths.FIRST_MOVE_SPREAD, size)
    weights = np.ones(size)
    for first, second, games, wins in rows:
        chance = special.expit(draws[:, first] - draws[:, second] + move)
        weights *= chance**wins * (1 - chance) ** (games - wins)
    weights /= weights.sum()

    def summary(values):
        mean = weights @ values
        reach = stats.norm.ppf(0.95) * np.sqrt(weights @ (values - mean) ** 2)
        return np.array([mean, mean - reach, mean + reach])

    exact = summary(draws - draws.mean(axis=1, keepdims=True)).T
    ours = ranking.players.sort_values("name")[["strength", "lower", "upper"]]
    assert ours.to_numpy() == approx(exact, abs=0.08)
    assert ranking.p_strongest == approx(weights @ (draws.argmax(axis=1) == 0), abs=0.02)
    gap = summary(draws[:, 0] - draws[:, 2])
    assert ranking.chance("player0", "player2") == approx(special.expit(gap), abs=0.02)


@pytest.mark.parametrize(("games", "players"), [(8, 4), (30, 12)])
def test_a_new_clubs_fit_settles(games, players, monkeypatch):
    dataset = simulate_league(games, players, seed=3).dataset
    table = Ranking(dataset).players
    monkeypatch.setattr(strengths, "MOST_STEPS", strengths.MOST_STEPS + 1)
    assert Ranking(dataset).players.equals(table)


@pytest.mark.slow
def test_the_leaders_chance_is_as_often_right_as_it_says():
    stated, right = [], []
    for seed in range(150):
        league = simulate_league(150, 6, seed)
        ranking = Ranking(league.dataset)
        stated.append(ranking.p_strongest)
        right.append(ranking.leader == max(league.strengths, key=league.strengths.get))
    assert np.mean(right) == approx(np.mean(stated), abs=0.07)


def test_it_agrees_with_the_skill_models_strengths():
    games = simulate_league().dataset
    first, second = opening_codes(games.rows)
    groups = [Effects(indicator(first * 6 + second, 36), 2.0)]
    groups += player_strengths(games, (first, second), index=1)
    theirs = fit(groups, games.rows["wins"].to_numpy(), games.rows["games"].to_numpy(), 1)
    ours = Ranking(games).players.set_index("name")["strength"][games.players]
    assert np.corrcoef(ours, theirs.effects[-1])[0, 1] > 0.97


@pytest.mark.parametrize("without_openings", [0, 750])
def test_the_sparse_way_agrees_with_the_dense_one(without_openings, monkeypatch):
    rows = league_of(1_500, 150, 0, at_random)[0].rows.copy()
    rows.loc[rows.index < without_openings, ["first", "second"]] = None
    games = Dataset(rows)
    dense = Ranking(games)
    chance = dense.p_strongest
    monkeypatch.setattr(normal, "MOST_DENSE", 10)
    monkeypatch.setattr(normal, "_dense", None)
    sparse = Ranking(games)
    one, other = (each.players.set_index("name").sort_index() for each in (dense, sparse))
    assert other.to_numpy() == approx(one.to_numpy(), abs=0.1)
    assert sparse.p_strongest == approx(chance, abs=0.08)


def test_meetings_may_be_taken_in_blocks(monkeypatch):
    games = simulate_league(300, 12).dataset
    at_once = Ranking(games).standings
    monkeypatch.setattr(strengths, "MEETINGS_AT_ONCE", 50)
    assert Ranking(games).standings.to_numpy() == approx(at_once.to_numpy())


def test_among_many_players_small_circles_keep_their_doubt():
    """However much two friends play, nothing says how strong the pair is."""
    pairs = [(f"player{n}", f"player{n + 1}", 200, 100 + n % 80) for n in range(0, 1_200, 2)]
    many, some = (Ranking(played(*rows)).players for rows in (pairs, pairs[:120]))
    widths = [(table["upper"] - table["lower"]).mean() for table in (many, some)]
    assert widths[0] == approx(widths[1], rel=0.15) and widths[0] > 0.8


@pytest.mark.slow
def test_sixty_thousand_names_need_no_dense_matrix(monkeypatch):
    monkeypatch.setattr(normal, "_dense", None)
    ranking = Ranking(
        played(*((f"player{n}", f"player{n + 1}", 1, 1) for n in range(0, 60_000, 2)))
    )
    assert (len(ranking.players), ranking.verdict) == (60_000, "apart")
    assert (ranking.players["lower"] < 0).all() and (ranking.players["upper"] > 0).all()


@pytest.mark.slow
def test_whoever_won_every_game_is_above_whoever_lost_every_game():
    """With strengths centred on tastes in openings, that fails in most such leagues."""
    for seed in range(5):
        table = Ranking(simulate_league(200, 200, seed).dataset).players
        unbeaten, winless = (table["strength"][table["wins"] == n] for n in (table["games"], 0))
        assert unbeaten.min() > 0 > winless.max()


def test_playing_more_never_lifts_the_winless_over_the_unbeaten():
    for seed in range(8):
        table = Ranking(league_of(600, 60, seed, by_strength)[0]).players
        unbeaten, winless = (table["strength"][table["wins"] == n] for n in (table["games"], 0))
        assert not unbeaten.min() <= winless.max()  # Either may be absent.


def test_in_a_small_club_turning_up_counts_for_little(monkeypatch):
    regulars = [("a", "b", 20, 10), ("a", "c", 20, 17), ("b", "c", 20, 16)]
    club = played(*regulars, ("d", "a", 3, 2), ("e", "c", 2, 1))
    table = Ranking(club).players
    monkeypatch.setattr(strengths, "SLOPE_SPREAD", 1e-3)
    by_results_alone = Ranking(club).players
    assert table["name"].tolist() == by_results_alone["name"].tolist()
    assert table["strength"].to_numpy() == approx(by_results_alone["strength"], abs=0.02)


def test_a_lucky_newcomer_is_not_crowned():
    regulars = [("player1", "player2", 40, 22), ("player2", "player1", 40, 19)]
    ranking = Ranking(played(*regulars, ("player3", "player1", 6, 6)))
    assert (ranking.leader, ranking.verdict, ranking.best_tested) == ("player3", "few", "player1")


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ([("a", "b", 1, 1)], "few"),
        ([("a", "b", 50, 27), ("b", "a", 50, 25)], "close"),
        ([("a", "b", 50, 40), ("b", "a", 50, 10)], "clear"),
        ([("a", "b", 1_000_000, 1_000_000)], "clear"),
        ([("a", "b", 99, 95), ("c", "d", 99, 50)], "apart"),
        ([("a", "b", 99, 99), ("c", "d", 1, 0.5)], "close"),
    ],
)
def test_verdicts(rows, verdict):
    ranking = Ranking(played(*rows))
    assert (ranking.leader, ranking.verdict) == ("a", verdict)
    assert np.isfinite(ranking.players[["lower", "upper"]]).all(axis=None)


def test_groups_that_never_meet_are_not_compared():
    ranking = Ranking(played(("a", "b", 9, 5), ("b", "c", 9, 5), ("d", "e", 9, 5)))
    assert ranking.outsiders == 2 and ranking.chance("a", "d") is None
    assert ranking.chance("a", "c").middle == approx(1 - ranking.chance("c", "a").middle)


def test_a_row_of_several_games_counts_as_each_and_draws_tie():
    singly = played(*[("a", "b", 1, 1)] * 3, ("a", "b", 1, 0), ("b", "a", 1, 0.5))
    together = played(("a", "b", 4, 3), ("b", "a", 1, 0.5))
    assert Ranking(singly).players.equals(Ranking(together).players)
    assert Ranking(together).players[["games", "wins"]].to_numpy().tolist() == [[5, 3.5], [5, 1.5]]
    assert Ranking(played(("a", "b", 2, 1))).standings["place"].tolist() == [1, 1]


@pytest.mark.parametrize("with_openings", [0, 80])
def test_without_openings_it_does_not_matter_who_is_written_first(with_openings):
    rows = simulate_league(200, 8).dataset.rows.copy()
    rows.loc[::9, "wins"] = 0.5
    is_unseated = rows.index >= with_openings
    rows.loc[is_unseated, ["first", "second"]] = None
    ranking = Ranking(Dataset(rows))
    for which in (rows.index % 3 == 0, rows["wins"] == 0):
        other = Ranking(Dataset(swapped(rows, which & is_unseated)))
        assert other.players.equals(ranking.players)
        assert other.p_strongest == ranking.p_strongest


def test_the_order_of_the_rows_does_not_matter():
    rows = simulate_league(300, 12).dataset.rows.copy()
    rows.loc[::2, ["first", "second"]] = None
    one, other = (Ranking(Dataset(each)) for each in (rows, rows.sample(frac=1, random_state=0)))
    assert other.players.equals(one.players) and other.p_strongest == one.p_strongest


def test_one_opening_is_enough_to_tell_the_seats():
    rows = played(("a", "b", 30, 22), ("b", "c", 30, 20), ("c", "b", 30, 21)).rows
    both, neither = (Ranking(Dataset(r)) for r in (rows, rows.assign(first=None, second=None)))
    for seat in ("first", "second"):
        assert Ranking(Dataset(rows.assign(**{seat: None}))).players.equals(both.players)
    assert both.chance("a", "b").middle < neither.chance("a", "b").middle - 0.05


def test_games_that_lack_a_name_are_skipped_and_ratings_are_not_used():
    games = played(("a", "b", 3, 3), ("c", None, 2, 2), ("d", "a", 0, 0))
    ranking = Ranking(Dataset(games.rows.assign(first_rating=1000, second_rating=2000)))
    assert ranking.players["name"].tolist() == ["a", "b"]
    assert ranking.games.skipped == (("", "a player is not named", 2),)
    with pytest.raises(InputError, match="name no players"):
        Ranking(built_in())


def test_the_archive(shared):
    table = Ranking(read_games(shared / "outside" / "sdg_games.csv").narrowed()).players
    assert table.set_index("name").loc["player054", ["games", "wins"]].tolist() == [468, 263]
    assert table["strength"].is_monotonic_decreasing and table["games"].sum() == 2 * 3_010
