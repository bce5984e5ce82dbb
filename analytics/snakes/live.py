"""A game under way: a position, and the position after a roll."""

from dataclasses import dataclass, replace
from typing import Self

from analytics.errors import InputError
from analytics.snakes.game import Game
from analytics.snakes.rules import MOST_SIXES
from analytics.snakes.throws import Roll, total


@dataclass(frozen=True)
class Position:
    """Each seat's token, as a state of `Game`, and whose turn it is. Seats count from 0.

    If the `mover` is to roll again, the turn `began` in that state, and has had so many `sixes`.
    Once the game is over, the mover is whoever ended it.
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

    @property
    def is_rolling(self) -> bool:
        return self.began is not None


def winner(game: Game, position: Position) -> int | None:
    return position.tokens.index(game.goal) if game.goal in position.tokens else None


def is_over(game: Game, position: Position) -> bool:
    """Somebody has won, or every token is held."""
    return game.goal in position.tokens or all(map(game.space.is_held, position.tokens))


def check(game: Game, position: Position) -> None:
    """Refuse two tokens on one square where knock-off forbids it.

    Only the end of a turn knocks a token off, so a mover who rolls again may share a square.
    """
    if not game.rules.knock_off:
        return
    resting = position.order[1:] if position.is_rolling else position.order
    squares = [game.square(position.tokens[seat]) for seat in resting]
    for square in squares:
        if square != game.board.start and squares.count(square) > 1:
            raise InputError(
                f"With knock-off, two tokens cannot share square {square}; move one of them."
            )


def with_one_held_a_square(game: Game, position: Position) -> Position:
    """Of several tokens that are held on one square, all but the last to have moved go free."""
    tokens = list(position.tokens)
    for seat in position.order:
        if game.space.is_held(tokens[seat]) and tokens.count(tokens[seat]) > 1:
            tokens[seat] = game.square(tokens[seat])
    return replace(position, tokens=tuple(tokens))


def is_third_six(game: Game, position: Position, roll: Roll) -> bool:
    """Whether this roll is a third six that a house rule stops from being moved."""
    is_special = game.rules.three_sixes != "play"
    return is_special and total(roll) == game.rules.six and position.sixes == MOST_SIXES


def to_roll(game: Game, position: Position) -> Position:
    """The position once play has passed over those who miss their turn or are held."""
    space = game.space
    while space.is_idle(token := position.tokens[position.mover]) and not is_over(game, position):
        position = turn_ended(game, position, game.moves.item(token, 0))
    return position


def after(game: Game, position: Position, roll: Roll) -> Position:
    """The position once the next player to roll has rolled this."""
    rules, position = game.rules, to_roll(game, position)
    token = position.tokens[position.mover]
    cell = token, game.column(token, roll)
    if is_over(game, position):
        raise InputError("This game is over.")
    began = token if position.began is None else position.began
    if is_third_six(game, position, roll):
        sent_to = {"void": token, "cancel": began, "restart": game.home}
        return turn_ended(game, position, sent_to[rules.three_sixes])
    if not game.rolls_again[cell]:
        return turn_ended(game, position, game.moves.item(cell))
    tokens = list(position.tokens)
    tokens[position.mover] = game.moves.item(cell)
    sixes = position.sixes + (rules.roll_again and total(roll) == rules.six)
    return Position(tuple(tokens), position.mover, min(sixes, MOST_SIXES), began)


def turn_ended(game: Game, position: Position, state: int) -> Position:
    """The position once the mover's turn has ended, with their token in this state."""
    tokens = [game.met(token, state) for token in position.tokens]
    tokens[position.mover] = state
    ended = Position(tuple(tokens), position.mover)
    return ended if is_over(game, ended) else replace(ended, mover=(ended.mover + 1) % game.players)
