"""Codes and clues in a link: `rrppy-2-1.rybbg-0-3`."""

from collections.abc import Sequence

from analytics.checks import check_whole
from analytics.shop import Notation
from analytics.shop.notation import COLOURS, read_reply, write_reply
from analytics.shop.rules import Clue, Code, Game, Reply
from analytics.shop.trees import Path
from dashboard.state import params
from dashboard.state.params import Param

MOST_CLUES = 30


def write_code(game: Game, code: Code) -> str:
    """Initials; or the code's number, in a game with more colours than have names."""
    if game.colours > len(COLOURS):
        return str(code)
    return "".join(COLOURS[colour][0] for colour in game.digits(code))


def read_code(game: Game, text: str) -> Code:
    if game.colours > len(COLOURS):
        return params.read_whole(text, 0, game.codes - 1)
    return Notation(game).read(text)


def write_clues(game: Game, clues: Sequence[Clue]) -> str:
    return ".".join(f"{write_code(game, guess)}-{_written(game, reply)}" for guess, reply in clues)


def _written(game: Game, reply: Reply) -> str:
    return write_reply(game, reply).replace(",", "-")


def _read_clue(game: Game, text: str) -> Clue:
    guess, _, reply = text.partition("-")
    return Clue(read_code(game, guess), _read_reply(game, reply))


def _read_reply(game: Game, text: str) -> Reply:
    return read_reply(game, text.replace("-", ","))


def _parts(text: str, what: str) -> list[str]:
    parts = text.split(".") if text else []
    check_whole(f"The number of {what}", len(parts), 0, MOST_CLUES)
    return parts


def _read_path(game: Game, text: str) -> Path:
    return tuple(_read_reply(game, part) for part in _parts(text, "clues"))


# Each is for a field of a state that has a `game`.
CODE = Param(
    lambda state, text: read_code(state.game, text) if text else None,
    lambda state, code: write_code(state.game, code),
)
CODES = Param(
    lambda state, text: tuple(read_code(state.game, part) for part in _parts(text, "guesses")),
    lambda state, codes: ".".join(write_code(state.game, code) for code in codes),
)
CLUES = Param(
    lambda state, text: tuple(_read_clue(state.game, part) for part in _parts(text, "clues")),
    lambda state, clues: write_clues(state.game, clues),
)
REPLIES = Param(
    lambda state, text: _read_path(state.game, text),
    lambda state, path: ".".join(_written(state.game, reply) for reply in path),
)
