"""The shipped strategies, and the widening search that serves where a player leaves them."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics import InputError, catalogue
from analytics.shop import (
    LEVELS,
    Game,
    Notation,
    evaluate,
    optimise,
    score,
    shipped,
    solve,
    strategy_file,
)
from analytics.shop.evaluating import whole_strategy
from analytics.shop.feedback import all_codes
from analytics.shop.renaming import renamed_to_open_with
from analytics.shop.review import review
from analytics.shop.rules import Clue
from analytics.shop.search.engine import LITTLE_MEMORY, Engine
from analytics.shop.search.workspace import Position
from analytics.shop.shipped import rules_of_thumb, small_levels
from analytics.shop.solver import advise
from analytics.shop.stored import large_games
from analytics.shop.stored.results import Results
from analytics.shop.trees import check_by_playing, grow_and_assess
from tests.support.processes import ROOT
from tests.support.wording import phrase

BULLS, SUPER = Notation(LEVELS["bulls-and-cows"]), Notation(LEVELS["super"])


def test_the_build_replays_each_and_proven_means_that_the_search_finished(built):
    rows = built.query("FROM shop_shipped").set_index(["features", "colours"])
    figures = rows[["total_guesses", "worst", "proven"]]
    assert figures.loc[4, 10].tolist() == [26_274, 7, True]  # Slovesnov
    assert figures.loc[5, 6].tolist() == [36_721, 6, True]
    assert figures.loc[4, 8].tolist() == [20_471, 7, True]  # arfst23
    best = rows.loc[5, 8]
    assert best.lower_bound < best.total_guesses < 178_500 and not best.proven


@pytest.mark.parametrize("lie", [{"total_guesses": 26_273}, {"lower_bound": 26_000}])
def test_a_file_that_claims_too_much_fails_the_build(lie, monkeypatch):
    claim = replace(shipped.read(BULLS.game), **lie)
    monkeypatch.setattr(shipped, "load", lambda game: claim)
    with pytest.raises(ValueError, match=phrase("not", "what it says")):
        large_games.SHIPPED_TABLE.make()


def test_a_small_levels_tree_that_is_not_the_one_proven_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(small_levels, "FOLDER", tmp_path)
    [tree] = small_levels.proven("beginner")
    small_levels.write("beginner", tree)
    assert list(small_levels.replayed("beginner")) == [tree]
    [file] = tmp_path.iterdir()
    file.write_text(strategy_file.write(LEVELS["beginner"], tree, {"total_guesses": 71}))
    with pytest.raises(ValueError, match=phrase("not", "what it says")):
        list(small_levels.replayed("beginner"))


@pytest.mark.parametrize("first", [None, 5])
@pytest.mark.parametrize(
    "game",
    [Game(3, 4, "positions"), Game(4, 3, "exact"), Game(4, 4), Game(3, 6, repeats=False)],
    ids=str,
)
def test_a_script_plays_as_its_tree_does_and_must_be_whole(game, first):
    tree, _ = grow_and_assess(game, "minimax", all_codes(game), first)
    script = rules_of_thumb.script_of(game, tree)
    replayed, played = rules_of_thumb.replay(game, script), check_by_playing(game, tree)
    assert (replayed.first, list(replayed.guesses)) == (played.first, list(played.guesses))
    for wrong in (script[:-1], [*script, 0]):
        with pytest.raises(ValueError):
            rules_of_thumb.replay(game, wrong)


@pytest.mark.parametrize(
    "artefact",
    [artefact for artefact in catalogue.ARTEFACTS if artefact.from_scratch],
    ids=lambda artefact: artefact.name,
)
@pytest.mark.slow
def test_the_shipped_files_give_the_rows_that_a_fresh_search_does(artefact):
    assert artefact.make().equals(artefact.from_scratch())


@pytest.mark.slow
def test_a_build_needs_no_compiler(tmp_path):
    code = (
        "import sys; from analytics import catalogue; from db import Store;"
        "store = Store.find(sys.argv[1]); catalogue.build(store);"
        "assert catalogue.is_ready(store) and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "new.duckdb"], cwd=ROOT, check=True)


def test_the_solver_follows_them_with_no_search_whatever_the_opening_is_called():
    advice = advise(BULLS.game, [BULLS.clue("1234=1,1")], "best", None, work=0)
    assert (len(advice.candidates), advice.basis, advice.proven) == (720, "proven best", True)
    searched = Engine(BULLS.game, LITTLE_MEMORY).prove(
        Position(advice.candidates, (BULLS.read("1234"),))
    )
    assert round(advice.expected * 720) == searched.upper
    for clues in ([], [SUPER.clue("white cyan white red cyan=1,1")]):
        advice = advise(SUPER.game, clues, "optimal", None, work=0)
        assert (advice.basis, advice.proven) == ("best known", False)


@pytest.mark.slow
def test_the_end_of_a_best_known_game_is_proven():
    secret, clues, bases = SUPER.read("cwbbo"), [], []
    while not clues or clues[-1].guess != secret:
        advice = solve(SUPER.game, clues)
        bases.append(advice.basis)
        clues.append(Clue(advice.guess, score(SUPER.game, advice.guess, secret)))
    assert (bases[0], bases[-1]) == ("best known", "proven best")
    verdicts = review(SUPER.game, clues)
    assert verdicts[0].par == evaluate(SUPER.game, "best").mean and not verdicts[0].proven
    assert all(abs(verdict.cost) < 1e-3 for verdict in verdicts)
    assert verdicts[0].par + sum(v.cost - v.luck for v in verdicts) == pytest.approx(len(clues))


@pytest.mark.slow
def test_off_the_tree_the_solver_beats_entropy_and_claims_no_proof():
    clues = [SUPER.clue("rpybg=1,1")]
    advice = solve(SUPER.game, clues)
    assert (advice.basis, advice.proven) == ("best found", False)
    assert advice.most is None  # The next turn's search may find a better mean with a longer tail.
    left = len(advice.candidates)
    assert round(advice.expected * left) < whole_cost_by_entropy(advice.candidates)


@pytest.mark.slow
def test_following_the_advice_off_the_tree_costs_nothing_in_the_review():
    secret = SUPER.read("cwgyy")
    first = SUPER.read("rpybg")
    clues = [Clue(first, score(SUPER.game, first, secret))]
    while clues[-1].guess != secret:
        guess = solve(SUPER.game, clues).guess
        clues.append(Clue(guess, score(SUPER.game, guess, secret)))
    opening, *advised = review(SUPER.game, clues)
    assert opening.cost > 0 and [verdict.cost for verdict in advised] == [0] * len(advised)


def whole_cost_by_entropy(secrets):

    _, result = grow_and_assess(SUPER.game, "entropy", secrets)
    return result.total_guesses


@pytest.mark.slow
def test_best_is_optimal_where_that_is_proven_and_optimal_is_never_a_guess(built):
    assert evaluate(BULLS.game, "optimal", BULLS.read("9876")).total_guesses == 26_274
    assert whole_strategy(Game(4, 4), "best").basis == "proven best"
    assert whole_strategy(SUPER.game, "best").basis == "best known"
    with pytest.raises(InputError, match="too large to prove"):
        evaluate(SUPER.game, "optimal")
    results = Results(built, work=0)
    assert next(iter(results.evaluations(BULLS.game, None))) == "optimal"
    found = results.evaluations(SUPER.game, None)
    assert "optimal" not in found and found["best"].mean < found["entropy"].mean
    assert found["entropy"].total_guesses == 179_863


def test_wider_is_never_worse_and_comes_close():
    game = LEVELS["classic"]
    engine, start = Engine(game, LITTLE_MEMORY), Position(all_codes(game))
    totals = [engine.widen(start, width).upper for width in (1, 4, 16, 64)]
    assert totals == sorted(totals, reverse=True) and 5_625 <= totals[-1] <= 5_630
    assert check_by_playing(game, engine.good_tree(start, 64)).total_guesses == totals[-1]


RENAMED = [Game(4, 4), Game(3, 5), Game(5, 3), Game(3, 5, repeats=False)]
TREES = {}


@given(st.sampled_from(RENAMED), st.data())
def test_a_renamed_strategy_is_as_good(game, data):
    found = TREES.get(game) or TREES.setdefault(game, optimise(game, threads=1))
    first = data.draw(st.integers(0, game.codes - 1))
    tree = renamed_to_open_with(game, found.tree, first)
    new, old = (sorted(map(game.digits(c).count, game.digits(c))) for c in (first, found.tree[()]))
    assert (tree is not None) == (new == old)
    if tree:
        played = check_by_playing(game, tree)
        assert (played.first, played.histogram) == (first, found.evaluation.histogram)
