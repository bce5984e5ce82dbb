"""Changing a list of clues, which the solver and the lock share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from analytics.shop.mending import Mend
from analytics.shop.rules import Clue
from dashboard.state.links import Reading, State


@dataclass(frozen=True)
class WithClues(State):
    """For a state that has the fields `clues` and `edit`, which numbers a clue being changed."""

    def with_clues(self, clues: Sequence[Clue]) -> Self:
        """With nothing half entered. Raises InputError if they are too many."""
        raise NotImplementedError

    def checked(self: Any, reading: Reading) -> Any:
        is_past_the_end = self.edit is not None and self.edit > len(self.clues)
        return replace(self, edit=None) if is_past_the_end else self

    def earlier(self: Any) -> Any:
        return self.with_clues(self.clues[:-1]) if self.clues else None

    @property
    def clue_index(self: Any) -> int:
        """Where among the clues the next one goes."""
        return len(self.clues) if self.edit is None else self.edit - 1

    def with_clue(self: Any, index: int, clue: Clue) -> Any:
        """Replace the clue at an index; past the end, add it."""
        return self.with_clues([*self.clues[:index], clue, *self.clues[index + 1 :]])

    def without_clue(self: Any, index: int) -> Any:
        return self.with_clues([*self.clues[:index], *self.clues[index + 1 :]])

    def mended(self: Any, mend: Mend) -> Any:
        guess = self.clues[mend.clue_index].guess
        return self.with_clue(mend.clue_index, Clue(guess, mend.reply))
