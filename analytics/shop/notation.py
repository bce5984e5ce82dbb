"""Codes and clues as people write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from analytics.errors import InputError, listed, quoted
from analytics.shop.rules import Clue, Code, Game, Reply

COLOURS = ("red", "purple", "yellow", "blue", "green", "orange", "white", "cyan")
SEPARATORS = r"[\s,;]+"


@dataclass(frozen=True)
class Notation:
    """Reads and writes a game's codes, in the usual colour names or the player's own."""

    game: Game
    names: Sequence[str] = ()

    def __post_init__(self) -> None:
        wanted = self.game.colours
        usual = (*COLOURS, *(f"c{number}" for number in range(len(COLOURS) + 1, wanted + 1)))
        names = tuple(words(self.names) if isinstance(self.names, str) else self.names)
        names = names or usual[:wanted]
        if len(names) != wanted:
            raise InputError(f"This game has {wanted} colours, but {len(names)} names were given.")
        for index, name in enumerate(names):
            if words(name) != [name] or "=" in name:
                raise InputError(f"The name {quoted(name)} may not hold a space, comma or “=”.")
            if name in names[:index]:
                raise InputError(f"Two colours are both called {quoted(name)}.")
        object.__setattr__(self, "names", names)

    def spell(self, code: Code) -> list[str]:
        self.game.check_code(code)
        return [self.names[digit] for digit in self.game.digits(code)]

    def write(self, code: Code) -> str:
        return " ".join(self.spell(code))

    def read(self, text: str) -> Code:
        """A code in any letter case, as names or their beginnings, or as initials run together."""
        given, features = words(text), self.game.features
        if len(given) == 1 and len(given[0]) == features > 1 and not self._named(given[0]):
            given = list(given[0])
        if len(given) != features:
            raise InputError(f"A code needs {features} colours; {quoted(text)} has {len(given)}.")
        return self.game.code([self._colour(word) for word in given])

    def clue(self, text: str) -> Clue:
        """A guess and its reply, such as `red red red red red=1,0`."""
        guess, equals, reply = text.rpartition("=")
        if not equals:
            example = f"{self.write(0)}={write_reply(self.game, self.game.win)}"
            raise InputError(f"Write the clue {quoted(text)} as a guess and its reply: {example}.")
        return Clue(self.read(guess), read_reply(self.game, reply))

    def _named(self, word: str) -> list[int]:
        """The colours with just this name; letter case counts only where it must."""
        same = [i for i, name in enumerate(self.names) if name.casefold() == word.casefold()]
        return [i for i in same if self.names[i] == word] or same

    def _colour(self, word: str) -> int:
        begun = [i for i, n in enumerate(self.names) if n.casefold().startswith(word.casefold())]
        matches = self._named(word) or begun
        if len(matches) == 1:
            return matches[0]
        if matches:
            choices = listed((self.names[i] for i in matches[:8]), "or")
            raise InputError(f"{quoted(word)} could be {choices}; type more of the name.")
        raise InputError(f"{quoted(word)} is not a colour here; use {listed(self.names, 'or')}.")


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
