"""The size of a game, its codes, and the clue that a guess earns."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import NamedTuple

from analytics.checks import as_flag, as_list, as_whole, check_choice, check_kind, misshapen
from analytics.errors import InputError
from analytics.lazy import lazy

MOST_CODES = 32_768  # For tables of codes, and so for whole strategies.
MOST_CODES_TO_SOLVE = 10_000_000
MOST_FEATURES = 23  # With two colours.
MOST_COLOURS = 181
DIGITS = 10
MOST_LOCK_DIGITS = 7
FEEDBACKS = ("positions", "exact", "full")

Code = int  # Its place, from 0, among the allowed codes in order.
Reply = tuple[int, ...]  # positions: (1, 0, 1); exact: (2,); full: (2, 1).


class Clue(NamedTuple):
    guess: Code
    reply: Reply


@dataclass(frozen=True)
class Game:
    """A secret gives each of `features` one of `colours`. `feedback` is what a guess is told.

    Args:
        features: From 1 to 23.
        colours: From 2 to 181.
        feedback: "positions", which features are right; "exact", how many are right; or "full",
            that and how many more are the right colour on the wrong feature.
        repeats: If false, neither the secret nor a guess has a colour twice.

    Raises:
        InputError: If a value is out of range or of the wrong kind, or the rules allow over ten
            million codes, or none. Only `solve`, `score` and `Notation` take over 32,768.
    """

    features: int
    colours: int
    feedback: str = "full"
    repeats: bool = True

    def __post_init__(self) -> None:
        features = as_whole("The number of features", self.features, 1, MOST_FEATURES)
        colours = as_whole("The number of colours", self.colours, 2, MOST_COLOURS)
        object.__setattr__(self, "features", features)
        object.__setattr__(self, "colours", colours)
        check_choice("The feedback", self.feedback, FEEDBACKS)
        object.__setattr__(self, "repeats", as_flag("The rule for repeats", self.repeats))
        if not self.codes:
            raise InputError(
                f"With no repeats, a code of length {features} needs at least {features} colours, "
                f"not {colours}. Add colours, or allow repeats."
            )
        if self.codes > MOST_CODES_TO_SOLVE:
            raise InputError(
                f"{_size(self)}; the limit is {MOST_CODES:,}, "
                f"or {MOST_CODES_TO_SOLVE:,} for finding the codes that fit."
            )

    def __repr__(self) -> str:
        size = f"features={self.features}, colours={self.colours}"
        rule = "" if self.repeats else ", repeats=False"
        return f"{type(self).__name__}({size}, feedback={self.feedback!r}{rule})"

    @property
    def codes(self) -> int:
        """How many codes the rules allow."""
        return self.endings(0)

    @property
    def is_large(self) -> bool:
        """Whether the codes are too many for a table, so that they can only be filtered."""
        return self.codes > MOST_CODES

    def endings(self, given: int) -> int:
        """The codes that begin with any one choice of colours for so many features."""
        if self.repeats:
            return self.colours ** (self.features - given)
        return math.perm(self.colours - given, self.features - given)

    @lazy
    def win(self) -> Reply:
        """The reply to a guess that is the secret."""
        return score(self, 0, 0)

    def digits(self, code: Code) -> tuple[int, ...]:
        """A code's colours, from 0, feature by feature.

        Raises InputError unless `code` is a code's number.
        """
        rest = self.as_code(code)
        free = list(range(self.colours))
        digits = []
        for feature in range(self.features):
            rank, rest = divmod(rest, self.endings(feature + 1))
            digits.append(rank if self.repeats else free.pop(rank))
        return tuple(digits)

    def code(self, digits: Sequence[int]) -> Code:
        """The number of the code with these colours, which count from 0.

        Raises InputError if they are too few or too many, one is out of range, or one is repeated
        where the rules forbid that.
        """
        given = as_list("A code's colours", digits, "a list of numbers from 0")
        if len(given) != self.features:
            raise InputError(
                f"Give a colour for each feature: {self.features}, not {len(given):,}."
            )
        colours = [as_whole("A colour", digit, 0, self.colours - 1) for digit in given]
        if not self.repeats and len(set(colours)) < len(colours):
            raise InputError("In this game a code may not have a colour twice.")
        number = 0
        for feature, colour in enumerate(colours):
            taken_below = 0 if self.repeats else sum(each < colour for each in colours[:feature])
            number += (colour - taken_below) * self.endings(feature + 1)
        return number

    def recoloured(self, code: Code, feature: int, colour: int) -> Code:
        """The code with one feature in another colour.

        With no repeats, a feature that had that colour takes this feature's in exchange.
        """
        digits = list(self.digits(code))
        if not self.repeats and colour in digits:
            digits[digits.index(colour)] = digits[feature]
        digits[feature] = colour
        return self.code(digits)

    def as_code(self, code: object) -> Code:
        """A code's number as a plain int. Raises InputError for anything else."""
        if isinstance(code, str | list | tuple):
            raise misshapen("A code", code, "its number, which Notation(game).read gives")
        return as_whole("A code's number", code, 0, self.codes - 1)


@dataclass(frozen=True, repr=False)
class Lock(Game):
    """A game whose colours are the digits 0 to 9, as in the riddle "crack this lock".

    Args:
        features: Its digits, from 1 to 7.
        colours: Always 10.
        feedback: As for a `Game`.
        repeats: Likewise.

    Raises:
        InputError: If a value is out of range or of the wrong kind.
    """

    features: int = 3
    colours: int = DIGITS

    def __post_init__(self) -> None:
        as_whole("The number of a lock's digits", self.features, 1, MOST_LOCK_DIGITS)
        as_whole("The number of a lock's colours, which are 0 to 9,", self.colours, DIGITS, DIGITS)
        super().__post_init__()


def _size(game: Game) -> str:
    rule = "" if game.repeats else " with no repeats"
    return f"{game.features} features in {game.colours} colours make {game.codes:,} codes{rule}"


def every_code(game: Game) -> list[tuple[int, ...]]:
    """Each code's colours, by its number: far sooner than `game.digits` for each."""
    if game.repeats:
        return list(product(range(game.colours), repeat=game.features))
    return list(permutations(range(game.colours), game.features))


def check_game(game: object) -> None:
    """Raise InputError unless it is a `Game`."""
    check_kind("The game", game, Game, 'a shop.Game, such as LEVELS["advanced"]')


def check_not_large(game: Game) -> None:
    """Raise InputError unless it is a `Game` whose codes fit a table."""
    check_game(game)
    if game.is_large:
        raise InputError(f"{_size(game)}; the limit is {MOST_CODES:,}.")


def score(game: Game, guess: Code, secret: Code) -> Reply:
    """The reply to a guess, worked out the plain way. The fast ways are checked against this.

    Args:
        game: The size and the feedback.
        guess: A code's number, from 0 to `game.codes - 1`, as `Notation.read` gives.
        secret: Another.

    Returns:
        A tuple. For "positions" feedback it has 1 for each right feature and 0 for each wrong one;
        for "exact" it is (right,); and for "full" it is (right, on the wrong feature).

    Raises:
        InputError: If an argument is of the wrong kind, or a code is not one of this game's.
    """
    check_game(game)
    return score_colours(game, game.digits(guess), game.digits(secret))


def score_colours(game: Game, guessed: Sequence[int], hidden: Sequence[int]) -> Reply:
    """As `score`, for two codes' colours."""
    hits = map(operator.eq, guessed, hidden)
    if game.feedback == "positions":
        return tuple(map(int, hits))
    right = sum(hits)
    if game.feedback == "exact":
        return (right,)
    unmatched = list(hidden)
    for colour in guessed:
        if colour in unmatched:
            unmatched.remove(colour)
    shared = len(hidden) - len(unmatched)
    return right, shared - right


LEVELS = {
    "beginner": Game(3, 3, "positions"),
    "intermediate": Game(4, 4, "exact"),
    "advanced": Game(5, 5, "full"),
    "classic": Game(4, 6, "full"),
    "mastermind-8": Game(4, 8, "full"),
    "super": Game(5, 8, "full"),
    "bulls-and-cows": Game(4, 10, "full", repeats=False),
    "lock": Lock(),
}
# The games that are played turn by turn. A lock's clues come all at once.
PLAYED_LEVELS = {name: game for name, game in LEVELS.items() if not isinstance(game, Lock)}
# A build proves these, and keeps their matrices. The others' strategies are shipped as files.
SMALL_LEVELS = {name: LEVELS[name] for name in ("beginner", "intermediate", "advanced", "classic")}
