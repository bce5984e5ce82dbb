"""Snakes and ladders in the store."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import product

import numpy as np
import pandas as pd

from analytics.snakes import playthrough
from analytics.snakes.analysis import analyse
from analytics.snakes.board import BOARDS, FINISHES
from analytics.snakes.game import Game
from analytics.snakes.outlook import chances
from analytics.snakes.rules import MOST_PLAYERS
from db import Artefact, Store, Table

GAMES = 2_500
SEED = 2_026
PLAYED = tuple(Game(BOARDS["family"], players=players) for players in (2, 3, 4))
PLAIN = {name: board for name, board in BOARDS.items() if not board.special}
SOLVED = {
    Game(replace(BOARDS[name], finish=finish), players=players): (name, finish, players)
    for name, finish, players in product(PLAIN, FINISHES, range(1, MOST_PLAYERS + 1))
}
_KEY_NAMES = ("board", "finish", "players")  # Of the values of SOLVED.
RAREST = 1e-13  # The tables of lengths stop where games become rarer than this.

_BOARD = {"board": ("VARCHAR", "The board's name")}
_FINISH = {"finish": ("VARCHAR", "overshoot, exact or bounce")}
_PLAYERS = {"players": ("INTEGER", "The number of players")}
_KEY = _BOARD | _FINISH | _PLAYERS
_GAME = _PLAYERS | {"game": ("INTEGER", "The game's number, from 1 for each number of players")}


def games(store: Store, game: Game) -> pd.DataFrame | None:
    """The length and winner of each stored playing of this game, if there are any."""
    sql = "SELECT game, rounds, winner FROM snake_games WHERE players = ? ORDER BY game"
    return store.query(sql, game.players) if game in PLAYED else None


def moves(store: Store, players: int, numbers: Iterable[int]) -> pd.DataFrame:
    sql = "FROM snake_moves WHERE players = ? AND list_contains(?, game) ORDER BY game, move"
    return store.query(sql, players, tuple(numbers))


def _boards() -> pd.DataFrame:
    return pd.DataFrame({"board": name, **asdict(board)} for name, board in PLAIN.items())


def _jumps() -> pd.DataFrame:
    return pd.DataFrame(
        [(name, jump.kind, *jump) for name, board in PLAIN.items() for jump in board.jumps],
        columns=["board", "kind", "from_square", "to_square"],
    )


def _lengths() -> pd.DataFrame:
    parts = []
    for game, key in SOLVED.items():
        length = analyse(game).length
        rounds = np.arange(1, length.quantile(1 - RAREST) + 1)
        exactly, at_least = chances(length, rounds)
        columns = {"rounds": rounds, "exactly": exactly, "at_least": at_least}
        parts.append(pd.DataFrame(dict(zip(_KEY_NAMES, key, strict=True)) | columns))
    return pd.concat(parts)


def _seats() -> pd.DataFrame:
    return pd.DataFrame(
        [
            (*key, seat, wins)
            for game, key in SOLVED.items()
            for seat, wins in enumerate(analyse(game).seat_wins, start=1)
        ],
        columns=[*_KEY_NAMES, "seat", "wins"],
    )


@lru_cache(maxsize=len(PLAYED))
def _played(game: Game) -> pd.DataFrame:
    return playthrough.play_many(game, GAMES, SEED)


def _moves() -> pd.DataFrame:
    return pd.concat(_played(game).assign(players=game.players) for game in PLAYED)


def _games() -> pd.DataFrame:
    return pd.concat(playthrough.results(_played(g)).assign(players=g.players) for g in PLAYED)


BOARD_TABLE = Artefact(
    Table(
        "snake_boards",
        "The built-in boards that have only snakes and ladders",
        _BOARD
        | {
            "squares": ("INTEGER", "The last square"),
            "width": ("INTEGER", "Squares in a row"),
            "start": ("INTEGER", "Where tokens begin; 0 is off the board"),
        }
        | _FINISH,
    ),
    _boards,
    source="The 60-square board of Alex Whan's study, and Milton Bradley's Chutes and Ladders",
    inputs={name: asdict(board) for name, board in PLAIN.items()},
)
JUMP_TABLE = Artefact(
    Table(
        "snake_jumps",
        "The snakes and ladders of each board",
        _BOARD
        | {
            "kind": ("VARCHAR", "snake or ladder"),
            "from_square": ("INTEGER", "The square landed on"),
            "to_square": ("INTEGER", "The square it leads to"),
        },
    ),
    _jumps,
    source=BOARD_TABLE.source,
    needs=(BOARD_TABLE,),
)
LENGTH_TABLE = Artefact(
    Table(
        "snake_lengths",
        "The exact distribution of game length",
        _KEY
        | {
            "rounds": ("INTEGER", "The winner's number of turns"),
            "exactly": ("DOUBLE", "The chance that a game lasts exactly this long"),
            "at_least": ("DOUBLE", "The chance that it lasts this long or longer"),
        },
    ),
    _lengths,
    source="Exact, from the Markov chain",
    inputs={"finishes": FINISHES, "most_players": MOST_PLAYERS, "rarest": RAREST},
    needs=(BOARD_TABLE,),
)
SEAT_TABLE = Artefact(
    Table(
        "snake_seats",
        "Each seat's exact chance of winning",
        _KEY | {"seat": ("INTEGER", "1 moves first"), "wins": ("DOUBLE", "The chance of winning")},
    ),
    _seats,
    source=LENGTH_TABLE.source,
    needs=(LENGTH_TABLE,),
)
MOVE_TABLE = Artefact(
    Table(
        "snake_moves",
        "Every move of the simulated games on the 60-square board",
        _GAME
        | {
            "move": ("INTEGER", "The move's number in its game, from 1"),
            "round": ("INTEGER", "The round, from 1"),
            "seat": ("INTEGER", "Who rolled; 1 moves first"),
            "roll": ("INTEGER", "What the die showed"),
            "from_square": ("INTEGER", "Where the token stood"),
            "landed_on": ("INTEGER", "Where the roll took it"),
            "to_square": ("INTEGER", "Where it came to rest, after any snake or ladder"),
        },
    ),
    _moves,
    source="Simulated with NumPy's PCG64",
    inputs={"board": asdict(PLAYED[0].board), "games": GAMES, "players": (2, 3, 4)},
    seed=SEED,
)
GAME_TABLE = Artefact(
    Table(
        "snake_games",
        "The simulated games on the 60-square board",
        _GAME
        | {"rounds": ("INTEGER", "The winner's number of turns"), "winner": ("INTEGER", "A seat")},
    ),
    _games,
    source=MOVE_TABLE.source,
    seed=SEED,
    needs=(MOVE_TABLE,),
)
ARTEFACTS = (BOARD_TABLE, JUMP_TABLE, LENGTH_TABLE, SEAT_TABLE, MOVE_TABLE, GAME_TABLE)
