"""/snakes-board: what if I change the board?"""

from dataclasses import replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from analytics import InputError
from analytics.snakes.board import Board
from analytics.snakes.board_files import write_board
from analytics.snakes.outlook import Outlook
from analytics.snakes.rules import Game
from dashboard import links, words
from dashboard.snakes import (
    answers,
    choices,
    drawing,
    edit_tools,
    editing,
    insight_tools,
    sentences,
    source_tools,
)
from dashboard.snakes.charts import length_chart
from dashboard.snakes.printable import printable
from dashboard.ui import charts, controls, html, page
from dashboard.ui.picture import picture

TOOLS = {
    "sliders": "Sliders",
    "table": "Table",
    "worth": "Worth",
    "load": "Load",
    "design": "Design",
}
TOOL = links.choice("tool", "sliders", TOOLS)


def show() -> None:
    choices.follow(choices.BASE, TOOL, edit_tools.CHOSEN, insight_tools.VIEW, insight_tools.AFTER)
    starting = editing.starting_board()
    page.question("What if I change the board?")
    left, right = st.columns(2, gap="large")
    figures = right.container()
    with page.errors_shown(), figures:  # Even a board that never ends stays on view, to be mended.
        game = choices.game()
        _figures(game, answers.outlook(game), starting)
    with right:
        choices.players_control()
        choices.rule_controls()
        controls.segments("Edit, weigh, load or design", TOOLS, **controls.linked(TOOL))
        with st.container(border=True), page.errors_shown(here=True):
            _tool()
            _messages(not st.session_state.pop("tapped", False))
            if TOOL.get() == "design":
                _downloads(st.container(horizontal=True), "designed")
        choices.board_control()
    with left, page.errors_shown(here=True):
        _board()


def _messages(shown: bool) -> None:
    """A refusal shows by the control that caused it: the tools, or else the board."""
    with st.container():
        if shown and (refusal := editing.refusal()):
            st.warning(page.plain(refusal))
        if report := st.session_state.pop("report", None):
            st.success(page.plain(report))


def _tool() -> None:
    {
        "sliders": edit_tools.sliders,
        "table": edit_tools.table,
        "worth": lambda: insight_tools.worths(choices.game()),
        "load": source_tools.loader,
        "design": source_tools.designer,
    }[TOOL.get()]()


def _board() -> None:
    board, view = choices.board(), insight_tools.VIEW
    controls.segments(
        "Show", insight_tools.VIEWS, label_visibility="collapsed", **controls.linked(view)
    )
    if view.get() != "board":
        picture(insight_tools.heat_map(choices.game()), "heat")
        return
    held, jump = editing.held(), editing.held_jump()
    picture(drawing.draw(board, drawing.taps(board, held)), "drawing", editing.tap)
    if held is None:
        page.say(
            "Tap two squares to add a snake or ladder. Tap the end of one to move or remove it."
        )
    else:
        page.say(f"**Tap where {f'this end of {jump}' if jump else f'square {held}'} should go.**")
    _messages(True)
    with (row := st.container(horizontal=True)):
        if jump:
            st.button("Remove", icon=":material/delete:", on_click=editing.remove, args=[jump])
        st.button(
            "Undo", icon=":material/undo:", on_click=editing.undo, disabled=not editing.can_undo()
        )
        _downloads(row, "board")


def _downloads(place: DeltaGenerator, name: str) -> None:
    game, pace = choices.game(), choices.PACE.get()
    with place:
        page.download("Save", partial(write_board, game.board), f"{name}.json")
        page.download(
            "Print", lambda: printable(game, answers.outlook(game), pace), f"{name}.html", "print"
        )


def _figures(game: Game, now: Outlook, starting: Board) -> None:
    outlooks, change, pace = {"This board": now}, "", choices.PACE.get()
    starting = replace(starting, finish=game.board.finish)
    if replace(starting, width=game.board.width) != game.board and (
        before := _outlook(game, starting)
    ):
        outlooks["Starting board"] = before
        more = now.length.mean - before.length.mean
        change = f", {words.amount(abs(more))} {'more' if more > 0 else 'fewer'} than before"
    page.answer(
        f"A {words.players(game.players)} game on {choices.board_name()} takes "
        f"**{words.amount(now.length.mean)} rounds** on average{change}: "
        f"{words.about(now.minutes(pace))}.",
        f"{sentences.understood(game.board)} {sentences.doubt(now)}",
        now.method.capitalize(),
    )
    chart = length_chart({name: each.length for name, each in outlooks.items()}, height=240)
    charts.show(chart, f"The chance of each game length. {sentences.spread(now)}", "lengths")
    rows = (
        (
            name,
            words.amount(each.length.mean),
            words.duration(each.minutes(pace)),
            words.counted(each.length.quantile(0.99), "round"),
        )
        for name, each in outlooks.items()
    )
    page.show(html.table(("", "Rounds", "Time", "1 game in 100 passes"), rows))


def _outlook(game: Game, board: Board) -> Outlook | None:
    try:
        return answers.outlook(replace(game, board=board))
    except InputError:
        return None
