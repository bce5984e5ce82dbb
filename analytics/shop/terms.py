"""What players may agree on besides a game's size and feedback."""

from dataclasses import dataclass

from analytics.checks import as_flag, as_whole
from analytics.shop.rules import Code, Game

MOST_TRIES = 1_000


@dataclass(frozen=True)
class Terms:
    """The arguments of `solve` that have these names."""

    leading_zero: bool = True
    wrong_clues: int = 0
    tries: int | None = None

    def __post_init__(self) -> None:
        leading_zero = as_flag("The rule for a leading zero", self.leading_zero)
        wrong_clues = as_whole("The number of wrong clues", self.wrong_clues, 0, 1)
        object.__setattr__(self, "leading_zero", leading_zero)
        object.__setattr__(self, "wrong_clues", wrong_clues)
        if self.tries is not None:
            tries = as_whole("The number of tries", self.tries, 1, MOST_TRIES)
            object.__setattr__(self, "tries", tries)

    def lowest(self, game: Game) -> Code:
        """The lowest code that may be the secret, or be advised. Those that begin 0 come first."""
        return 0 if self.leading_zero else game.endings(1)


USUAL_TERMS = Terms()
