"""Codes and clues in a link: `rrppy-2-1.rybbg-0-3`."""

from collections.abc import Sequence

from analytics.errors import check_whole
from analytics.shop import Notation
from analytics.shop.notation import COLOURS, read_reply, write_reply
from analytics.shop.rules import Clue, Code, Game
from dashboard import links

MOST_CLUES = 30


def write_code(game: Game, code: Code) -> str:
    """Initials; or the code's number, in a game with more colours than have names."""
    if game.colours > len(COLOURS):
        return str(code)
    return "".join(COLOURS[colour][0] for colour in game.digits(code))


def read_code(game: Game, text: str) -> Code:
    if game.colours > len(COLOURS):
        return links.read_whole(text, 0, game.codes - 1)
    return Notation(game).read(text)


def write_clues(game: Game, clues: Sequence[Clue]) -> str:
    return ".".join(
        f"{write_code(game, guess)}-{write_reply(game, reply).replace(',', '-')}"
        for guess, reply in clues
    )


def read_clues(game: Game, text: str) -> tuple[Clue, ...]:
    parts = [part.partition("-") for part in text.split(".")] if text else []
    check_whole("The number of clues", len(parts), 0, MOST_CLUES)
    return tuple(
        Clue(read_code(game, guess), read_reply(game, reply.replace("-", ",")))
        for guess, _, reply in parts
    )
