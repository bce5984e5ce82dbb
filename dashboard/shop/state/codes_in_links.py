"""Codes and clues in a link: `rrppy-2-1.rybbg-0-3`."""

from collections.abc import Sequence

from analytics.checks import check_whole
from analytics.shop.notation import read_reply, write_reply
from analytics.shop.rules import Clue, Code, Game, Reply
from analytics.shop.trees import ReplyPath
from dashboard.shop.state.colours import BOX_COLOURS, MOST_IN_A_BOX, Box
from dashboard.shop.state.kit import Kit
from dashboard.state import params
from dashboard.state.params import Param

MOST_CLUES = 30


def _letters(kit: Kit) -> list[str]:
    """One for each colour or digit; or none, in a game with more colours than a box."""
    if kit.has_digits:
        return list(kit.names)
    if kit.game.colours > MOST_IN_A_BOX:
        return []
    return [BOX_COLOURS[name] for name in kit.names]


def write_code(kit: Kit, code: Code) -> str:
    """Letters, or else the code's number."""
    letters = _letters(kit)
    return "".join(letters[colour] for colour in kit.game.digits(code)) if letters else str(code)


def read_code(kit: Kit, text: str) -> Code:
    """Letters come first, so that `b` is blue even beside black. A person may write names too."""
    game = kit.game
    letters = _letters(kit)
    if not letters:
        return params.read_whole(text, 0, game.codes - 1)
    if len(text) == game.features and all(letter in letters for letter in text):
        return game.code([letters.index(letter) for letter in text])
    return kit.notation.read(text)


def write_clues(game: Game, clues: Sequence[Clue], box: Box = ()) -> str:
    kit = Kit(game, box=box)
    return ".".join(f"{write_code(kit, guess)}-{_written(game, reply)}" for guess, reply in clues)


def _written(game: Game, reply: Reply) -> str:
    return write_reply(game, reply).replace(",", "-")


def _read_clue(kit: Kit, text: str) -> Clue:
    guess, _, reply = text.partition("-")
    return Clue(read_code(kit, guess), _read_reply(kit.game, reply))


def _read_reply(game: Game, text: str) -> Reply:
    return read_reply(game, text.replace("-", ","))


def _parts(text: str, what: str) -> list[str]:
    parts = text.split(".") if text else []
    check_whole(f"The number of {what}", len(parts), 0, MOST_CLUES)
    return parts


def _read_path(game: Game, text: str) -> ReplyPath:
    return tuple(_read_reply(game, part) for part in _parts(text, "clues"))


# Each is for a field of a state that has a `kit`, with its `game` and `box`.
CODE = Param(
    lambda state, text: read_code(state.kit, text) if text else None,
    lambda state, code: write_code(state.kit, code),
)
CODES = Param(
    lambda state, text: tuple(read_code(state.kit, part) for part in _parts(text, "guesses")),
    lambda state, codes: ".".join(write_code(state.kit, code) for code in codes),
)
CLUES = Param(
    lambda state, text: tuple(_read_clue(state.kit, part) for part in _parts(text, "clues")),
    lambda state, clues: write_clues(state.game, clues, state.box),
)
REPLIES = Param(
    lambda state, text: _read_path(state.game, text),
    lambda state, path: ".".join(_written(state.game, reply) for reply in path),
)
