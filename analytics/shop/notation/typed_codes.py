"""From what a player types to a code's colours, or to a message that says what to type.

An initial that two colours share is refused. `k` is black, unless a name begins with k. "pink" is
red only at Purble Shop's sizes and with the usual names, since any other box may hold both.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from analytics.shop.rules import Game

SEPARATORS = r"[\s,;]+"
PINK = ("pi", "pin", "pink")  # "p" is purple.
# What a peg shows in a box where another colour has its initial.
TWO_LETTERS = {
    "purple": "Pu",
    "blue": "Bu",
    "green": "Gn",
    "black": "Bk",
    "pink": "Pk",
    "brown": "Br",
    "grey": "Gy",
}
NICKNAMES = {
    "k": "black",  # As printers write it, since b is blue too.
    "gray": "grey",
    "grey": "gray",
    **{letters.lower(): name for name, letters in TWO_LETTERS.items()},
}
MOST_LISTED = 12  # Names in one message.


class UnknownColourError(InputError):
    """A word that is none of the colours. A front end may add how to name one's own."""


def split_words(text: str) -> list[str]:
    """The text split at spaces, commas and semicolons."""
    return [word for word in re.split(SEPARATORS, text) if word]


@dataclass(frozen=True)
class CodeReader:
    """Reads one game's codes.

    Attributes:
        game: The rules.
        names: Each colour's name.
        in_digits: Whether the names are the digits 0 to 9.
        red_looks_pink: Whether "pink" is the first colour, as on Purble Shop's screen.
    """

    game: Game
    names: Sequence[str]
    in_digits: bool
    red_looks_pink: bool

    def colours(self, text: str) -> list[int]:
        """Each place's colour, from 0. Raises InputError unless the text means just one code."""
        given = self._parts(text)
        for word in given:
            if not self._matches(word):
                raise self._unknown(word)
        if len(given) != self.game.features:
            raise self._miscounted(text, len(given))
        colours = [self._colour(word) for word in given]
        repeated = [colour for colour in colours if colours.count(colour) > 1]
        if repeated and not self.game.repeats:
            raise InputError(
                f"{quoted(text)} repeats {self.names[repeated[0]]}, and this game has no repeats. "
                f"Type {self.game.features} different {self._symbol}s, such as {self.sample()}."
            )
        return colours

    def sample(self) -> str:
        """A code as it may be typed."""
        if self.in_digits:
            return "1234567890"[: self.game.features]
        return " ".join(self._sample_names())

    def _sample_names(self) -> list[str]:
        return [self.names[place % self.game.colours] for place in range(self.game.features)]

    @property
    def _symbol(self) -> str:
        return "digit" if self.in_digits else "colour"

    @property
    def _is_numbered(self) -> bool:
        """Whether 1 to K name the colours. Beside a name such as "2", they could mean two."""
        return not any(name[0].isdigit() for name in self.names)

    def _parts(self, text: str) -> list[str]:
        """A word or a letter for each colour that was typed."""
        given = split_words(text)
        if self.in_digits:
            return list("".join(given))
        if len(given) != 1 or self.game.features == 1 or self._named(given[0]):
            return given
        [word] = given
        strangers = [letter for letter in word if not self._matches(letter)]
        if len(word) == self.game.features and not strangers:
            return list(word)
        if self._matches(word):
            return given
        if strangers and len(word) > 1 and word.casefold() != "pink":
            raise UnknownColourError(
                f"{quoted(word)} is not a colour here, and in a row of initials "
                f"{quoted(strangers[0])} stands for none. {self._what_to_type()}"
            )
        return given if strangers else list(word)

    def _matches(self, word: str) -> list[int]:
        """The colours that a word could mean. A name, or its beginning, always comes first."""
        return self._named(word) or self._begun(word) or self._nicknamed(word.casefold())

    def _named(self, word: str) -> list[int]:
        """The colours with just this name; letter case counts only where it must."""
        same = [i for i, name in enumerate(self.names) if name.casefold() == word.casefold()]
        return [i for i in same if self.names[i] == word] or same

    def _begun(self, word: str) -> list[int]:
        """The colours whose names begin so."""
        beginning = word.casefold()
        return [i for i, name in enumerate(self.names) if name.casefold().startswith(beginning)]

    def _nicknamed(self, word: str) -> list[int]:
        if word in PINK and self.red_looks_pink:
            return [0]
        if word in NICKNAMES:
            return self._named(NICKNAMES[word])
        number = re.fullmatch(r"c?([1-9][0-9]{0,2})", word)
        is_a_colour = number and self._is_numbered and int(number[1]) <= self.game.colours
        return [int(number[1]) - 1] if number and is_a_colour else []

    def _colour(self, word: str) -> int:
        matches = self._matches(word)[:MOST_LISTED]
        if len(matches) == 1:
            return matches[0]
        choices = listed((self.names[colour] for colour in matches), "or")
        short_names = listed(map(self._short_name, matches), "or")
        numbers = listed((colour + 1 for colour in matches), "or")
        by_number = f"; or its number ({numbers})" if self._is_numbered else ""
        raise InputError(
            f"{quoted(word)} could be {choices}; type {short_names}, with spaces "
            f"between the colours{by_number}."
        )

    def _short_name(self, colour: int) -> str:
        """The letters on its peg; or else the least of its name that means this colour alone."""
        name = self.names[colour]
        on_its_peg = TWO_LETTERS.get(name.casefold())
        if on_its_peg and self._matches(on_its_peg) == [colour]:
            return on_its_peg
        beginnings = (name[:length] for length in range(1, len(name) + 1))
        return next(each for each in beginnings if self._matches(each) == [colour])

    def _unknown(self, word: str) -> InputError:
        if self.in_digits:
            return InputError(f"{quoted(word)} is not a digit. {self._what_to_type()}")
        said = f"{quoted(word)} is not a colour here; use {self._choices()}."
        if word.casefold() == "pink":
            said += " If your box has pink, give its own colours, or let one of these stand for it."
        return UnknownColourError(said)

    def _miscounted(self, text: str, count: int) -> InputError:
        found = f"{quoted(text)} has {count:,}" if count else "none was given"
        return InputError(
            f"A code needs {self._wanted()}; {found}. Type one such as {self._samples()}."
        )

    def _what_to_type(self) -> str:
        among = "0 to 9" if self.in_digits else self._choices()
        return f"Type {self._wanted()} from {among}, such as {self._samples()}."

    def _wanted(self) -> str:
        return f"{self.game.features} {self._symbol}{'s' if self.game.features > 1 else ''}"

    def _choices(self) -> str:
        names = list(self.names)
        if len(names) > MOST_LISTED:
            names[MOST_LISTED - 2 : -1] = ["…"]
        numbers = f" (or 1 to {self.game.colours}, in that order)" if self._is_numbered else ""
        return listed(names, "or") + numbers

    def _samples(self) -> str:
        """The sample, and its initials too where they will do."""
        initials = "".join(name[0] for name in self._sample_names())
        are_clear = all(len(self._matches(letter)) == 1 for letter in initials)
        if self.in_digits or not are_clear or self._named(initials):
            return f"“{self.sample()}”"
        return f"“{self.sample()}” or “{initials}”"
