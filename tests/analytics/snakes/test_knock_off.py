"""Worths and maps under knock-off, against a brute force over every joint position."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from pytest import approx

from analytics import InputError
from analytics.snakes import Board, Game, Rules, insight, live, maps
from analytics.snakes.analysis import Analyst
from analytics.snakes.exact import Effort
from analytics.snakes.referee import Referee, best_rolls

SOME = Effort(work=2e8)
JUMPS = {2: 6, 7: 3, 8: 1}
PLAIN = Game(Board(9, JUMPS), Rules(die=3, knock_off=True))
FUSSY = Game(
    Board(9, JUMPS, start=1, finish="exact"),
    Rules(die=3, roll_again=True, six_to_start=True, knock_off=True),
)
GAMES = [replace(game, players=players) for game in (PLAIN, FUSSY) for players in (2, 3)]
OUT = -1  # Waiting for a six.


def turn_of(game):
    """For a square: where a turn from it ends, and the jumps taken. From the rules as written."""
    board, rules, jumps = game.board, game.rules, dict(game.board.jumps)

    @cache
    def turn(square, rolls_left=25):
        ends, taken = Counter(), Counter()
        for roll in range(1, rules.die + 1):
            to = square + roll
            if square == OUT:
                to = board.start if roll == rules.die else OUT
            elif to > board.squares:
                to = square if board.finish == "exact" else board.squares
            elif to in jumps:
                taken[to] += 1 / rules.die
                to = jumps[to]
            again = rules.roll_again and roll == rules.die and to != board.squares and rolls_left
            later = turn(to, rolls_left - 1) if again else ({to: 1}, {})
            for total, more in zip((ends, taken), later, strict=True):
                total.update({key: value / rules.die for key, value in more.items()})
        return ends, taken

    return turn


@cache
def brute_force(game):
    """The mean rounds, the jumps taken, the tokens after three rounds, and the turns to go."""
    goal, start, players, turn = game.goal, game.board.start, game.players, turn_of(game)
    home = OUT if game.rules.six_to_start else start
    # For a position: its chance; and for each seat and square, the chance times the turns ended.
    now = {(home,) * players: np.eye(1, 1 + players * (goal + 2))[0]}
    rounds, taken, after_three = 0, Counter(), np.zeros(goal + 1)
    to_go, ended, turns = np.zeros(goal + 2), np.zeros(goal + 2), 0
    for number in range(1, 1000):
        rounds += sum(held[0] for tokens, held in now.items() if goal not in tokens)
        for seat in range(players):
            then, own = (
                defaultdict(float),
                slice(1 + seat * (goal + 2), 1 + (seat + 1) * (goal + 2)),
            )
            for tokens, held in now.items():
                if tokens[seat] == goal:
                    then[tokens] += held
                    continue
                ends, jumped = turn(tokens[seat])
                to_go, turns = to_go + held[own], turns + held[0]
                if goal not in tokens:
                    taken.update({square: times * held[0] for square, times in jumped.items()})
                for end, chance in ends.items():
                    moved = [home if t == end not in (start, goal) else t for t in tokens]
                    moved[seat], carried = end, held * chance
                    carried[own][end] += carried[0]
                    ended[end] += carried[0]
                    then[tuple(moved)] += carried
            now = then
        for tokens, held in now.items() if number == 3 else ():
            np.add.at(after_three, [start if t == OUT else t for t in tokens], held[0] / players)
        if max(held[0] for held in now.values()) > 1 - 1e-9:  # All have finished.
            break
    with np.errstate(invalid="ignore"):
        left = (to_go / ended)[[dict(game.board.jumps).get(n, n) for n in range(goal + 1)]]
    left[start] = turns / players
    return rounds, taken, after_three, left


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_worths(game):
    rounds, taken, *_ = brute_force(game)
    for worth in insight.worths(game, SOME):
        others = [jump for jump in game.board.jumps if jump != worth.feature]
        without, *_ = brute_force(replace(game, board=replace(game.board, jumps=others)))
        is_exact = game.players == 2
        assert worth.method == ("exact" if is_exact else "simulated")
        assert worth.is_taken_simulated != is_exact and worth.margin < 0.05
        assert worth.rounds == approx(rounds - without, abs=2 * worth.margin + 1e-6)
        assert worth.taken == approx(taken[worth.feature.start], rel=1e-6 if is_exact else 0.02)


@pytest.mark.parametrize("game", GAMES)
def test_maps(game):
    *_, tokens, left = brute_force(game)
    apart = replace(game, rules=replace(game.rules, knock_off=False))
    for make, true in (
        (lambda g, e: maps.token_after(g, 3, e), tokens),
        (maps.rounds_after_landing, left),
    ):
        found = make(game, SOME)
        assert bool(found.games) == (game.players > 2)
        near = approx(true[game.board.lowest :], abs=2 * found.margin + 1e-6, nan_ok=True)
        assert found.values[game.board.lowest :] == near
        assert make(apart, SOME).values[game.board.lowest :] != near
        assert np.array_equal(found.values, make(game, SOME).values, equal_nan=True)


def test_two_players_are_simulated_where_following_them_is_too_much_work():
    game = Game(Board(150, {20: 70, 120: 40}), Rules(knock_off=True))
    found, true = maps.rounds_after_landing(game, Effort(work=1e8)), maps.rounds_after_landing(game)
    shown = ~np.isnan(found.values)
    assert found.games and not true.games and shown.sum() > 140
    assert found.values[shown] == approx(true.values[shown], abs=2 * found.margin)


def test_noise_is_no_surprise():
    """No token comes to the squares behind the start, so these jumps are worth nothing."""
    idle = {n: n + 20 for n in range(2, 20)}
    game = Game(Board(60, idle, start=40), Rules(knock_off=True), players=3)
    found = insight.worths(game, Effort(work=1e7))
    assert any(worth.rounds > 0 for worth in found)
    assert not any(worth.is_clear or worth.is_surprise for worth in found)


def test_a_map_of_games_that_are_too_long_is_refused():
    slow = Board(100, {wall + n: wall - 20 for wall in (25, 50, 75) for n in range(5)})
    with pytest.raises(InputError, match="too long to simulate"):
        maps.rounds_after_landing(Game(slow, Rules(knock_off=True), 3), Effort(work=1e6))


def test_no_roll_is_called_the_best_by_noise():
    game = Game(Board(100), Rules(knock_off=True), 3)
    referee = Referee(Analyst(game, Effort(work=2e6)))
    assert len(best_rolls(game, referee.prospects(live.Position((1, 60, 70))))) == 6
    assert best_rolls(game, referee.prospects(live.Position((94, 98, 99)))) == [6]
