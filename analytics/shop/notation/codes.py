"""The names of a game's colours, and its codes in those names."""

import re
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from analytics.checks import as_list, check_kind
from analytics.errors import InputError
from analytics.phrases import quoted
from analytics.shop.editions import PURBLE_SHOP, edition_of
from analytics.shop.notation.replies import sample_reply, say_reply, write_reply
from analytics.shop.notation.typed_codes import CodeReader, split_words
from analytics.shop.notation.typed_replies import read_reply
from analytics.shop.rules import Clue, Code, Game, Lock, check_game, score_colours

BOXED_COLOURS = ("red", "purple", "yellow", "blue", "green", "orange", "white", "cyan")
USUAL_COLOURS = (*BOXED_COLOURS, "magenta", "lime", "teal", "silver")  # No initial comes twice.


@dataclass(frozen=True)
class Notation:
    """Reads and writes a game's codes, in the usual colour names or the player's own.

    Args:
        game: The size and the feedback.
        names: A name for each colour, as a list or as text such as "a,b,c". If left out they are
            red, purple, yellow, blue, green, orange, white, cyan, magenta, lime, teal, silver, and
            then c13 on; or, for a lock and for ten colours with no repeats, the digits 0 to 9.

    Raises:
        InputError: If an argument is of the wrong kind, the names are too few or too many, or one
            is repeated or is not a single word.
    """

    game: Game
    names: Sequence[str] = ()

    def __post_init__(self) -> None:
        check_game(self.game)
        wanted = self.game.colours
        given = split_words(self.names) if isinstance(self.names, str) else self.names
        names = _as_names("The names", given, in_order=False) or _usual_names(self.game)
        if len(names) != wanted:
            raise InputError(
                f"This game has {wanted} colours, so give as many names, not {len(names)}."
            )
        for index, name in enumerate(names):
            if not name:
                raise InputError(f"Colour {index + 1} has an empty name.")
            if split_words(name) != [name] or "=" in name:
                raise InputError(f"The name {quoted(name)} may not hold a space, “,”, “;” or “=”.")
            if name in names[:index]:
                raise InputError(f"Two colours are both called {quoted(name)}.")
        object.__setattr__(self, "names", names)

    def __repr__(self) -> str:
        if self.game.colours > len(BOXED_COLOURS) and self.names == _usual_names(self.game):
            return f"Notation({self.game!r})"
        return f"Notation({self.game!r}, {' '.join(self.names)!r})"

    @property
    def in_digits(self) -> bool:
        """Whether codes are numbers, as in Bulls and Cows or a lock, written with no spaces."""
        return self.names == tuple(string.digits) and edition_of(self.game).has_digits

    def spell(self, code: Code) -> list[str]:
        """The name of each feature's colour. Raises InputError unless `code` is a code's number."""
        return [self.names[digit] for digit in self.game.digits(code)]

    def write(self, code: Code) -> str:
        """The names with spaces between, or digits with none.

        Raises InputError unless `code` is a code's number.
        """
        return ("" if self.in_digits else " ").join(self.spell(code))

    def read(self, text: str | Iterable[str]) -> Code:
        """The number of a code, given as text or as the list that `spell` makes.

        Colours are in any letter case, as names or their beginnings, or as initials run together.
        Unless a name begins with a digit, 1 to K name them in order.

        Raises InputError if they are too few or too many, one is unknown or could be two, or one
        is repeated where the rules forbid that.
        """
        if not isinstance(text, str):
            text = " ".join(_as_names("A code's colours", text))
        return self.game.code(self._reader().colours(text))

    def clue(self, text: str) -> Clue:
        """The (guess, reply) pair that `solve` takes, from text such as `red red red red red=1,0`.

        The reply may also be like `(2, 1)`, `BBW`, `2B1W`, `2A1B`, `++-` or `2 black 1 white`; and
        for a lock, in the riddle's words.

        Raises InputError if either part cannot be read, or no guess could get that reply.
        """
        check_kind("A clue", text, str, "text, with “=” between the guess and its reply")
        guess, equals, reply = with_equals(self, text).rpartition("=")
        if not equals:
            sample = f"{self._reader().sample()}={write_reply(self.game, sample_reply(self.game))}"
            raise InputError(f"Write the clue {quoted(text)} as a guess and its reply: {sample}.")
        after_digits = "".join(split_words(guess)).isdigit()
        return Clue(self.read(guess), read_reply(self.game, reply, after_digits))

    def _reader(self) -> CodeReader:
        is_usual = self.names == _usual_names(self.game)
        red_looks_pink = is_usual and edition_of(self.game) is PURBLE_SHOP
        return CodeReader(self.game, self.names, self.in_digits, red_looks_pink)


def with_equals(notation: Notation, text: str) -> str:
    """`rgyb 1 1` as `rgyb=1 1`: a whole guess, then a reply in numbers. Other text is left."""
    numbers = r"[\s,/-]+".join([r"\d+"] * (2 if notation.game.feedback == "full" else 1))
    found = re.fullmatch(rf"([^=]{{1,200}}?)[\s,;:]+(\(?{numbers}\)?)", text.strip())
    if not found:
        return text
    try:
        notation.read(found[1])
    except InputError:
        return text
    # In `1 2 3 4 1`, the last may be one too many.
    is_spaced_numbers = re.search(r"\d\W", found[1])
    return text if is_spaced_numbers else f"{found[1]}={found[2]}"


def how_repeats_count(game: Game, names: Sequence[str] = ()) -> str:
    """Two sentences, with an example, on how a colour that is repeated counts in a clue.

    Args:
        game: The rules. The text is empty unless they allow repeats and count misplaced colours.
        names: The player's own names for the colours, as for `Notation`.
    """
    if not game.repeats or game.feedback != "full" or game.features == 1:
        return ""
    notation = Notation(game, names)
    others = game.features - 1
    secret = [0] + [1] * others
    can_misplace_two = game.features > 2 and game.colours > 2
    guess = [2 if can_misplace_two else 0] + [0] * others
    said = say_reply(game, score_colours(game, guess, secret))
    reply = quoted(said, longest=80) if isinstance(game, Lock) else said
    return (
        f"A repeated {edition_of(game).symbol} counts only as often as the secret has it, and "
        "those in the right place count first. If the secret is "
        f"{notation.write(game.code(secret))}, the guess {notation.write(game.code(guess))} gets "
        f"{reply}, since the secret has just one "
        f"{notation.names[0]}."
    )


def _usual_names(game: Game) -> tuple[str, ...]:
    if edition_of(game).has_digits:
        return tuple(string.digits)
    numbered = (f"c{number}" for number in range(len(USUAL_COLOURS) + 1, game.colours + 1))
    return (*USUAL_COLOURS, *numbered)[: game.colours]


def _as_names(what: str, given: object, in_order: bool = True) -> tuple[str, ...]:
    form = 'words, such as ["red", "blue"]'
    names = as_list(what, given, form, in_order)
    for name in names:
        check_kind(what, name, str, form)
    return tuple(map(str, names))
