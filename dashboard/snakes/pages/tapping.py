"""A board whose squares are tapped or dragged between, and the bar that stays in view below it."""

from functools import partial

import streamlit as st

from analytics.snakes.board import Jump
from analytics.snakes.special import Special
from dashboard.snakes.figures import drawing
from dashboard.snakes.pages import chooser
from dashboard.snakes.state.editor import Editor
from dashboard.state import keys, messages
from dashboard.state.actions import Action, Keys
from dashboard.state.session import page_at
from dashboard.ui import html, page, words

SQUARES = "squares"  # The picture's name as a control.
CHOICES = "square-choices"
CHOICES_A_ROW = 5  # As in the stylesheet.
KINDS_OFFERED = ("miss", "miss2", "miss3", "again", "repeat", "hold")


def board(state: Editor) -> None:
    shown = state.board
    squares = shown.places
    taps = {str(square): partial(Editor.tapped, square=square) for square in squares}

    def dragged(start: str, end: str) -> Action:
        return lambda state: state.joined(int(start), int(end))

    drawn = html.tag(
        "div",
        drawing.draw(shown, drawing.taps(shown, state.jump_from)),
        data_drags="",
        style=f"--shape:{shown.width / shown.rows:.3f}",
    )
    keys.picture(SQUARES, drawn, Keys(taps, _grid, dragged), has_message=False)


def hint(state: Editor) -> str:
    square, feature = state.jump_from, state.held_feature
    if square is None:
        return (
            "Tap a **ladder’s foot** or a **snake’s head**, then its other end. "
            "Or tap a square that says something."
        )
    if isinstance(feature, Jump):
        return f"Square {square} goes to {feature.end}. **Tap another end for it**, or choose:"
    if feature:
        return f"Square {square} says “{feature.says}”. **Tap where it goes instead**, or choose:"
    return f"From square {square}, **now tap where it goes** (also for “go back 3”), or choose:"


def bar(state: Editor, hint: str) -> None:
    """What the last tap had to say, a hint for the next, and a row of buttons.

    Done is not offered between taps, or half a jump would wait for their return.
    """
    with st.container(key="board-bar", gap="xsmall"):
        with st.container():
            messages.show_by(SQUARES)
            messages.show_by(CHOICES)
        page.say(hint)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if state.jump_from:
                _choices(state, state.jump_from)
                return
            new_board = keys.Button("New board", chooser.new_board)
            keys.row("board-buttons", keys.undo_button(), new_board)
            st.page_link(page_at("snakes"), label="Done", icon=":material/check:")


def _choices(state: Editor, square: int) -> None:
    """What a square can say."""
    start, held = state.board.start, state.held_feature
    kinds = (Special(square, kind) for kind in KINDS_OFFERED)
    features: dict[str, Jump | Special] = {words.capital(each.says): each for each in kinds}
    if square > start:
        features["Back to start"] = Jump(square, start)
    buttons = [
        keys.Button(label, None if new == held else partial(Editor.with_feature, new=new))
        for label, new in features.items()
    ]
    buttons.insert(CHOICES_A_ROW, keys.undo_button())  # Where it stands between taps.
    if held:
        buttons.append(keys.Button("Remove", partial(Editor.without, feature=held), "delete"))
    markup = html.tag("div", *map(keys.drawn, buttons), class_="buttons sayings")
    offered = {button.label: button.action for button in buttons if button.action}
    keys.picture(CHOICES, markup, Keys(offered), has_message=False)


def _grid(state: Editor) -> object:
    board = state.table.layout
    return state.table.board, board.squares, board.width
