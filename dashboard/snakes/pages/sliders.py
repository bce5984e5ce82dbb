"""Editing the board with sliders: the ends of one jump, and the board's size and shape."""

from functools import partial

from analytics.snakes.board import Jump
from dashboard.snakes.state.editor import Editor
from dashboard.snakes.state.table import LARGEST_BOARD
from dashboard.state import controls, keys

MOST_WIDTH = 20


def jumps(state: Editor) -> None:
    buttons = [keys.Button("Add a ladder", Editor.with_a_ladder, "add")]
    if jump := state.chosen_jump:
        _one_jump(state, jump)
        remove = partial(Editor.without, feature=jump)
        buttons.append(keys.Button("Remove this one", remove, "delete"))
    keys.row("jump-buttons", *buttons, rests_on=lambda state: state.chosen_jump)


def _one_jump(state: Editor, jump: Jump) -> None:
    board = state.board
    labels = {each.start: str(each).capitalize() for each in board.jumps}
    controls.menu("Snake or ladder to move", labels, jump.start, Editor.picking)
    ends = board.lowest, board.squares
    controls.slider("It starts on", *ends, jump.start, lambda s, n: s.with_end_moved("start", n))
    controls.slider("It ends on", *ends, jump.end, lambda s, n: s.with_end_moved("end", n))


def shape(state: Editor) -> None:
    board = state.board
    controls.slider("Squares on the board", 2, LARGEST_BOARD, board.squares, Editor.with_squares)
    widest = max(MOST_WIDTH, board.width)
    controls.slider("Squares in a row", 1, widest, board.width, Editor.with_width)
    starts = {0: "Off the board"} | {n: f"On square {n}" for n in (1, board.start) if n}
    controls.segments("Tokens start", starts, board.start, Editor.with_start)
    if board.first_throws:
        without = keys.Button("Remove the first throws", Editor.without_first_throws, "delete")
        keys.row("first-throws", without)
