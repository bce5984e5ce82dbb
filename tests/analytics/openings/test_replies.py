"""Whole homeworlds, for either seat."""

from collections import Counter
from itertools import product

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import special

from analytics import InputError
from analytics.openings import Prior, analyse, homeworld, read_games
from analytics.openings.advice import believe
from analytics.openings.colours import fit_colours, traits
from analytics.openings.dataset import HOMEWORLD_COLUMNS, Dataset
from analytics.openings.homeworld import OPENINGS, PIECES
from analytics.openings.recommendation import recommend
from analytics.openings.replies import quirk_spread, reply_rates
from tests.support.wording import phrase

RED, YELLOW = "B1 R2 G3", "B1 Y2 G3"


def met(*rows):
    return pd.DataFrame(rows, columns=["first_homeworld", "second_homeworld", "games", "wins"])


def reply(games, theirs, **options):
    return analyse(games, by="colours", against=theirs, **options)


@pytest.mark.slow
def test_every_reply_is_one_that_the_bank_allows():
    games = met(*((f"B{n} Y{n} R3", "G3 G3 G3", 50, 5) for n in (1, 2, 3)), (YELLOW, RED, 9, 4))
    assert reply(games, "B3 Y3 R3").reply_homeworld == "G3 G3 G3"
    generator = np.random.default_rng(0)
    hard = [" ".join(pieces) for pieces in product(["G3", "B3"], repeat=3)]
    for theirs in hard + [" ".join(generator.choice(PIECES, 3)) for _ in range(15)]:
        replies = reply(games, theirs).recommendation.replies
        for sizes, ours in replies.table[["sizes", "homeworld"]].to_numpy() if replies else []:
            assert max(Counter(f"{theirs} {ours}".split()).values()) <= 3
            assert homeworld.read(ours)[0] == sizes


def test_there_is_no_reply_to_sizes_that_nobody_opened_with():
    assert reply(met((YELLOW, RED, 9, 4)), "B3 Y3 G3").reply_homeworld is None


def test_either_order_of_stars_is_one_homeworld():
    games = met((YELLOW, RED, 20, 8), ("Y2 B1 G3", "R2 B1 G3", 20, 10))
    for theirs in (YELLOW, "y2 b1 g3"):
        best = reply(games, theirs).recommendation.replies.table.iloc[0]
        assert (best["homeworld"], best["games"], best["wins"]) == (RED, 40, 22)
        assert best["mean"] == approx(22 / 40, abs=0.015)  # Nothing is counted twice.


def test_games_against_these_very_pieces_can_overturn_the_usual_reply():
    flipped, wide, tall = "R1 B2 G3", "B1 R3 G3", "B2 R3 G3"
    usual = (RED, wide, 900, 270), (RED, tall, 300, 150)
    games = met(*usual, (flipped, wide, 100, 90), (flipped, tall, 100, 40))
    assert reply(games, RED).reply_homeworld == wide
    found = reply(games, flipped).recommendation
    assert (found.replies.overturned, found.pick.sizes, found.advised.pieces) == ("SL", "ML", tall)


def test_one_lucky_game_does_not_advise_a_small_ship():
    games = met((RED, YELLOW, 100, 55), (YELLOW, RED, 100, 45), ("B1 R2 G1", YELLOW, 1, 1))
    assert analyse(games, by="colours").homeworld == RED


def test_colours_that_met_no_others_are_not_surely_best():
    found = analyse(met((RED, RED, 500, 300)), by="colours")
    assert found.colours["p_best"][0] < 0.1 and found.recommendation.advised.colour_games == 0


def test_what_is_no_homeworld_is_refused():
    with pytest.raises(InputError, match=phrase("“B1 Y2”", "not", "homeworld")):
        analyse(against="B1 Y2")


@pytest.mark.slow
def test_intervals_cover_the_true_rates_of_replies():
    """In seeded worlds where sizes, colours and each matchup all matter."""
    homes = [
        homeworld.arrangements(colours, sizes, "3")[0]
        for colours, sizes in product(["BR-G", "BY-G", "BG-Y"], OPENINGS[:3])
    ]
    covered = []
    for seed in range(60):
        generator = np.random.default_rng(seed)
        edges = np.repeat(generator.normal(0, 0.4, 3), 3)
        sizes = np.tile(generator.normal(0, 0.4, (3, 3)), (3, 3))
        truth = special.expit(sizes + edges[:, None] - edges + generator.normal(0, 0.15, (9, 9)))
        taste = generator.dirichlet(np.full(9, 3))
        counts = generator.multinomial(600, np.outer(taste, taste).ravel())
        pairs = zip(*product(homes, repeat=2), strict=True)
        games = met(*zip(*pairs, counts, generator.binomial(counts, truth.ravel()), strict=True))
        table = reply(games, homes[seed % 9]).recommendation.replies.table
        for row in table[table["homeworld"].isin(homes)].itertuples():
            covered.append(row.lower < 1 - truth[seed % 9, homes.index(row.homeworld)] < row.upper)
    assert len(covered) > 120 and 0.83 < np.mean(covered) < 0.98


def test_sizes_and_colours_give_one_answer_on_boardgamearena(shared):
    path = shared / "outside" / "bga_colour_wins.csv"
    games, advice = read_games(path), analyse(path).advice
    belief, colours = believe(games, "independent", Prior()), fit_colours(games)
    assert quirk_spread(colours.matchups) < 0.15
    for theirs in ("B1 Y2 G3", "B1 Y3 G3", "B2 R3 G3", "B1 R1 G3", "B2 R2 G3", "B3 Y3 G3"):
        found = recommend(belief, colours, theirs, 0.9)
        assert found.advised.sizes == advice.replies[homeworld.read(theirs)[0]]
    assert (found.advised.pieces, found.advised.games, found.advised.met) == ("R1 B3 G3", 53, 15)


def test_two_handicaps_that_never_met_may_not_add_up():
    """Bad colours lose 8 games in 10, as does a small ship. Their sum would lose 94 in 100."""
    bad_colours, small_ship, both = "G1 Y2 R3", "B1 R2 G1", "G1 Y2 R1"
    rows = [(RED, RED, 4_000, 2_000)]
    for handicap in (bad_colours, small_ship):
        rows += [(handicap, RED, 2_000, 400), (RED, handicap, 2_000, 1_600)]
    seen, unseen = (
        reply(met(*rows), t).recommendation.replies.table.iloc[0] for t in (small_ship, both)
    )
    assert (seen["lower"], seen["upper"]) == approx((0.785, 0.815), abs=0.01)
    assert unseen["lower"] < 0.8 and unseen["upper"] > 0.93


def held_out_replies(rows, folds=10):
    """Each reply's record and estimate against pieces whose like the fit has never seen."""
    kinds = [rows[seat].map(lambda pieces: " ".join(traits(pieces))) for seat in HOMEWORLD_COLUMNS]
    played = pd.concat([rows["games"]] * 2).groupby(pd.concat(kinds)).sum().sort_values()
    rare = played.index[played < 400]
    for fold in range(folds):
        theirs_is_new, ours_is_new = (each.isin(rare[fold::folds]) for each in kinds)
        rest = Dataset(rows[~(theirs_is_new | ours_is_new)])
        belief, colours = believe(rest, "independent", Prior()), fit_colours(rest)
        for theirs, games in rows[theirs_is_new].groupby("first_homeworld"):
            rates = reply_rates(belief, colours, theirs, list(games["second_homeworld"]))
            lower, upper = np.quantile(rates, [0.05, 0.95], axis=0)
            won = games["games"] - games["wins"]
            yield games.assign(won=won, mean=rates.mean(axis=0), lower=lower, upper=upper)


@pytest.mark.slow
def test_replies_to_unseen_pieces_win_as_often_as_they_are_said_to(shared):
    matchups = fit_colours(read_games(shared / "outside" / "bga_colour_wins.csv")).matchups
    rows = matchups.astype(dict.fromkeys(HOMEWORLD_COLUMNS, str))
    held_out = pd.concat(held_out_replies(rows))
    for least in (0.75, 0):
        replies = held_out[held_out["mean"] > least]
        games = replies["games"].sum()
        won = replies["won"].sum() / games
        mean, lower, upper = replies["games"] @ replies[["mean", "lower", "upper"]] / games
        print(f"{games} games: won {won:.1%}, estimated {mean:.1%} ({lower:.1%}–{upper:.1%})")
        assert games > 30 and lower < won < upper
        assert won == approx(mean, abs=2 * np.sqrt(mean * (1 - mean) / games))


def test_a_short_bank_changes_the_sizes(shared):
    found = reply(shared / "outside" / "bga_colour_wins.csv", "B2 B2 B2").recommendation
    table = found.replies.table
    assert found.replies.overturned == "MM" and table["mean"][0] > table["mean"].median()


def test_colours_kept_for_replies_are_not_advised_to_open_with(shared):
    path = shared / "outside" / "sdg_games.csv"
    found = reply(path, "B1 Y2 G3", model="independent")
    assert homeworld.colours(found.reply_homeworld) == found.colours["colours"][0] == "BG-B"
    assert homeworld.colours(found.homeworld) == "BR-G"


def test_a_reply_that_beat_these_pieces_has_not_done_badly():
    found = reply(
        met((YELLOW, "B3 Y3 G3", 12, 2), ("R1 B2 G3", "B3 Y3 G3", 24, 22)), YELLOW
    ).recommendation
    assert found.pick.is_thin and found.offered.sizes == "LL"


def test_the_other_seats_colours_are_tried_when_ones_own_surely_lose():
    games = met((YELLOW, RED, 200, 20), (YELLOW, YELLOW, 200, 100))
    assert analyse(games, by="colours").homeworld == RED


def test_no_reply_is_offered_on_sizes_that_have_done_badly():
    found = reply(met((YELLOW, "B3 R2 G3", 20, 20)), YELLOW)
    assert found.recommendation.is_unpromising and found.reply_homeworld is None
    assert homeworld.read(found.homeworld)[0] == "SM"


@pytest.mark.parametrize("against", [None, YELLOW])
def test_no_opening_is_offered_on_sizes_that_have_done_badly(against):
    found = reply(met((YELLOW, "B3 R2 G3", 20, 0)), against)
    assert found.homeworld is None and "homeworld" not in repr(found)
    assert (found.reply_homeworld is None) == (against is None)
