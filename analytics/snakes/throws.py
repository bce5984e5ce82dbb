"""What the dice can show, as far as a board tells one throw from another."""

from itertools import product

import numpy as np

from analytics.arrays import Floats
from analytics.checks import check_whole
from analytics.errors import InputError
from analytics.phrases import listed
from analytics.snakes.special import FACES, FirstThrow

Roll = int | tuple[int, int]  # A total; or the faces of two dice, where a first throw needs them.
PAIRS = list(product(range(1, FACES + 1), range(1, FACES + 1)))


def total(roll: Roll) -> int:
    return sum(roll) if isinstance(roll, tuple) else roll


class Throws:
    """The columns of a game's tables: one for each total, and one for each first throw.

    `rolls` names the columns, lowest first, and `totals` and `chances` are theirs.
    """

    def __init__(self, dice: int, chances: Floats, first: tuple[FirstThrow, ...]) -> None:
        """`chances` are those of each total that so many `dice` can make."""
        self.first = {throw.faces: throw.square for throw in first}
        self.rolls: list[Roll] = list(range(dice, dice + len(chances)))
        self.chances = chances
        if first:
            named = [self._named(pair) for pair in PAIRS]
            self.rolls = sorted(set(named), key=lambda roll: (total(roll), str(roll)))
            self.chances = np.array([named.count(roll) for roll in self.rolls]) / len(named)
        self.totals = np.array([total(roll) for roll in self.rolls])
        self._columns = {roll: column for column, roll in enumerate(self.rolls)}

    def column(self, roll: Roll, *, is_from_the_start: bool) -> int:
        """Raises InputError for a roll that the dice cannot make, or that needs its faces."""
        named = self._named(roll) if isinstance(roll, tuple) else roll
        if named in self._columns:
            return self._columns[named]
        check_whole("The roll", total(roll), self.totals[0], self.totals[-1])
        columns = np.flatnonzero(self.totals == named)
        if is_from_the_start and len(columns) > 1:
            ways = [f"{low} and {high}" for low, high in self.first if low + high == named]
            raise InputError(f"From the start, say whether {named} was {listed(ways, 'or')}.")
        return int(columns[0])

    def choices(self, *, is_from_the_start: bool) -> list[Roll]:
        """The rolls that make a difference to a token."""
        return self.rolls if is_from_the_start else sorted(set(self.totals.tolist()))

    def _named(self, faces: tuple[int, int]) -> Roll:
        in_order = min(faces), max(faces)
        return in_order if in_order in self.first else sum(faces)
