"""The numbers behind the figures, as they are read back from their files."""

import io
from codecs import BOM_UTF8
from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

from analytics import shop
from analytics.shop import stored
from dashboard.openings.answers.report import Report
from dashboard.openings.figures import heatmap, posterior, prior
from dashboard.pictures import csv_file, export
from dashboard.site.routes import question_at
from tests.support.states import opened

pytestmark = pytest.mark.usefixtures("store")

# SM against SM has 7 wins in 10 games, and SM against SL 1 in 4. The rest were never played.
FEW_GAMES = "openings?interval=80&cells=" + "_".join(["10-7", "4-1", *["0-0"] * 34])


def numbers(link, figure=None, **reading):
    figure = figure or question_at(link.partition("?")[0]).figure
    content = export.file(partial(figure, opened(link).state), "csv")
    return pd.read_csv(io.BytesIO(content), **reading)


@pytest.mark.parametrize("measure", heatmap.MEASURES)
def test_a_heatmap_of_openings_has_each_pairs_beta_posterior(measure):
    table = numbers(FEW_GAMES, partial(heatmap.win_rates, measure=measure), index_col=[0, 1])
    beta = stats.beta(2, 4)
    assert table.loc["SM", "SL"].to_dict() == pytest.approx(
        {
            "Universe": "large",
            "Games": 4,
            "Wins of the first player": 1,
            "Observed win rate": 1 / 4,
            "Estimated win rate": 1 / 3,
            "Low end of the 80% range": beta.ppf(0.1),
            "High end of the 80% range": beta.ppf(0.9),
            "Chance that the first player has the edge": beta.sf(0.5),
        }
    )
    assert len(table) == 36 and table["Estimated win rate"].count() == 2


def test_the_curves_are_densities_and_not_heights():
    rates, before, after = numbers(f"{FEW_GAMES}&first=SM&second=SL", posterior.one_pair).T.values
    assert before == pytest.approx(1) and after == pytest.approx(stats.beta(2, 4).pdf(rates))
    unplayed = numbers(f"{FEW_GAMES}&first=LL&second=LL", posterior.one_pair)
    assert list(unplayed) == ["Win rate of the first player", "Density before the games"]


def test_the_pull_of_the_prior():
    table = numbers(FEW_GAMES, prior.pull, index_col="Pair")
    assert list(table.index) == ["SM against SM", "SM against SL"]
    assert table.to_numpy() == pytest.approx(
        np.array([[10, 0.7, 8 / 12, 0.5], [4, 0.25, 2 / 6, 0.5]])
    )


def test_one_opening_is_best_at_each_strength_of_the_prior():
    table = numbers("openings", prior.growing)
    chances = table.groupby("Games that the prior counts for")["Chance of being best"]
    assert set(chances.count()) == {6} and chances.sum().to_numpy() == pytest.approx(1, abs=1e-3)


def test_the_ranking_has_every_player():
    link = "openings-players?data=league"
    table, players = numbers(link), Report.of(opened(link).state).ranking.players
    assert list(table["Player"]) == list(players["name"]) and len(table) == 120
    log_odds = special.logit(table.iloc[:, -3:].to_numpy())
    assert log_odds == pytest.approx(players[["strength", "lower", "upper"]].to_numpy())


@pytest.mark.slow
def test_names_stay_text_in_a_spreadsheet(cli, tmp_path):
    rows = ["=1+1\t@Ann\tSM\tML\t1", "@Ann\t-Bo, Jr\tSM\tML\t1"]
    heading = "first_player\tsecond_player\tfirst_homeworld\tsecond_homeworld\tfirst_score"
    (tmp_path / "odd.tsv").write_text("\n".join([heading, *rows]), encoding="utf-8")
    cli.json("openings import --name club", tmp_path / "odd.tsv")
    assert list(numbers("openings-players")["Player"]) == ["'=1+1", "'@Ann", "'-Bo, Jr"]


def test_headings_and_labels_stay_text_and_numbers_keep_15_digits():
    table = pd.DataFrame({"=a": [-1 / 3], 7: [np.nan]}, pd.Index(["+b"], name="@c"))
    assert csv_file.write(table) == BOM_UTF8 + b"'@c,'=a,7\n'+b,-0.333333333333333,\n"
    assert csv_file.write(table.rename_axis(None)) == BOM_UTF8 + b"'=a,7\n-0.333333333333333,\n"


def test_each_strategy_accounts_for_every_secret():
    link = "shop-strategies?level=intermediate&strategy=entropy&versus=likely"
    game = opened(link).state.game
    tables = numbers(link).groupby("Strategy", sort=False)
    for strategy, (_, table) in zip(("entropy", "likely"), tables, strict=True):
        secrets = dict(zip(table["Guesses needed"], table["Secrets"], strict=True))
        assert secrets == dict(shop.evaluate(game, strategy).histogram)
        assert list(table["Share of secrets"]) == [count / 256 for count in secrets.values()]


@pytest.mark.parametrize("matrix", ["right", "wrong"])
def test_a_block_of_clues_is_labelled_by_its_guesses_and_secrets(matrix):
    table = numbers(
        f"shop-matrices?level=classic&matrix={matrix}&guess=1-2&secret=2-0", index_col=0
    )
    assert table.shape == (36, 36)
    for (guess, secret), count in table.stack().items():
        guess, secret = guess.split(", "), secret.split(", ")
        right = sum(one == other for one, other in zip(guess, secret, strict=True))
        shared = sum(min(guess.count(colour), secret.count(colour)) for colour in set(guess))
        assert count == (right if matrix == "right" else shared - right)


@pytest.mark.slow
def test_the_largest_matrix_has_every_cell(store):
    table = numbers("shop-matrices?matrix=wrong", index_col=0)
    assert np.array_equal(table, stored.matrix(store, "advanced", True))


def test_the_maps_of_a_board_have_a_row_for_each_square():
    board = "snakes-board?squares=10&jumps=3-9"
    tokens = numbers(f"{board}&map=tokens&after=1", index_col="Square")
    assert list(tokens) == ["Chance that a token is there after round 1 (exact)"]
    assert list(tokens.iloc[:, 0] * 6) == pytest.approx([0, 1, 0, 1, 1, 1, 1, 0, 1, 0])
    left = numbers(f"{board}&map=left", index_col="Square")["Mean rounds left (exact)"]
    assert list(left[[3, 7, 8, 9, 10]]) == pytest.approx([1, 49 / 36, 7 / 6, 1, 0])


@pytest.mark.slow
def test_a_simulated_map_says_so():
    table = numbers("snakes-board?map=tokens&players=3&knock-off=1", index_col="Square")
    assert "simulated" in table.columns[0] and table.sum().item() == pytest.approx(1)


def test_the_command_saves_the_numbers(cli, tmp_path):
    cli.json("picture snakes-board?map=moves&squares=10&jumps=3-9 --output", tmp_path / "turn.CSV")
    table = pd.read_csv(tmp_path / "turn.CSV", index_col=0)
    assert list(table.index) == list(map(int, table)) == list(range(1, 11))
    assert list(table.loc[1] * 6) == pytest.approx([0, 1, 0, 1, 1, 1, 1, 0, 1, 0])


def test_a_drawing_has_no_numbers(cli, tmp_path):
    assert "no numbers" in cli.refused("picture snakes-live --output", tmp_path / "tokens.csv")
    assert not (tmp_path / "tokens.csv").exists()
