"""The games that people have on the table, and what each calls its parts."""

from dataclasses import dataclass

from analytics.shop.rules import DIGITS, LEVELS, Game, Lock

CUSTOM = "custom"  # The level of any game that is not one of `LEVELS`.


@dataclass(frozen=True)
class Edition:
    """A `code` has a `symbol` on each `place`. A clue counts the `right` and the `misplaced`.

    The last of its `levels` is the usual one.
    """

    name: str
    levels: tuple[str, ...]
    place: str = "place"
    symbol: str = "colour"
    right: str = "black"
    misplaced: str = "white"
    code: str = "code"

    @property
    def has_digits(self) -> bool:
        return self.symbol == "digit"


PURBLE_SHOP = Edition(
    "Purble Shop",
    ("beginner", "intermediate", "advanced"),
    place="feature",
    right="right",
    misplaced="misplaced",
    code="outfit",
)
MASTERMIND = Edition("Mastermind", ("mastermind-8", "classic"))
SUPER_MASTERMIND = Edition("Super Mastermind", ("super",))
BULLS_AND_COWS = Edition(
    "Bulls and Cows",
    ("bulls-and-cows",),
    symbol="digit",
    right="bull",
    misplaced="cow",
    code="number",
)
LOCK = Edition("A lock", ("lock",), symbol="digit", right="right", misplaced="misplaced")
EDITIONS = (PURBLE_SHOP, MASTERMIND, SUPER_MASTERMIND, BULLS_AND_COWS, LOCK)


def edition_at(level: str) -> Edition:
    """The edition that has this one of `LEVELS`."""
    return next(edition for edition in EDITIONS if level in edition.levels)


def edition_of(game: Game) -> Edition:
    """The edition with a level of this size. Any other game is a kind of Mastermind."""
    if isinstance(game, Lock):
        return LOCK
    if game.colours == DIGITS and not game.repeats:
        return BULLS_AND_COWS
    for edition in (PURBLE_SHOP, SUPER_MASTERMIND):
        sizes = [(LEVELS[level].features, LEVELS[level].colours) for level in edition.levels]
        if (game.features, game.colours) in sizes:
            return edition
    return MASTERMIND
