"""The game on the table, as a shop command's options describe it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from analytics import InputError
from analytics.checks import check_choice
from analytics.errors import at
from analytics.phrases import quoted
from analytics.shop import LEVELS, Game, Lock, Notation, read_riddle
from analytics.shop.editions import (
    CUSTOM,
    MASTERMIND,
    PURBLE_SHOP,
    Edition,
    edition_at,
    edition_of,
)
from analytics.shop.notation import UnknownColourError, with_equals
from analytics.shop.rules import Clue, Code
from analytics.shop.terms import USUAL_TERMS, Terms
from dashboard import terminal
from dashboard.ui import words

MOST_IN_JSON = 5  # Codes, in any one list of an answer.
OTHER_NAMES = {"mastermind": "classic", "super-mastermind": "super"}


@dataclass(frozen=True)
class Setup:
    """`level` is one of `LEVELS`, or else `CUSTOM`."""

    notation: Notation
    level: str
    terms: Terms = USUAL_TERMS

    @property
    def game(self) -> Game:
        return self.notation.game

    @property
    def edition(self) -> Edition:
        """Whose words to use. Only a game that is written in digits is played with "numbers"."""
        if self.notation.in_digits:
            return edition_of(self.game)
        return PURBLE_SHOP if self.level in PURBLE_SHOP.levels else MASTERMIND

    @property
    def title(self) -> str:
        """Such as `Mastermind (4 places, 6 colours)`."""
        game = self.game
        rules = [
            words.counted(game.features, self.edition.place),
            words.counted(game.colours, self.edition.symbol),
        ]
        if not game.repeats:
            rules.append("no repeats")
        if not self.terms.leading_zero:
            rules.append("no leading zero")
        usual_feedback = "full" if self.level == CUSTOM else LEVELS[self.level].feedback
        if game.feedback != usual_feedback:
            rules.append(f"{game.feedback} feedback")
        if self.edition is PURBLE_SHOP:
            name = f"{PURBLE_SHOP.name}, {self.level} level"
        else:
            name = "A custom game" if self.level == CUSTOM else edition_at(self.level).name
        return f"{name} ({', '.join(rules)})"

    def on_terms(self, leading_zero: bool, wrong_clues: int, tries: int | None) -> Self:
        if not leading_zero and self.notation.names[0] != "0":
            raise InputError(
                "--no-leading-zero is for a game in digits, such as --level bulls-and-cows or lock."
            )
        return replace(self, terms=Terms(leading_zero, wrong_clues, tries))

    def read(self, text: str) -> Code:
        with self._mentioning_names():
            return self.notation.read(text)

    def clues(self, text: str) -> list[Clue]:
        """One; or, for a lock, as many as the text has."""
        if not (isinstance(self.game, Lock) and self.notation.in_digits):
            with self._mentioning_names():
                return [self.notation.clue(text)]
        code = re.search(r"\d{2,}", text)
        if code and len(code[0]) != self.game.features:
            hint = f"For a lock of {len(code[0])} digits, give --features {len(code[0])}."
        else:
            hint = ""
        try:
            riddle = read_riddle(text, self.game)
        except InputError as error:
            raise InputError(f"{error} {hint}".strip()) from None
        for line in riddle.left_out:
            terminal.notice(f"Left out, as it is no clue: {quoted(line, 80)}")
        return riddle.clues

    def has_its_guess(self, text: str) -> bool:
        """Whether a typed clue says what was guessed."""
        digits_in_a_reply = self.game.features if self.game.feedback == "positions" else 2
        has_a_code = len(re.findall(r"\d", text)) > digits_in_a_reply
        is_a_riddle = isinstance(self.game, Lock) and has_a_code
        return is_a_riddle or "=" in with_equals(self.notation, text)

    @contextmanager
    def _mentioning_names(self) -> Iterator[None]:
        """The pages share these errors, and have no such option."""
        try:
            yield
        except UnknownColourError as error:
            if self.notation != Notation(self.game):
                raise
            hint = f"For colours of your own, list all {self.game.colours} with --names A,B,…"
            raise InputError(f"{error} {hint}") from None


def from_options(
    level: str | None,
    features: int | None,
    colours: int | None,
    feedback: str | None,
    no_repeats: bool,
    names: str | None,
) -> Setup:
    """Raises InputError if the options disagree, or describe no game that we can play."""
    if level == "lock":
        if colours is not None:
            raise InputError("A lock has the ten digits, so leave out --colours.")
        digits = Lock.features if features is None else features
        game: Game = Lock(digits, feedback=feedback or "full", repeats=not no_repeats)
    elif features is None and colours is None:
        level = level or "advanced"
        check_choice("The level", level, [*LEVELS, *OTHER_NAMES])
        level = OTHER_NAMES.get(level, level)
        usual = LEVELS[level]
        repeats = usual.repeats and not no_repeats
        game = replace(usual, feedback=feedback or usual.feedback, repeats=repeats)
        level = level if repeats == usual.repeats else CUSTOM
    elif level or features is None or colours is None:
        raise InputError("Give either --level, or both --features and --colours.")
    else:
        game = Game(features, colours, feedback or "full", repeats=not no_repeats)
        level = CUSTOM
    with at("--names"):
        return Setup(Notation(game, names or ()), level)


def from_game(game: Game) -> Setup:
    """In the usual names, at the level that has just these rules if there is one."""
    level = next((name for name, rules in LEVELS.items() if rules == game), CUSTOM)
    return Setup(Notation(game), level)
