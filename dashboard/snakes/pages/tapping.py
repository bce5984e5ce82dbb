"""A board whose squares are tapped or dragged between, and the bar that stays in view below it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from analytics.snakes.board import Board, Jump
from analytics.snakes.special import Special
from dashboard.snakes.figures import drawing
from dashboard.snakes.state.table import AtTable
from dashboard.state import keys, messages
from dashboard.state.actions import Action, Keys, Told
from dashboard.ui import html, page, words

SQUARES = "squares"  # The picture's name as a control.
CHOICES = "square-choices"
CHOICES_A_ROW = 5  # As in the stylesheet.
KINDS_OFFERED = ("miss", "miss2", "miss3", "again", "repeat", "hold")


def board(
    shown: Board,
    marked: int | None,
    tapped: Callable[..., AtTable | Told],
    joined: Callable[[Any, int, int], AtTable | Told],
) -> None:
    """`tapped` takes a `square`; `joined` takes the two ends of a mouse's drag."""
    squares = range(shown.lowest, shown.squares + 1)
    taps = {str(square): partial(tapped, square=square) for square in squares}

    def dragged(start: str, end: str) -> Action:
        return lambda state: joined(state, int(start), int(end))

    drawn = html.tag(
        "div",
        drawing.draw(shown, drawing.taps(shown, marked)),
        data_drags="",
        style=f"--shape:{shown.width / shown.rows:.3f}",
    )
    keys.picture(SQUARES, drawn, Keys(taps, _grid, dragged), has_message=False)


@contextmanager
def bar(hint: str) -> Iterator[None]:
    """What the last tap had to say, a hint for the next, and a row for buttons."""
    with st.container(key="board-bar", gap="xsmall"):
        with st.container():
            messages.show_by(SQUARES)
            messages.show_by(CHOICES)
        page.say(hint)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            yield


def next_tap(square: int, feature: Jump | Special | None) -> str:
    """The hint for a square that was tapped, and that has this on it."""
    if isinstance(feature, Jump):
        return f"Square {square} goes to {feature.end}. **Tap another end for it**, or choose:"
    if feature:
        return f"Square {square} says “{feature.says}”. **Tap where it goes instead**, or choose:"
    return f"From square {square}, **now tap where it goes** (also for “go back 3”), or choose:"


def choices(
    shown: Board,
    square: int,
    held: Jump | Special | None,
    with_feature: Callable[..., AtTable | Told],
    without: Callable[..., AtTable],
) -> None:
    """What a square can say. `with_feature` takes a `new` one; `without` the `feature` held."""
    kinds = (Special(square, kind) for kind in KINDS_OFFERED)
    features: dict[str, Jump | Special] = {words.capital(each.says): each for each in kinds}
    if square > shown.start:
        features["Back to start"] = Jump(square, shown.start)
    buttons = [
        keys.Button(label, None if new == held else partial(with_feature, new=new))
        for label, new in features.items()
    ]
    buttons.insert(CHOICES_A_ROW, keys.undo_button())  # Where it stands between taps.
    if held:
        buttons.append(keys.Button("Remove", partial(without, feature=held), "delete"))
    markup = html.tag("div", *map(keys.drawn, buttons), class_="buttons sayings")
    offered = {button.label: button.action for button in buttons if button.action}
    keys.picture(CHOICES, markup, Keys(offered), has_message=False)


def _grid(state: AtTable) -> object:
    board = state.table.layout
    return state.table.board, board.squares, board.width
