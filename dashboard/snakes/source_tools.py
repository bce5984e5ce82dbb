"""Where else a board can come from: a file, pasted text, or the designer."""

import streamlit as st

from analytics.errors import InputError
from analytics.snakes import Board, Game, board_files
from analytics.snakes.designer import Designer
from analytics.snakes.exact import QUICK
from dashboard import budget, words
from dashboard.snakes import choices, editing, sentences
from dashboard.ui import page

MOST_BYTES = 1_000_000


def loader() -> None:
    with st.form("load", border=False):
        st.text_area(
            "Type or paste the jumps",
            key="pasted",
            placeholder="4>14, 9>31, 17>7",
            max_chars=20_000,
        )
        st.file_uploader(
            "Or choose a file: CSV, text, JSON or .xlsx", key="upload", max_upload_size=1
        )
        with st.container(horizontal=True):
            st.number_input(
                "Last square",
                2,
                choices.MOST_SQUARES,
                None,
                key="form-last",
                placeholder="Such as 100",
            )
            st.number_input(
                "Starting square",
                0,
                choices.MOST_SQUARES,
                None,
                key="form-first",
                placeholder="0: off the board",
            )
        st.form_submit_button("Use this board", type="primary", on_click=_load)


def _load() -> None:
    state = st.session_state
    with editing.explained(), budget.turn():
        if state["upload"] and state["pasted"].strip():
            raise InputError("There is both a file and typed text; remove one.")
        data = (
            state["upload"].getvalue()
            if state["upload"]
            else state["pasted"].encode(errors="replace")
        )
        draft = board_files.parse(data, MOST_BYTES)
        if state["form-last"] is None and "squares" not in draft.settings:
            raise InputError("This does not say which square is the last; fill in “Last square”.")
        finish = draft.settings.get("finish") or choices.board().finish
        editing.start_from(
            draft.board(squares=state["form-last"], start=state["form-first"], finish=finish)
        )
        state["report"] = " ".join([sentences.understood(choices.board()), *draft.notes[:5]])


def designer() -> None:
    page.say("A new board for the players and house rules above, with few marathon games.")
    with st.form("design", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input("It should last", 1, 1000, 10, key="form-wish", width=150)
            st.segmented_control(
                "In",
                ("minutes", "rounds"),
                default="minutes",
                required=True,
                key="form-unit",
                label_visibility="collapsed",
            )
        with st.container(horizontal=True):
            st.number_input(
                "Squares",
                12,
                choices.MOST_SQUARES,
                max(12, choices.board().squares),
                key="form-size",
                width=150,
            )
            st.number_input("Snakes", 0, 40, 7, key="form-snakes", width=150)
            st.number_input("Ladders", 0, 40, 7, key="form-ladders", width=150)
            st.number_input(
                "Seed",
                0,
                999_999,
                0,
                key="form-seed",
                width=150,
                help="Another seed gives another board.",
            )
        st.form_submit_button("Design it", type="primary", on_click=_design)


def _design() -> None:
    st.toast("Designing a board; this takes a few seconds.")
    state, old, pace = st.session_state, choices.board(), choices.PACE.get()
    with editing.explained(), budget.turn():
        width = old.width if state["form-size"] == old.squares else 0
        blank = Board(state["form-size"], (), width, min(old.start, 1), old.finish)
        game = Game(blank, choices.rules(), choices.PLAYERS.get())
        minutes = state["form-wish"] if state["form-unit"] == "minutes" else None
        search = Designer(
            game, state["form-snakes"], state["form-ladders"], state["form-seed"], QUICK
        )
        found = search.find(None if minutes else state["form-wish"], minutes, pace)
        editing.start_from(found.board)
        got = found.outlook.minutes(pace) if minutes else found.outlook.length.mean
        verdict = (
            "Here is one" if found.met else "No board was found for that wish. The nearest is one"
        )
        state["report"] = (
            f"{verdict} of {words.amount(got)} {state['form-unit']} on average; only one game in a "
            f"hundred passes {words.counted(found.outlook.length.quantile(0.99), 'round')}."
        )
