"""A game under way: a position, the position after a roll, and who wins from there."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Self

import numpy as np

from analytics.checks import check_whole
from analytics.errors import InputError
from analytics.snakes.analysis import Analyst
from analytics.snakes.outlook import METHODS, wilson_interval
from analytics.snakes.rules import Game

MOST_SIXES = 2  # A third either ends the turn or is like any other, so no more are counted.
NO_DIFFERENCE = 1e-12
MOST_REMEMBERED = 512  # Positions: more than the rolls of one turn can lead to.


@dataclass(frozen=True)
class Position:
    """Each seat's token, as a state of `Game`, and whose roll it is. Seats count from 0.

    The `mover` has rolled `sixes` in this turn. If any, the turn `began` in that state.
    """

    tokens: tuple[int, ...]
    mover: int = 0
    sixes: int = 0
    began: int | None = None

    @classmethod
    def opening(cls, game: Game) -> Self:
        return cls(game.states())

    @property
    def order(self) -> list[int]:
        """The seats in order of play, from the mover."""
        seats = list(range(len(self.tokens)))
        return seats[self.mover :] + seats[: self.mover]


def winner(game: Game, position: Position) -> int | None:
    return position.tokens.index(game.goal) if game.goal in position.tokens else None


def check(game: Game, position: Position) -> None:
    """Refuse two tokens on one square where knock-off forbids it.

    Only the end of a turn knocks a token off, so a mover who rolls again may share a square.
    """
    if not game.is_coupled:
        return
    resting = position.order[1:] if position.sixes else position.order
    squares = [game.square(position.tokens[seat]) for seat in resting]
    for square in squares:
        if square != game.board.start and squares.count(square) > 1:
            raise InputError(
                f"With knock-off, two tokens cannot share square {square}; move one of them."
            )


def is_third_six(game: Game, position: Position, roll: int) -> bool:
    """Whether this roll is a third six that a house rule stops from being moved."""
    is_special = game.rules.three_sixes != "play"
    return is_special and roll == game.rules.six and position.sixes == MOST_SIXES


def after(game: Game, position: Position, roll: int) -> Position:
    """The position once the mover has rolled this."""
    rules = game.rules
    check_whole("The roll", roll, rules.dice, rules.six)
    if winner(game, position) is not None:
        raise InputError("This game is over.")
    token = position.tokens[position.mover]
    began = token if position.began is None else position.began
    if is_third_six(game, position, roll):
        sent_to = {"void": token, "cancel": began, "restart": game.home}
        return _turn_ended(game, _moved(position, sent_to[rules.three_sixes]))
    token = game.moves.item(token, roll - rules.dice)
    moved = _moved(position, token)
    if token == game.goal:
        return Position(moved.tokens, moved.mover)
    if rules.roll_again and roll == rules.six:
        return replace(moved, sixes=min(position.sixes + 1, MOST_SIXES), began=began)
    return _turn_ended(game, moved)


def _moved(position: Position, state: int) -> Position:
    tokens = list(position.tokens)
    tokens[position.mover] = state
    return replace(position, tokens=tuple(tokens))


def _turn_ended(game: Game, position: Position) -> Position:
    landed = position.tokens[position.mover]
    knocks = game.rules.knock_off and game.square(landed) != game.board.start
    tokens = (
        game.home if knocks and token == landed and seat != position.mover else token
        for seat, token in enumerate(position.tokens)
    )
    return Position(tuple(tokens), (position.mover + 1) % game.players)


@dataclass(frozen=True)
class Standing:
    """Each seat's chance in `seat_wins`, and the mean `turns` left, the mover's included.

    `method`, `games` and `mean_margin` are as in `Outlook`.
    """

    seat_wins: tuple[float, ...]
    turns: float
    method: str = "exact"
    games: int | None = None
    mean_margin: float = 0.0

    def rounds(self, position: Position) -> float:
        """The mean rounds left, where a round begins with this position's mover."""
        places = enumerate(position.order, start=1)
        turns_in_the_last = sum(place * self.seat_wins[seat] for place, seat in places)
        return (self.turns - turns_in_the_last) / len(self.seat_wins) + 1

    def minutes(self, pace: float) -> float:
        return self.turns * pace / 60

    def interval(self, chance: float) -> tuple[float, float]:
        return wilson_interval(chance, self.games)


@dataclass(frozen=True)
class Prospect:
    """A `roll` leads to `position`, in which the player who rolled it `wins` this often.

    `again` says if their turn goes on, and `turns` are those left after it. If `wins` was
    simulated, it is from so many `games`.
    """

    roll: int
    position: Position
    again: bool
    wins: float
    turns: float
    games: int | None = None


class Referee:
    """Judges any positions of one game, sharing the work between them."""

    def __init__(self, analyst: Analyst) -> None:
        self.game = analyst.game
        self._at_a_turn = lru_cache(maxsize=MOST_REMEMBERED)(partial(_at_a_turn, analyst))

    def standing(self, position: Position) -> Standing:
        """Where a third six matters, a turn that has begun is played out roll by roll.

        Every other position is as good as the start of a turn, which the chain knows.
        """
        game = self.game
        if (won := winner(game, position)) is not None:
            return Standing(tuple(float(seat == won) for seat in range(game.players)), 0.0)
        if position.sixes and game.rules.three_sixes != "play":
            return self._over_the_next_roll(position)
        in_order = self._at_a_turn(tuple(position.tokens[seat] for seat in position.order))
        return _by_seat(in_order, position)

    def prospects(self, position: Position) -> list[Prospect]:
        """One for each roll that the mover could make now."""
        found = []
        for roll in self.game.rules.rolls.tolist():
            then = after(self.game, position, roll)
            standing = self.standing(then)
            again = then.sixes > 0
            turns = standing.turns - 1 if again else standing.turns
            wins = standing.seat_wins[position.mover]
            found.append(Prospect(roll, then, again, wins, turns, standing.games))
        return found

    def _over_the_next_roll(self, position: Position) -> Standing:
        """The average over the rolls. Its margins are no wider than those of its parts."""
        chances = self.game.rules.chances
        prospects = self.prospects(position)
        parts = [self.standing(each.position) for each in prospects]
        return Standing(
            seat_wins=tuple((chances @ np.array([part.seat_wins for part in parts])).tolist()),
            turns=1 + float(chances @ [each.turns for each in prospects]),
            method=max((part.method for part in parts), key=METHODS.index),
            games=min((part.games for part in parts if part.games), default=None),
            mean_margin=float(chances @ [part.mean_margin for part in parts]),
        )


def best_rolls(game: Game, prospects: list[Prospect]) -> list[int]:
    """The rolls to hope for, with all that simulated games cannot tell from the best.

    Alone, a player is sure to win, and hopes to do so soon.
    """
    merits = {
        each.roll: wilson_interval(each.wins, each.games)
        if game.players > 1
        else (-each.turns,) * 2
        for each in prospects
    }
    top = max(at_least for at_least, _ in merits.values())
    return [roll for roll, (_, at_most) in merits.items() if at_most >= top - NO_DIFFERENCE]


def most_parts(game: Game) -> int:
    """How many analyses a position and its prospects can need: one a square, or one a position."""
    throws = 1 if game.rules.three_sixes == "play" else MOST_SIXES + 1
    return len(game.rules.rolls) * throws + (1 if game.is_coupled else game.players)


def _at_a_turn(analyst: Analyst, states: tuple[int, ...]) -> Standing:
    """The standing as a turn begins, with its chances in order of play."""
    outlook = analyst.outlook(states)
    return Standing(
        outlook.seat_wins, outlook.mean_turns, outlook.method, outlook.games, outlook.mean_margin
    )


def _by_seat(in_order: Standing, position: Position) -> Standing:
    wins = dict(zip(position.order, in_order.seat_wins, strict=True))
    return replace(in_order, seat_wins=tuple(wins[seat] for seat in sorted(wins)))
