"""Ties, limits on the guesses and the rule "no leading zero", held to the plain search."""

import math
import random

import pytest

from analytics.shop import Game, optimise, score
from analytics.shop.feedback import all_codes
from analytics.shop.rules import FEEDBACKS, Clue
from analytics.shop.search import plain
from analytics.shop.search.engine import Engine
from analytics.shop.search.position import Found, PositionSearch
from analytics.shop.search.workspace import UNLIMITED, Position, StoppedError
from analytics.shop.solver import fitting
from analytics.shop.trees import assess, walk

GAMES = [Game(*size, kind) for size in [(2, 4), (2, 5), (3, 3), (4, 2)] for kind in FEEDBACKS]
GAMES += [Game(*size, kind, False) for size in [(2, 5), (3, 4), (4, 4)] for kind in FEEDBACKS]
LARGER = [Game(3, 4), Game(4, 3), Game(3, 5, repeats=False)]
LIMITS = (3, 1, UNLIMITED, 0, 5, 2, 4)


def positions(game, lowest, clue_counts):
    """The clues' guesses may be below the lowest."""
    draw = random.Random(str(game))
    for count in clue_counts:
        secret = draw.randrange(lowest, game.codes)
        guesses = tuple(draw.randrange(game.codes) for _ in range(count))
        left = fitting(game, [Clue(guess, score(game, guess, secret)) for guess in guesses])
        yield Position(left[left >= lowest], guesses)


def plain_tree(game, position, lowest=0, first=None):
    secrets = tuple(position.secrets.tolist())
    allowed = math.inf if position.allowed == UNLIMITED else position.allowed
    if plain.cost(game, secrets, allowed, lowest) == math.inf:
        return {}
    if first is not None and plain.cost_after(game, first, secrets, allowed, lowest) == math.inf:
        return {}

    def pick(path, left):
        if first is not None and not path:
            return first
        return plain.best_guess(game, tuple(left.tolist()), allowed - len(path), lowest)

    return {path: guess for path, _, guess in walk(game, position.secrets, pick)}


def hold_to_the_plain_search(game, has_leading_zero, clue_counts):
    lowest = 0 if has_leading_zero else game.codes // game.colours
    search = PositionSearch(game, lowest_guess=lowest)
    for position in positions(game, lowest, clue_counts):
        for allowed in LIMITS:
            limited = position._replace(allowed=allowed)
            tree = plain_tree(game, limited, lowest)
            assert search.best_tree(limited) == tree
            assert search.good_tree(limited) == Found(tree, proven=True)
            best = tree and (tree[()], assess(game, tree, position.secrets).total_guesses)
            assert search.best_guess(limited) == (best or None)
            first = int(position.secrets[-1])
            assert search.best_tree(limited, first) == plain_tree(game, limited, lowest, first)


@pytest.mark.parametrize("has_leading_zero", [True, False])
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_position_of_a_tree_is_as_the_plain_search_has_it(game, has_leading_zero):
    hold_to_the_plain_search(game, has_leading_zero, [1, 1, 1, 2, 2, 3])


@pytest.mark.slow
@pytest.mark.parametrize("has_leading_zero", [True, False])
@pytest.mark.parametrize("game", GAMES + LARGER, ids=str)
def test_so_it_is_from_the_start_and_in_larger_games(game, has_leading_zero):
    hold_to_the_plain_search(game, has_leading_zero, [0] if game in GAMES else [1, 1, 1, 2, 2])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_whole_game_has_the_plain_tree_on_any_threads(game):
    tree = plain_tree(game, Position(all_codes(game)))
    assert optimise(game, threads=1).tree == optimise(game, threads=3).tree == tree


@pytest.mark.parametrize(
    ("game", "total", "worst"), [(Game(4, 4, "exact"), 1_301, 6), (Game(5, 4), 3_954, 5)], ids=str
)
def test_a_tie_goes_to_the_better_worst_case(game, total, worst):
    found = optimise(game)
    assert (found.evaluation.total_guesses, found.evaluation.worst) == (total, worst)
    assert PositionSearch(game, math.inf).best_tree(Position(all_codes(game))) == found.tree


def run_out(*_):
    raise StoppedError


def test_a_proof_stands_when_the_work_for_ties_runs_out(monkeypatch):
    monkeypatch.setattr(Engine, "best_guess", run_out)
    monkeypatch.setattr(Engine, "write_best", run_out)
    game = Game(4, 4)
    search, start = PositionSearch(game), Position(all_codes(game))
    tree, proven = search.good_tree(start)
    assert proven and assess(game, tree, start.secrets).total_guesses == 905
    assert search.best_guess(start) == (tree[()], 905)


@pytest.mark.parametrize("first", [None, 22])
def test_widening_keeps_to_the_limit_and_the_lowest_guess(first, monkeypatch):
    monkeypatch.setattr(Engine, "prove", run_out)
    game = Game(4, 4)
    lowest = game.codes // game.colours
    secrets = all_codes(game)[lowest:]
    opening = first and lowest + first

    def within(allowed):
        search = PositionSearch(game, lowest_guess=lowest)
        return search.good_tree(Position(secrets, (), allowed), opening)

    tree, proven = within(4)
    assert not proven and assess(game, tree, secrets).worst == 4
    assert min(tree.values()) >= lowest
    assert within(3) in (None, Found({}, proven=True))
    assert within(2) == Found({}, proven=True)


def test_with_no_work_nothing_is_claimed():
    game = Game(4, 6)
    start = Position(all_codes(game), allowed=4)
    assert PositionSearch(game, work=0).best_tree(start) is None
    assert PositionSearch(game, work=0).good_tree(start) is None
