"""Results for the snakes pages: from the store if it has them, else computed and cached."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import pandas as pd

from analytics import InputError, snakes
from analytics.snakes import insight, live, maps, playthrough, referee, stored, variations
from analytics.snakes.analysis import Analyst
from analytics.snakes.exact import QUICK
from analytics.snakes.game import Game
from analytics.snakes.outlook import Outlook
from analytics.snakes.playthrough import Move
from dashboard.server import pool
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.ui import words

# Budgets, so that no visitor holds up the others.
MOST_SIMULATED_TURNS = 250_000_000  # In all the games of a histogram.
LONGEST_SIMULATED = 10_000  # Turns in a mean game.
MOST_KEPT_TURNS = 100_000  # In all the games that are played with every move kept.
FEWEST_KEPT_GAMES = 50
MOST_WEIGHED = 60  # Jumps and special squares.
EFFORT_FOR_A_RULE = 0.25  # Of `QUICK`, for each changed rule in a comparison.
EFFORTS_FOR_A_POSITION = 2.5  # A live position and all its rolls share so many times `QUICK`.
EFFORTS_WHEN_COUPLED = 4  # That work takes less time.
MOST_LIGHT_ROUNDS = 200  # A game with a longer mean may use up its budgets.
MOST_LIGHT_SQUARES = 200  # For weighing every jump.


@dataclass(frozen=True)
class Extremes:
    """The moves of the three shortest and the three longest of so many games."""

    games: int
    shortest: list[list[Move]]
    longest: list[list[Move]]


@cached
def outlook(game: Game) -> Outlook:
    if game.is_coupled:
        return Analyst(game, QUICK).outlook()
    return _lone_analyst(replace(game, players=1)).outlook(game.states())


def simulated_rounds(game: Game, games: int, seed: int) -> pd.Series | None:
    """How many simulated games lasted each number of rounds.

    Fewer are played if they are long, and with None, they are too long to play at all.
    """
    is_as_stored = games == stored.GAMES and seed == stored.SEED
    if is_as_stored and (kept := stored.games(store(), game)) is not None:
        return kept["rounds"].value_counts()
    turns = outlook(game).mean_turns
    if turns >= LONGEST_SIMULATED:
        return None
    affordable = int(float(f"{MOST_SIMULATED_TURNS / turns:.1g}"))
    return _simulated(game, min(games, affordable), seed)


@cached
def comparison(game: Game) -> variations.Comparison:
    effort = replace(QUICK, work=QUICK.work * EFFORT_FOR_A_RULE)
    return pool.run_if(is_slow(game), variations.compare, game, outlook(game), effort)


def extremes(game: Game) -> Extremes:
    return _stored_extremes(game, store().stamp) or _played(game)


@cached
def worths(game: Game) -> list[insight.Worth]:
    if len(game.board.jumps) + len(game.board.special) > MOST_WEIGHED:
        raise InputError(f"This page weighs up to {MOST_WEIGHED} jumps and special squares.")
    is_heavy = game.is_coupled or game.board.squares > MOST_LIGHT_SQUARES or is_slow(game)
    return pool.run_if(is_heavy, insight.worths, game, QUICK)


@cached
def token_after(game: Game, rounds: int) -> maps.Map:
    return pool.run_if(game.is_coupled and game.players > 2, maps.token_after, game, rounds, QUICK)


@cached
def rounds_left(game: Game) -> maps.Map:
    return pool.run_if(game.is_coupled, maps.rounds_after_landing, game, QUICK)


@cached
def standing(game: Game, position: live.Position) -> referee.Standing:
    return _referee(game).standing(position)


@cached
def prospects(game: Game, position: live.Position) -> list[referee.Prospect]:
    return pool.run_if(is_slow(game), _prospects, game, position)


def _prospects(game: Game, position: live.Position) -> list[referee.Prospect]:
    return _referee(game).prospects(position)


def is_slow(game: Game) -> bool:
    """So is one that is refused from its start, though a later position may have an answer."""
    try:
        return outlook(game).length.mean > MOST_LIGHT_ROUNDS
    except InputError:
        return True


@lru_cache(maxsize=4)
def _referee(game: Game) -> referee.Referee:
    """Kept from move to move, since most squares that it has solved will come up again."""
    efforts = EFFORTS_WHEN_COUPLED if game.is_coupled else EFFORTS_FOR_A_POSITION
    share = QUICK.work * efforts / max(8, referee.most_parts(game))
    return referee.Referee(
        Analyst(game, replace(QUICK, work=share, negligible=1e-12, settled=1e-9))
    )


@lru_cache(maxsize=4)
def _lone_analyst(game: Game) -> Analyst:
    """It follows one token once, for every number of players that a page compares."""
    return Analyst(game, QUICK)


@cached
def _simulated(game: Game, games: int, seed: int) -> pd.Series | None:
    try:
        return pd.Series(snakes.simulate(game, games, seed, threads=1).histogram)
    except InputError:
        return None


@cached
def _stored_extremes(game: Game, stamp: object) -> Extremes | None:
    games = stored.games(store(), game)
    if games is None:
        return None
    return _extremes(games, partial(stored.moves, store(), game.players))


@cached
def _played(game: Game) -> Extremes:
    turns = outlook(game).mean_turns
    affordable = MOST_KEPT_TURNS / turns
    if affordable < FEWEST_KEPT_GAMES:
        raise InputError(
            f"At {words.amount(turns)} turns on average, these games are too long to draw; "
            "change the board, the rules or the players."
        )
    games = min(stored.GAMES, int(affordable // FEWEST_KEPT_GAMES) * FEWEST_KEPT_GAMES)
    moves = playthrough.play_many(game, games, stored.SEED)
    return _extremes(playthrough.results(moves), lambda numbers: moves[moves["game"].isin(numbers)])


def _extremes(games: pd.DataFrame, moves_of: Callable[[list[int]], pd.DataFrame]) -> Extremes:
    numbers = [
        n for end in (False, True) for n in playthrough.extremes(games, end)["game"].tolist()
    ]
    played: dict[int, list[Move]] = {number: [] for number in numbers}
    for number, *move in moves_of(numbers)[["game", *Move._fields]].to_numpy().tolist():
        played[number].append(Move(*move))
    return Extremes(len(games), [played[n] for n in numbers[:3]], [played[n] for n in numbers[3:]])
