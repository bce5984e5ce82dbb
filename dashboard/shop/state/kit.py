"""A game as it lies on the player's table: its rules, its words, and the colours in its box."""

import re
from dataclasses import dataclass

from analytics.lazy import lazy
from analytics.shop import Notation
from analytics.shop.editions import (
    CUSTOM,
    MASTERMIND,
    PURBLE_SHOP,
    Edition,
    edition_at,
    edition_of,
)
from analytics.shop.notation.typed_codes import TWO_LETTERS
from analytics.shop.rules import Code, Game
from dashboard.shop.state.colours import MOST_IN_A_BOX, Box

FEATURES = {
    3: ("Eyes", "Nose", "Mouth"),
    4: ("Hat", "Eyes", "Nose", "Mouth"),
    5: ("Hat", "Eyes", "Nose", "Mouth", "Clothes"),
}
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
CUSTOM_NAME = "A custom game"


@dataclass(frozen=True)
class Kit:
    """An empty `box` has the usual colours."""

    game: Game
    level: str = CUSTOM
    box: Box = ()

    @lazy
    def edition(self) -> Edition:
        """A custom game is played with pegs or digits, even at one of Purble Shop's sizes."""
        if self.level != CUSTOM:
            return edition_at(self.level)
        by_size = edition_of(self.game)
        return by_size if by_size.has_digits else MASTERMIND

    @property
    def has_character(self) -> bool:
        return self.edition == PURBLE_SHOP

    @property
    def has_digits(self) -> bool:
        return self.edition.has_digits

    @property
    def has_key_pegs(self) -> bool:
        """Whether a clue is given in black and white pegs."""
        return not (self.has_character or self.has_digits or self.game.feedback == "positions")

    @property
    def has_box(self) -> bool:
        """Whether the player may choose the colours."""
        return not (self.has_character or self.has_digits or self.game.colours > MOST_IN_A_BOX)

    @property
    def name(self) -> str:
        return CUSTOM_NAME if self.level == CUSTOM else self.edition.name

    @property
    def title(self) -> str:
        """The name, with the level where it needs saying."""
        if self.has_character:
            return f"{self.name}, {self.level} level"
        is_usual = self.level in (CUSTOM, self.edition.levels[-1])
        return self.name if is_usual else f"{self.name} in {self.game.colours} colours"

    @lazy
    def places(self) -> tuple[str, ...]:
        if self.has_character:
            return FEATURES[self.game.features]
        return tuple(f"Place {number}" for number in range(1, self.game.features + 1))

    @lazy
    def short_places(self) -> tuple[str, ...]:
        """For where a phone has no room for the word "Place"."""
        if self.has_character:
            return self.places
        numbers = range(1, self.game.features + 1)
        return tuple(f"{number}{ORDINAL_ENDINGS.get(number, 'th')}" for number in numbers)

    @lazy
    def notation(self) -> Notation:
        return Notation(self.game, self.box)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.notation.names)

    @lazy
    def marks(self) -> tuple[str, ...]:
        """What is written on each peg: its initial, or two letters where that is not its alone."""
        initials = [name[0] for name in self.names]

        def mark(name: str) -> str:
            return TWO_LETTERS[name] if initials.count(name[0]) > 1 else name[0].upper()

        return tuple(map(mark, self.names))

    def in_words(self, code: Code) -> str:
        return ("" if self.has_digits else ", ").join(self.notation.spell(code))

    def in_marks(self, code: Code) -> str:
        """As short as can be typed."""
        marks = [self.marks[colour].lower() for colour in self.game.digits(code)]
        are_single_letters = all(len(mark) == 1 for mark in self.marks)
        return ("" if are_single_letters else " ").join(marks)

    def spelt_out(self, typed: str) -> str:
        """A guess that was typed as the marks on a box's pegs, in names. Other text is left."""
        marks = [mark.lower() for mark in self.marks]
        one_peg = rf"({'|'.join(marks)})[\s,;]*"
        found = re.fullmatch(one_peg * self.game.features, typed.strip().lower())
        if not (self.box and found):
            return typed
        return " ".join(self.names[marks.index(mark)] for mark in found.groups())
