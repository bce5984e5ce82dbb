"""Codes and clues as people write them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from analytics.checks import as_list, as_pairs, as_whole, check_kind
from analytics.errors import InputError, listed, quoted
from analytics.shop.rules import Clue, Code, Game, Reply, check_game

COLOURS = ("red", "purple", "yellow", "blue", "green", "orange", "white", "cyan")
SEPARATORS = r"[\s,;]+"


@dataclass(frozen=True)
class Notation:
    """Reads and writes a game's codes, in the usual colour names or the player's own.

    Args:
        game: The size and the feedback.
        names: A name for each colour, as a list or as text such as "a,b,c". If left out they are
            red, purple, yellow, blue, green, orange, white, cyan, and then c9 on.

    Raises:
        InputError: If an argument is of the wrong kind, the names are too few or too many, or one
            is repeated or is not a single word.
    """

    game: Game
    names: Sequence[str] = ()

    def __post_init__(self) -> None:
        check_game(self.game)
        wanted = self.game.colours
        given = words(self.names) if isinstance(self.names, str) else self.names
        names = _as_names("The names", given, in_order=False) or _usual_names(wanted)
        if len(names) != wanted:
            raise InputError(
                f"This game has {wanted} colours, so give as many names, not {len(names)}."
            )
        for index, name in enumerate(names):
            if not name:
                raise InputError(f"Colour {index + 1} has an empty name.")
            if words(name) != [name] or "=" in name:
                raise InputError(f"The name {quoted(name)} may not hold a space, “,”, “;” or “=”.")
            if name in names[:index]:
                raise InputError(f"Two colours are both called {quoted(name)}.")
        object.__setattr__(self, "names", names)

    def __repr__(self) -> str:
        if self.game.colours > len(COLOURS) and self.names == _usual_names(self.game.colours):
            return f"Notation({self.game!r})"
        return f"Notation({self.game!r}, {' '.join(self.names)!r})"

    def spell(self, code: Code) -> list[str]:
        """The name of each feature's colour. Raises InputError unless `code` is a code's number."""
        return [self.names[digit] for digit in self.game.digits(code)]

    def write(self, code: Code) -> str:
        """The names with spaces between. Raises InputError unless `code` is a code's number."""
        return " ".join(self.spell(code))

    def read(self, text: str | Iterable[str]) -> Code:
        """The number of a code, given as text or as the list that `spell` makes.

        Colours are in any letter case, as names or their beginnings, or as initials run together.
        Raises InputError if they are too few or too many, or one is unknown or could be two.
        """
        if not isinstance(text, str):
            text = " ".join(_as_names("A code's colours", text))
        given, features = words(text), self.game.features
        if len(given) == 1 and self._is_initials(given[0]):
            given = list(given[0])
        if len(given) != features:
            raise InputError(f"A code needs {features} colours; {quoted(text)} has {len(given)}.")
        return self.game.code([self._colour(word) for word in given])

    def clue(self, text: str) -> Clue:
        """The (guess, reply) pair that `solve` takes, from text such as `red red red red red=1,0`.

        Raises InputError if the guess cannot be read, or no guess could get that reply.
        """
        check_kind("A clue", text, str, "text, with “=” between the guess and its reply")
        guess, equals, reply = text.rpartition("=")
        if not equals:
            example = f"{self.write(0)}={write_reply(self.game, self.game.win)}"
            raise InputError(f"Write the clue {quoted(text)} as a guess and its reply: {example}.")
        return Clue(self.read(guess), read_reply(self.game, reply))

    def _is_initials(self, word: str) -> bool:
        if self.game.features == 1 or self._named(word):
            return False
        if len(word) == self.game.features:
            return True
        return not self._begun(word) and all(map(self._begun, word))

    def _begun(self, word: str) -> list[int]:
        """The colours whose names begin so."""
        return [i for i, n in enumerate(self.names) if n.casefold().startswith(word.casefold())]

    def _named(self, word: str) -> list[int]:
        """The colours with just this name; letter case counts only where it must."""
        same = [i for i, name in enumerate(self.names) if name.casefold() == word.casefold()]
        return [i for i in same if self.names[i] == word] or same

    def _colour(self, word: str) -> int:
        matches = self._named(word) or self._begun(word)
        if len(matches) == 1:
            return matches[0]
        if matches:
            choices = listed((self.names[i] for i in matches[:8]), "or")
            raise InputError(f"{quoted(word)} could be {choices}; type more of the name.")
        raise InputError(f"{quoted(word)} is not a colour here; use {listed(self.names, 'or')}.")


def _usual_names(colours: int) -> tuple[str, ...]:
    numbered = (f"c{number}" for number in range(len(COLOURS) + 1, colours + 1))
    return (*COLOURS, *numbered)[:colours]


def _as_names(what: str, given: object, in_order: bool = True) -> tuple[str, ...]:
    form = 'words, such as ["red", "blue"]'
    names = as_list(what, given, form, in_order)
    for name in names:
        check_kind(what, name, str, form)
    return tuple(map(str, names))


def words(text: str) -> list[str]:
    return [word for word in re.split(SEPARATORS, text) if word]


def write_reply(game: Game, reply: Reply) -> str:
    return ("" if game.feedback == "positions" else ",").join(map(str, reply))


def read_reply(game: Game, text: str) -> Reply:
    given = words(text)
    if game.feedback == "positions":
        given = list("".join(given))
    if not all(re.fullmatch(r"[0-9]{1,3}", word) for word in given):
        raise InputError(_misshapen(game, text))
    reply = tuple(map(int, given))
    check_reply(game, reply)
    return reply


def as_clues(game: Game, clues: object) -> list[Clue]:
    """Any (guess, reply) pairs, read once and checked."""
    pairs = as_pairs("The clues", clues, "(guess, reply) pairs, such as Notation(game).clue gives")
    return [Clue(game.as_code(guess), _as_reply(game, reply)) for guess, reply in pairs]


def _as_reply(game: Game, given: object) -> Reply:
    parts = as_list("A reply", given, f"a tuple of numbers, such as {game.win}")
    reply = tuple(as_whole("Each number of a reply", part, 0, game.features) for part in parts)
    check_reply(game, reply)
    return reply


def check_reply(game: Game, reply: Reply) -> None:
    """Refuse a reply that no guess can earn under these rules."""
    written, n = write_reply(game, reply), game.features
    most = 1 if game.feedback == "positions" else 999
    if len(reply) != len(game.win) or not all(part in range(most + 1) for part in reply):
        raise InputError(_misshapen(game, written))
    if sum(reply) > n:
        cause = f"there are only {n} features"
    elif game.feedback != "full":
        return
    elif reply == (n - 1, 1):
        cause = "with all the others right, the last colour has no wrong feature to be on"
    elif game.colours == 2 and reply[1] % 2:
        cause = "with two colours, misplaced ones come in pairs"
    else:
        return
    raise InputError(f"The clue {written} cannot happen: {cause}.")


def _misshapen(game: Game, text: str) -> str:
    shape = {
        "positions": f"{game.features} digits, 1 for each right feature and 0 for each wrong one",
        "exact": "one number, how many features are right",
        "full": "two numbers such as 2,1: features right, then colours on the wrong feature",
    }[game.feedback]
    return f"The clue {quoted(text)} should be {shape}."
