"""House rules, and those that come with a board."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from analytics.arrays import Floats, Ints
from analytics.checks import as_flag, as_whole, check_choice
from analytics.errors import InputError
from analytics.snakes.board import Board
from analytics.snakes.special import FACES

MOST_PLAYERS = 8
HIGHEST_ROLL = 100
MOST_SIXES = 2  # A third either ends the turn or is like any other, so no more are counted.
THREE_SIXES = ("play", "void", "cancel", "restart")
SWITCHES = ("roll_again", "six_to_start", "knock_off", "chain")


class _NotGiven(int):
    """The number of dice in rules that name none: one, until a board brings its own."""


@dataclass(frozen=True)
class Rules:
    """House rules. A roll is the sum of `dice` dice of `die` faces; a "six" is the highest.

    Args:
        die: The faces on a die, from 1 to 100.
        dice: How many are added together, from 1 to 10. If left out, as many as the board is
            played with: one, or two if it has first throws, as "goose" does.
        roll_again: Whether a six is moved, then rolled again.
        three_sixes: With `roll_again`, what a turn's third six does: "play" moves it, "void" does
            not, "cancel" undoes the turn, and "restart" sends the token to the start.
        six_to_start: Whether a token waits for a six, which lets it in and is not moved.
        knock_off: Whether ending a turn on another token sends that one to the start.
        chain: Whether a jump that ends on another takes that too.

    Raises:
        InputError: If a value is out of range, a switch is not True or False (or 1 or 0), the dice
            can roll over 100, or the rules do not go together.
    """

    die: int = 6
    dice: int = _NotGiven(1)
    roll_again: bool = False
    three_sixes: str = "play"
    six_to_start: bool = False
    knock_off: bool = False
    chain: bool = False

    def __post_init__(self) -> None:
        die = as_whole("The number of faces on a die", self.die, 1, HIGHEST_ROLL)
        object.__setattr__(self, "die", die)
        if self._names_dice:
            object.__setattr__(self, "dice", as_whole("The number of dice", self.dice, 1, 10))
        for name in SWITCHES:
            object.__setattr__(self, name, as_flag(f"`{name}`", getattr(self, name)))
        check_choice("The rule for three sixes", self.three_sixes, THREE_SIXES)
        if self.six > HIGHEST_ROLL:
            raise InputError(f"These dice roll up to {self.six}; the limit is {HIGHEST_ROLL}.")
        if self.three_sixes != "play" and not self.roll_again:
            raise InputError("A rule for three sixes needs the rule that a six rolls again.")
        if self.die == 1 and (self.roll_again or self.knock_off):
            raise InputError("Rolling again and knocking off need a die with two faces or more.")

    def __repr__(self) -> str:
        given = [each.name for each in fields(self) if getattr(self, each.name) != each.default]
        if self._names_dice and "dice" not in given:
            given.append("dice")
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in given)})"

    def on(self, board: Board) -> Self:
        """With the board's own dice, if these rules name none."""
        return self if self._names_dice else replace(self, dice=own_rules(board).dice)

    @property
    def _names_dice(self) -> bool:
        return not isinstance(self.dice, _NotGiven)

    @property
    def allows_first_throws(self) -> bool:
        return (self.dice, self.die) == (2, FACES)

    @property
    def six(self) -> int:
        return self.die * self.dice

    @property
    def rolls(self) -> Ints:
        return np.arange(self.dice, self.six + 1)

    @property
    def chances(self) -> Floats:
        """The chance of each of `rolls`."""
        return (np.polynomial.Polynomial(np.ones(self.die) / self.die) ** self.dice).coef.astype(
            float
        )


def own_rules(board: Board) -> Rules:
    """The rules that come with a board. One that has first throws is played with two dice."""
    return Rules(dice=2) if board.first_throws else Rules()
