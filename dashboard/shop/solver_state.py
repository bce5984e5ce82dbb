"""The solver's game and clues, as its link holds them, and the ways to change them."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from analytics.errors import InputError
from analytics.shop import LEVELS, Notation
from analytics.shop.notation import COLOURS as NAMED_COLOURS
from analytics.shop.notation import write_reply
from analytics.shop.rules import FEEDBACKS, MOST_FEATURES, Clue, Code, Game, Reply
from dashboard import links
from dashboard.shop.codes_in_links import MOST_CLUES, read_code, write_clues, write_code
from dashboard.ui import controls, page

MOST_COLOURS = 12  # More will not fit a keypad; the command line takes them.
FEEDBACK_LABELS = {
    "positions": "Which are right",
    "exact": "How many are right",
    "full": "Right and misplaced",
}

LEVEL = links.choice("level", "advanced", (*LEVELS, "custom"))
FEATURES = links.whole("features", 5, 1, MOST_FEATURES)
COLOURS = links.whole("colours", 8, 2, MOST_COLOURS)
FEEDBACK = links.choice("feedback", None, FEEDBACKS)
CLUES = links.text("clues")
GUESS = links.text("guess")  # The player's own, where it is not the advice.
EDIT = links.whole("edit", None, 1, MOST_CLUES)
PLAY = (CLUES, GUESS, EDIT)
PARAMS = (LEVEL, FEATURES, COLOURS, FEEDBACK, *PLAY)


def game() -> Game:
    sized = LEVELS.get(LEVEL.get()) or Game(FEATURES.get(), COLOURS.get())
    return replace(sized, feedback=FEEDBACK.get() or sized.feedback)


def game_controls() -> None:
    tie = controls.linked(LEVEL, FEEDBACK, *PLAY)
    controls.segments("Level", (*LEVELS, "custom"), label_visibility="collapsed", **tie)
    if LEVEL.get() == "custom":
        st.slider("Features", 1, MOST_FEATURES, **controls.linked(FEATURES, *PLAY))
        st.slider("Colours", 2, MOST_COLOURS, **controls.linked(COLOURS, *PLAY))
    if LEVEL.get() in ("intermediate", "custom") or FEEDBACK.get():
        usual = LEVELS[LEVEL.get()].feedback if LEVEL.get() in LEVELS else "full"

        def change(feedback: str) -> None:
            FEEDBACK.set(None if feedback == usual else feedback)
            for param in PLAY:
                param.reset()

        tie = controls.tied("feedback", FEEDBACK.get() or usual, change)
        controls.menu("What your game shows", FEEDBACK_LABELS, **tie)


def keep(clues: Sequence[Clue]) -> None:
    if len(clues) > MOST_CLUES:
        st.toast(f"The solver takes {MOST_CLUES} clues at most.")
        return
    CLUES.set(write_clues(game(), clues))
    GUESS.reset()
    EDIT.reset()


def put(clues: Sequence[Clue], place: int, *new: Clue) -> None:
    """Replace or remove the clue at a place from 0; past the end, add one."""
    keep([*clues[:place], *new, *clues[place + 1 :]])


def guess_now(advised: Code) -> Code:
    """Read afresh, since taps can come faster than the page is redrawn."""
    return read_code(game(), GUESS.get()) if GUESS.get() else advised


def replied(clues: Sequence[Clue], place: int, advised: Code, reply: Reply) -> None:
    """A guess that was typed but not entered counts; if it makes no sense, the clue must wait."""
    if _take_typed(clues, place):
        put(clues, place, Clue(guess_now(advised), reply))


def typed_box(clues: Sequence[Clue], place: int) -> None:
    """A guess, or a guess with its clue, from the keyboard. Text that makes no sense stays."""

    def entered() -> None:
        _take_typed(clues, place)

    now = game()
    example = f"{write_code(now, now.codes // 7)}={write_reply(now, (0,) * len(now.win))}"
    st.text_input(
        "Or type a guess, or guess=clue",
        key="typed",
        on_change=entered,
        placeholder=example if now.colours <= len(NAMED_COLOURS) else None,
        max_chars=300,
    )
    if refusal := st.session_state.pop("typing-error", None):
        st.warning(page.plain(refusal))


def _take_typed(clues: Sequence[Clue], place: int) -> bool:
    text, notation = st.session_state.get("typed", ""), Notation(game())
    try:
        if "=" in text:
            put(clues, place, notation.clue(text))
        elif text.strip():
            GUESS.set(write_code(notation.game, notation.read(text)))
    except InputError as error:
        st.session_state["typing-error"] = str(error)
        return False
    st.session_state["typed"] = ""
    return "=" not in text
