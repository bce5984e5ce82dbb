"""A strategy as a JSON file: the game's rules, and a `tree` of nodes with `guess` and `next`.

    {"features": 2, "colours": 2, "feedback": "full", "repeats": true,
     "tree": {"guess": [0, 1], "next": {
       "0,2": {"guess": [1, 0]},
       "1,0": {"guess": [0, 0], "next": {"0,0": {"guess": [1, 1]}}}}}}

`feedback` and `repeats` are as here if left out. A `guess` has a colour for each place, from 0.
`next` has the node that follows each reply but the win, written as `2,1`, `2` or `101`. Other keys
are ignored, such as `optimise`'s `total_guesses`, `lower_bound` and `proven`. The file may be
gzipped.
"""

import gzip
import io
import json
import zlib
from collections import Counter
from collections.abc import Mapping
from typing import Any

from analytics.errors import InputError, at, placed
from analytics.files.text import check_encoding, check_size, decode
from analytics.phrases import listed, quoted
from analytics.shop.notation import read_reply, write_reply
from analytics.shop.rules import FEEDBACKS, Code, Game, Reply, check_not_large, every_code
from analytics.shop.trees import ReplyPath, Tree

MOST_BYTES = 50_000_000  # Packed or unpacked. Super Mastermind takes about 1 MB.
MOST_GUESSES = 300  # In one game. Trying 181 colours one by one takes 181.
MOST_POSITIONS = 200_000  # With no wasted guess, a tree has under two for each of 32,768 codes.
OWN_KEYS = ("features", "colours", "feedback", "repeats", "tree")
GZIP = b"\x1f\x8b"  # The first bytes of a gzipped file.
CLUES_AT_EACH_END = 6  # That a message gives of a long way to a node.
FORM = 'A strategy file is a JSON object with "features", "colours" and "tree".'


def write(game: Game, tree: Tree, notes: Mapping[str, object] | None = None) -> str:
    """The file's text. Equal arguments give equal text, in whatever order the tree was made.

    Args:
        game: The rules.
        tree: The replies so far -> the code to guess.
        notes: More keys for the top level, with values that JSON can hold.

    Raises:
        InputError: If a note has the name of one of the file's own keys.
    """
    for key in notes or {}:
        if key in OWN_KEYS:
            raise InputError(f"A note may not be called {quoted(key)}; the file uses that key.")
    colours = every_code(game)
    nodes: dict[ReplyPath, dict[str, Any]] = {}
    for path in sorted(tree):  # A node comes before its branches.
        nodes[path] = {"guess": colours[tree[path]]}
        if path:
            branches = nodes[path[:-1]].setdefault("next", {})
            branches[write_reply(game, path[-1])] = nodes[path]
    content = {
        "features": game.features,
        "colours": game.colours,
        "feedback": game.feedback,
        "repeats": game.repeats,
        **dict(sorted((notes or {}).items())),
        "tree": nodes[()],
    }
    return json.dumps(content, separators=(",", ":"), allow_nan=False) + "\n"


def read(data: str | bytes, encoding: str = "") -> tuple[Game, Tree]:
    """The game and the tree in a file. Whether the tree wins is for `strategy_check` to say.

    Args:
        data: The file's text, or its bytes, which may be gzipped.
        encoding: That of bytes which are not Unicode; else it is detected.

    Raises:
        InputError: If the file is too large or is not a strategy. The message names the place.
    """
    game, tree, _ = read_with_notes(data, encoding)
    return game, tree


def read_with_notes(data: str | bytes, encoding: str = "") -> tuple[Game, Tree, dict[str, Any]]:
    """As `read`, with the other keys of the top level. They are the writer's word, unchecked."""
    check_size(len(data), MOST_BYTES)
    content = _parsed(data if isinstance(data, str) else _text(data, encoding))
    if not isinstance(content, dict):
        raise InputError(f"The file holds {_shown(content)}. {FORM}")
    _check_no_key_twice(content)
    for key in ("features", "colours", "tree"):
        if key not in content:
            raise InputError(f'The file has no "{key}". {FORM}')
    game = _game(content)
    notes = {key: value for key, value in content.items() if key not in OWN_KEYS}
    return game, _TreeReader(game).tree(content["tree"]), notes


def _text(data: bytes, encoding: str) -> str:
    check_encoding(encoding)
    if data.startswith(GZIP):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError("The gzipped file is damaged or cut short; pack it again.") from None
        check_size(len(data), MOST_BYTES, " when unpacked")
    try:
        return decode(data, encoding)
    except InputError:  # Its advice is for tables.
        raise InputError(f"The file is neither text nor gzipped text. {FORM}") from None


def _parsed(text: str) -> object:
    if not text.strip():
        raise InputError(f"The file is empty. {FORM}")
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno:,}, column {error.colno:,}"
        cause = error.msg.removesuffix(" at").lower()
        there = text[error.pos : error.pos + 20]
        found = quoted(there) if there.strip() else "the end"
        raise InputError(f"{place}: this is not JSON ({cause}, at {found}).") from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise InputError("The file has a number with thousands of digits.") from None


class _WithKeyTwice(dict[str, object]):
    """An object in which JSON's reader would let a later value hide an earlier one."""

    key: str


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    made = dict(pairs)
    if len(made) == len(pairs):
        return made
    marked = _WithKeyTwice(made)
    [(marked.key, _)] = Counter(key for key, _ in pairs).most_common(1)
    return marked


def _check_no_key_twice(content: dict[str, object]) -> None:
    if isinstance(content, _WithKeyTwice):
        raise InputError(f"The key {quoted(content.key)} is there twice; keep one.")


def _game(content: dict[str, Any]) -> Game:
    for key in ("features", "colours"):
        if type(content[key]) not in (int, float):
            raise InputError(f'The file’s "{key}" must be a number, not {_shown(content[key])}.')
    feedback = content.get("feedback", "full")
    if feedback not in FEEDBACKS:
        choices = listed(FEEDBACKS, "or")
        raise InputError(f'The file’s "feedback" must be {choices}, not {_shown(feedback)}.')
    repeats = content.get("repeats", True)
    if not isinstance(repeats, bool):
        raise InputError(f'The file’s "repeats" must be true or false, not {_shown(repeats)}.')
    with at("The file’s size of game"):
        game = Game(content["features"], content["colours"], feedback, repeats)
        check_not_large(game)
    return game


class _TreeReader:
    """Turns one game's nested nodes into a tree."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._numbers = {colours: code for code, colours in enumerate(every_code(game))}
        self._replies: dict[str, Reply] = {}

    def tree(self, root: object) -> Tree:
        tree: Tree = {}
        waiting: list[tuple[ReplyPath, Any]] = [((), root)]
        while waiting:
            path, node = waiting.pop()
            if len(path) >= MOST_GUESSES:
                raise _too_deep()
            if len(tree) >= MOST_POSITIONS:
                raise InputError(f"The tree has more than the limit of {MOST_POSITIONS:,} guesses.")
            try:
                tree[path] = self._guess(node)
                branches = self._branches(node.get("next"))
            except InputError as error:
                raise InputError(placed(self._place(path), str(error))) from None
            waiting.extend(((*path, reply), branches[reply]) for reply in reversed(branches))
        return tree

    def _guess(self, node: object) -> Code:
        if not isinstance(node, dict) or "guess" not in node:
            raise InputError(f'A node must be an object with a "guess", not {_shown(node)}.')
        _check_no_key_twice(node)
        game = self._game
        guess = node["guess"]
        if not isinstance(guess, list) or len(guess) != game.features:
            raise InputError(
                f'The "guess" must be a list with a number for each place, {game.features} in all, '
                f"not {_shown(guess)}."
            )
        for colour in guess:
            if type(colour) not in (int, float) or colour not in range(game.colours):
                raise InputError(
                    f"The guess {_shown(guess)} has the colour {_shown(colour)}; colours are the "
                    f"numbers from 0 to {game.colours - 1}."
                )
        code = self._numbers.get(tuple(guess))
        if code is None:
            raise InputError(
                f'The guess {_shown(guess)} has a colour twice, but "repeats" is false.'
            )
        return code

    def _branches(self, given: object) -> dict[Reply, object]:
        if given is None:
            return {}
        if not isinstance(given, dict):
            raise InputError(f'The "next" must be an object of clues, not {_shown(given)}.')
        _check_no_key_twice(given)
        branches: dict[Reply, object] = {}
        for key, node in given.items():
            if key not in self._replies:
                self._replies[key] = read_reply(self._game, key)
            reply = self._replies[key]
            if reply == self._game.win:
                raise InputError(f"The clue {quoted(key)} is the win, which has no branch.")
            if reply in branches:
                raise InputError(f"The clue {quoted(key)} is there twice; keep one.")
            branches[reply] = node
        return branches

    def _place(self, path: ReplyPath) -> str:
        if not path:
            return "At the first guess"
        clues = [write_reply(self._game, reply) for reply in path]
        if len(clues) > 2 * CLUES_AT_EACH_END:
            clues[CLUES_AT_EACH_END:-CLUES_AT_EACH_END] = ["…"]
        return f"At guess {len(path) + 1}, after {' then '.join(clues)}"


def _too_deep() -> InputError:
    return InputError(f"The file is nested too deeply; the limit is {MOST_GUESSES} guesses a game.")


def _shown(value: object) -> str:
    """A value as the file has it, cut short. JSON brings its own quotation marks."""
    try:
        written = json.dumps(value, ensure_ascii=False)
    except RecursionError:
        return "something nested too deeply"
    return quoted(written, longest=60).removeprefix("“").removesuffix("”")
