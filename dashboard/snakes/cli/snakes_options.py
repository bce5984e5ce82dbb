"""The options that describe a game of snakes and ladders, and the game that they make."""

import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from analytics import InputError
from dashboard import terminal

if TYPE_CHECKING:
    from analytics.snakes import Board, Game
    from analytics.snakes.board_files.draft import Draft
    from analytics.snakes.special import Special

FINISH_CHOICES = "overshoot|exact|bounce"
BOARD_OPTIONS = ("squares", "start", "finish")  # The options that belong to the board.
NO_RULES = "This board has no saved rules or players, so --saved-rules changes nothing."

from_option = click.option(
    "--from", "standing", metavar="37,45", help="Squares now, next to move first."
)
special_option = click.option(
    "--special",
    metavar='"9:miss 26:again"',
    multiple=True,
    callback=lambda _context, _option, texts: " ".join(texts) if texts else None,
    help="Special squares: miss, miss2 to miss9, again, repeat or hold.",
)
board_options = terminal.options(
    click.argument("board", required=False),
    click.option("--jumps", metavar='"2>15 19>4"', help="A board given inline; needs --squares."),
    special_option,
    click.option("--squares", type=int, help="The last square, if the board does not say."),
    click.option("--start", type=int, help="Where tokens begin; 0 is off the board."),
    click.option("--finish", metavar=FINISH_CHOICES, help="Default: the board's own."),
    click.option(
        "--saved-rules/--no-saved-rules",
        default=None,
        help="Use the file's rules and players, as is the default; or only its board.",
    ),
    terminal.encoding,
)
rule_options = terminal.options(
    click.option("--players", type=int, help="[default: 2]"),
    click.option("--die", type=int, default=6, help="Faces on a die."),
    click.option("--dice", type=int, help="Dice added together. Default: 1; for goose, 2."),
    click.option("--roll-again", is_flag=True, help="A six (the highest roll) rolls again."),
    click.option(
        "--three-sixes",
        metavar="play|void|cancel|restart",
        default="play",
        help="What a turn's third six does.",
    ),
    click.option("--six-to-start", is_flag=True, help="A token waits for a six."),
    click.option("--knock-off", is_flag=True, help="Ending on a token sends it to the start."),
    click.option("--chain", is_flag=True, help="A jump that ends on another takes that too."),
    click.option("--pace", type=float, default=10, help="Seconds a turn."),
    terminal.common,
)


class Described(NamedTuple):
    """`squares` are where the tokens stand, if the game is under way."""

    game: "Game"
    pace: float
    squares: list[int] | None


def setup(
    board: str | None,
    jumps: str | None,
    special: str | None,
    saved_rules: bool | None,
    standing: str | None = None,
    **options: Any,
) -> Described:
    from analytics.snakes.outlook import as_pace

    as_pace(options["pace"])
    squares = None if standing is None else _squares(standing)
    layout = {name: value for name in BOARD_OPTIONS if (value := options.pop(name)) is not None}
    made, draft = _board(board, jumps, layout)
    made = _with_special(made, special)
    if squares is not None and options["players"] is None:
        options["players"] = _one_for_each(squares)
    if saved_rules is not False:
        options |= _saved_options(draft, options)
    if saved_rules and not draft.saved:
        terminal.notice(NO_RULES)
    for note in draft.notes:
        terminal.notice(note)
    pace = options.pop("pace")
    played = game(made, **options)
    if made.first_throws and not played.throws.first:
        terminal.notice("The board's first throws were left out: they need two dice of six faces.")
    if squares is not None:
        _tell_who_waits(played, squares)
    return Described(played, pace, squares)


def game(board: "Board", players: int | None, dice: int | None, **rules: Any) -> "Game":
    from analytics.snakes import Game, Rules
    from analytics.snakes.rules import own_rules

    dice = own_rules(board).dice if dice is None else dice
    return Game(board, Rules(dice=dice, **rules), 2 if players is None else players)


def special_squares(text: str | None) -> tuple["Special", ...]:
    """The squares that --special names. There are none if it was not typed, or is `none`."""
    from analytics.errors import at
    from analytics.files.values import whole_number
    from analytics.phrases import quoted
    from analytics.snakes.special import KINDS_LISTED, as_special

    if text is None or _says_none(text):
        return ()
    pairs = []
    with at("--special"):
        for item in re.sub(r"\s*:\s*", ":", text.lower()).replace(",", " ").split():
            square, colon, kind = item.partition(":")
            if not colon:
                raise InputError(
                    f"{quoted(item)} is not a square and its kind, such as 9:miss. The kinds are "
                    f"{KINDS_LISTED}."
                )
            pairs.append((whole_number(square), kind))
        return as_special(pairs)


def _with_special(board: "Board", text: str | None) -> "Board":
    """--special adds to the board's special squares, and wins where both name a square."""
    if text is not None and text.strip().lower() == "none":
        return replace(board, special=())
    typed = special_squares(text)
    overruled = []
    for special in typed:
        if (own := board.special_on(special.square)) and own != special:
            terminal.notice(f"--special put {special} in place of the board's “{own.says}”.")
            overruled.append(own)
    kept = board.without(*overruled)
    return replace(kept, special=(*kept.special, *typed))


def _tell_who_waits(game: "Game", squares: list[int]) -> None:
    """--from cannot say how long a token has stood on a square that stops it."""
    for square, state in zip(squares, game.states(squares), strict=True):
        special = game.board.special_on(square)
        if special is None or square == game.board.start:
            continue
        if special.missed:
            terminal.notice(f"A token on {square} counts as having just landed: {special.says}.")
        elif game.space.is_held(state):
            terminal.notice(f"A token on {square} counts as having just landed, so it is held.")
        elif special.kind == "hold":
            terminal.notice(f"A token on {square} is freed by one that comes later in --from.")


def _says_none(text: str) -> bool:
    return text.strip().lower() in ("", "none")


def _squares(standing: str) -> list[int]:
    from analytics.errors import at
    from analytics.files.values import whole_number

    with at("--from"):
        return [whole_number(square) for square in standing.replace(",", " ").split()]


def _one_for_each(squares: list[int]) -> int:
    from analytics.checks import as_whole
    from analytics.snakes.rules import MOST_PLAYERS

    return as_whole("The number of squares in --from", len(squares), 1, MOST_PLAYERS)


def _saved_options(draft: "Draft", options: dict[str, Any]) -> dict[str, Any]:
    """What the file says. An option that was typed wins over it, with a notice."""
    try:
        saved = draft.saved_rules()
    except InputError as error:
        raise InputError(f"{error} With --no-saved-rules, only the board is read.") from None
    values = asdict(saved.rules) if saved.rules else {}
    values |= {"players": saved.players, "pace": saved.pace}
    context = click.get_current_context()
    used = {}
    for name, value in values.items():
        is_typed = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        is_from_the_squares = name == "players" and options[name] is not None
        if value is not None and not (is_typed or is_from_the_squares):
            used[name] = value
        elif value not in (None, options[name]):
            option = name.replace("_", "-") if is_typed else "from"
            terminal.notice(f"--{option} was used in place of the saved value.")
    return used


def _board(name: str | None, jumps: str | None, layout: dict[str, Any]) -> tuple["Board", "Draft"]:
    """The board, and all that its file says."""
    from analytics.snakes import BOARDS
    from analytics.snakes.board_files.draft import Draft

    if name and jumps is not None:
        raise InputError("Give either a BOARD or --jumps, not both.")
    name = name or "family"
    if jumps is None and name in BOARDS:
        return replace(BOARDS[name], **layout), Draft()
    draft = _from_file(name) if jumps is None else _from_text(jumps)
    return draft.board(**layout), draft


def _from_text(jumps: str) -> "Draft":
    from analytics.snakes import board_files
    from analytics.snakes.board_files.draft import Draft

    if _says_none(jumps):
        return Draft()
    return board_files.parse(jumps.encode(errors="replace"))


def _from_file(name: str) -> "Draft":
    from analytics.files.text import load
    from analytics.phrases import listed
    from analytics.snakes import BOARDS, board_files

    if not Path(name).exists():
        raise InputError(
            f"There is no board or file called {name}; the boards are {listed(BOARDS)}."
        )
    with terminal.working("Reading the board"):
        return board_files.parse(load(name), encoding=terminal.stated_habits().encoding)
