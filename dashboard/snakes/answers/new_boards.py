"""The actions that bring a whole new board: from a file, from typed text, or from the designer."""

from dataclasses import replace

from analytics.checks import check_whole
from analytics.errors import InputError
from analytics.phrases import abridged
from analytics.snakes import Board, Game, board_files
from analytics.snakes.board_files.draft import Draft
from analytics.snakes.board_files.saved_rules import SavedRules
from analytics.snakes.designer import Design, Designer
from analytics.snakes.designer import wish as wished
from analytics.snakes.exact import QUICK
from analytics.snakes.outlook import Outlook
from dashboard.server import pool
from dashboard.snakes.answers import board_words, sentences
from dashboard.snakes.answers.deadline import Deadline
from dashboard.snakes.state.editor import Editor, Wish
from dashboard.snakes.state.table import (
    LARGEST_BOARD,
    MOST_DICE,
    MOST_FACES,
    SLOWEST_PACE,
    THIS,
    AtTable,
    Table,
)
from dashboard.state.actions import Made
from dashboard.ui import words

LARGEST_FILE = 1_000_000
LONGEST_TEXT = 200_000  # Ample for a page's board, and soon parsed.
LAST_BOX, FIRST_BOX = "Last square", "Starting square"
ONLY_BOX = "Only the board, without its rules"


def loaded(
    state: AtTable,
    typed: str,
    file: bytes | None,
    last: int | None,
    first: int | None,
    only_board: bool = False,
) -> Made:
    """The board in the file or in the text, with the rules and players that were saved with it.

    `last` and `first` are its last and starting squares, for a board that does not say.
    """
    try:
        draft = _draft(typed, file)
        board = _board(draft, last, first)
    except InputError as error:
        raise InputError(f"Not loaded. {error}") from None
    table = state.table.for_another(board)
    try:
        table = table if only_board else _with_saved(table, draft.saved_rules())
    except InputError as error:
        raise InputError(f"Not loaded. {error} Or tick “{ONLY_BOX}”.") from None
    said = ["Loaded.", *abridged(draft.notes), board_words.understood(board), _how_played(table)]
    return Made(state.at(table), "Loaded board", " ".join(said), bool(draft.notes))


def _draft(typed: str, file: bytes | None) -> Draft:
    if file is not None and typed.strip():
        raise InputError("There is both a file and typed text; remove one.")
    data = typed.encode(errors="replace") if file is None else file
    return pool.run(board_files.parse, data, LARGEST_FILE, LONGEST_TEXT)


def _board(draft: Draft, last: int | None, first: int | None) -> Board:
    """A box may hold a number left from another board, so it never overrules this one."""
    boxes = (LAST_BOX, "squares", last, 2), (FIRST_BOX, "start", first, 0)
    for box, setting, square, least in boxes:
        if square is None:
            continue
        check_whole(f"“{box}”", square, least, LARGEST_BOARD)
        if (own := draft.settings.get(setting, square)) != square:
            raise InputError(
                f"The board says that its {box.lower()} is {own}, but “{box}” holds {square}; "
                "empty that box."
            )
    if last is None and "squares" not in draft.settings:
        raise InputError(f"This does not say which square is the last; fill in “{LAST_BOX}”.")
    board = draft.board(squares=last, start=first)
    if board.squares > LARGEST_BOARD:
        raise InputError(f"The pages take boards of up to {LARGEST_BOARD} squares.")
    return board


def _with_saved(table: Table, saved: SavedRules) -> Table:
    """Raises InputError for what only the command line can play."""
    if saved.rules:
        check_whole("On this page, the number of faces", saved.rules.die, 2, MOST_FACES)
        check_whole("On this page, the number of dice", saved.rules.dice, 1, MOST_DICE)
        table = table.with_rules(saved.rules)
    if saved.pace:
        whole_seconds = max(1, round(saved.pace))
        check_whole("On this page, the seconds a turn", whole_seconds, 1, SLOWEST_PACE)
        table = replace(table, pace=whole_seconds)
    return replace(table, players=saved.players or table.players)


def _how_played(table: Table) -> str:
    players = words.counted(table.players, "player")
    pace = words.counted(table.pace, "second")
    rules = " ".join(board_words.house_rules(table.rules))
    return f"It is for {players}, at {pace} a turn. {rules}"


def designed(state: Editor) -> Made:
    """A new board, for the rules, the players and the pace of this one."""
    table = state.table
    game = Game(_without_jumps(state.board, state.wished_squares), table.rules, table.players)
    found = pool.run(_design, game, state.wish, table.pace)
    verdict = (
        "Here is one" if found.met else "No board of just that length was found. The nearest is one"
    )
    report = words.sentences(
        f"{verdict} {_how_long(found.outlook, state.wish, table.pace)}.",
        sentences.no_winner(found.outlook),
    )
    new = replace(table.with_layout(found.board), base=THIS, mine=None)
    return Made(state.at(new), "Designed board", report, is_warning=not found.met)


def _without_jumps(old: Board, squares: int) -> Board:
    width = old.width if squares == old.squares else 0
    try:
        return replace(old, squares=squares, jumps=(), width=width, start=min(old.start, 1))
    except InputError as error:
        raise InputError(
            f"A design keeps this board’s special squares and first throws. {error} Ask for more "
            "squares, or begin from another board."
        ) from None


def _how_long(outlook: Outlook, wish: Wish, pace: int) -> str:
    """In the terms of the wish."""
    if wish.unit == "within":
        return f"on which {Deadline(wish.length, pace).against_nine_in_ten(outlook)}"
    mean = outlook.minutes(pace) if wish.unit == "minutes" else outlook.length.mean
    return (
        f"that lasts {words.amount(mean)} {wish.unit} on average; 99 games in 100 end within "
        f"{words.counted(outlook.length.quantile(0.99), 'round')}"
    )


def _design(blank: Game, wish: Wish, pace: int) -> Design:
    length = {wish.unit: wish.length}
    miss = wished(length.get("rounds"), length.get("minutes"), length.get("within"), pace)
    return Designer(blank, wish.snakes, wish.ladders, wish.seed, QUICK).find(miss)
