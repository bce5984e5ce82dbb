"""/snakes-board: what if I change the board?"""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from analytics import InputError
from analytics.snakes.board import BOARDS, Jump
from dashboard import words
from dashboard.snakes import answers, choices, drawing, sentences
from dashboard.snakes.charts import length_chart
from dashboard.ui import charts, controls, page
from dashboard.ui.picture import picture


def show() -> None:
    choices.follow()
    page.question("What if I change the board?")
    left, right = st.columns(2, gap="large")
    with left:
        picture(drawing.draw(choices.board()), "drawing")
    with right:
        choices.players_control()
        choices.board_controls()
        _sliders()
    game = choices.game()
    now = answers.outlook(game)
    before = answers.outlook(replace(game, board=BOARDS[choices.BOARD.get()]))
    page.answer(
        f"A {words.players(game.players)} game on {choices.board_name()} takes "
        f"**{words.amount(now.length.mean)} rounds** on average.",
        f"The starting board takes {words.amount(before.length.mean)}. {sentences.spread(now)}",
        now.method.capitalize(),
    )
    chart = length_chart({"This board": now.length, "Starting board": before.length})
    charts.show(chart, f"The chance of each game length. {sentences.spread(now)}", "lengths")


def _sliders() -> None:
    board = choices.board()
    size = controls.tied("squares", board.squares, lambda squares: _change(squares=squares))
    st.slider("Squares", 2, choices.MOST_SQUARES, **size)
    labels = {jump: str(jump).capitalize() for jump in board.jumps}
    chosen = st.session_state.get("chosen")
    jump = chosen if chosen in labels else next(iter(labels), None)
    if jump:
        choose = partial(st.session_state.__setitem__, "chosen")
        controls.menu("Snake or ladder", labels, **controls.tied("jump", jump, choose))
        for end, label in (("start", "From square"), ("end", "To square")):
            tie = controls.tied(f"jump-{end}", getattr(jump, end), partial(_move, jump, end))
            st.slider(label, 0, board.squares, **tie)
    if refusal := st.session_state.pop("refusal", None):
        st.warning(page.plain(refusal))


def _move(jump: Jump, end: str, square: int) -> None:
    moved = jump._replace(**{end: square})
    if _change(jumps=(*(j for j in choices.board().jumps if j != jump), moved)):
        st.session_state["chosen"] = moved


def _change(**changes: Any) -> bool:
    try:
        choices.set_board(replace(choices.board(), **changes))
    except InputError as error:
        st.session_state["refusal"] = f"{error} The board is as it was."
        return False
    return True
