"""What the solver gives, the strategies that it can be asked for, and what its word rests on."""

from dataclasses import dataclass
from typing import NamedTuple

from analytics import frames
from analytics.arrays import Ints
from analytics.shop.notation import Notation
from analytics.shop.rules import Code, Game
from analytics.shop.strategies import RULES_OF_THUMB
from analytics.shop.trees import Tree

OPTIMAL = "optimal"
BEST = "best"  # The optimal strategy where that is proven, else the best that we know.
SAFEST = "safest"  # The fewest guesses at worst, and among those the fewest on average.
EVERY_STRATEGY = (BEST, OPTIMAL, SAFEST, *RULES_OF_THUMB)
# What a guess rests on.
PROVEN = "proven best"
BEST_KNOWN = "best known"
BEST_FOUND = "best found"
BY_RULE = "rule of thumb"


class Plan(NamedTuple):
    """The guesses from one position on, and what they rest on."""

    tree: Tree
    basis: str


@dataclass(frozen=True, eq=False)
class Advice:
    """What to guess next. Codes are numbers, which `Notation.write` puts into words.

    Attributes:
        candidates: An array of the codes that fit the clues, all equally likely. Where a clue may
            be wrong, it also has the less likely codes that fit all but one.
        guess: The code to guess; None if no code fits.
        bits: The information that its reply is expected to give.
        proven: Whether no guess does better at what was asked for.
        expected: The mean number of guesses left, this one included; None if too slow to find.
        most: The most that are left; None likewise. For a rule of thumb it holds if that rule is
            kept to. For the best found on average it is None, since the next search may take
            another way.
        basis: "proven best"; "best known", from a long search whose result is shipped; "best
            found", from a short search just now; or "rule of thumb".
        sure: Whether a win within the tries is sure. It is False if no play can be sure, and None
            if no such play was found or no tries were given. The guess is then the safest known.
        wrong_clues: Where one may be wrong and the secret is known, the numbers of the clues that
            do not fit it, from 1. Only a win can leave more than one.
        game: The game, so that a notebook can show the guess in the usual colours.
    """

    candidates: Ints
    guess: Code | None = None
    bits: float = 0.0
    proven: bool = False
    expected: float | None = None
    most: int | None = None
    basis: str = BY_RULE
    sure: bool | None = None
    wrong_clues: tuple[int, ...] | None = None
    game: Game | None = None

    def __repr__(self) -> str:
        if self.guess is None:
            return "<Advice: no code fits the clues>"
        standing = "proven best" if self.proven else "not proven best"
        ahead = f"; guesses left {self.expected:.4g}" if self.expected else ""
        ahead += f", {self.most} at most" if self.most else ""
        ahead += "; no sure win within the tries" if self.sure is False else ""
        ahead += f"; wrong clues {list(self.wrong_clues)}" if self.wrong_clues else ""
        return (
            f"<Advice: guess code {self.guess} ({standing}, {self.bits:.2f} bits); "
            f"candidates {len(self.candidates):,}{ahead}>"
        )

    def _repr_html_(self) -> str:
        if self.guess is None:
            return frames.shown("Advice: no code fits the clues", {"candidates": 0})
        written = f": {Notation(self.game).write(self.guess)}" if self.game else ""
        facts = {"guess": f"code {self.guess}{written}", "candidates": len(self.candidates)}
        more = frames.fields(self, "basis bits expected most sure wrong_clues")
        return frames.shown("Advice", facts | more)
