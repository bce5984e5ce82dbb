"""The board, the rules and the players: in the link, and shared by all the snakes pages."""

from dataclasses import replace
from typing import Any

import streamlit as st

from analytics.errors import InputError, quoted
from analytics.snakes.board import BOARDS, FINISHES, Board, Jump
from analytics.snakes.outlook import PACE as USUAL_PACE
from analytics.snakes.rules import MOST_PLAYERS, THREE_SIXES, Game, Rules
from dashboard import links
from dashboard.snakes import sentences
from dashboard.ui import controls, page

MOST_SQUARES = 400  # More cannot be read on a screen; the command line takes larger boards.
MOST_WIDTH = 20
MOST_UNDOS = 50
FINISH_LABELS = {"overshoot": "Reach or pass", "exact": "Exact roll", "bounce": "Bounce back"}


def read_jumps(text: str) -> tuple[Jump, ...]:
    pairs = [] if text == "none" else [part.split("-") for part in text.split(".")]
    for pair in pairs:
        if len(pair) != 2:
            raise InputError(f"{quoted('-'.join(pair))} is not a jump such as 2-15.")
    return tuple(Jump(*(links.read_whole(end, 0, MOST_SQUARES) for end in pair)) for pair in pairs)


def write_jumps(jumps: tuple[Jump, ...] | None) -> str:
    return ".".join(f"{start}-{end}" for start, end in jumps or ()) or "none"


BOARD = links.choice("board", "family", BOARDS)
# How the board differs from the named one. Each is named after a field of Board.
LAYOUT: tuple[links.Param[Any], ...] = (
    links.whole("squares", None, 2, MOST_SQUARES),
    links.whole("width", None, 1, MOST_SQUARES),
    links.whole("start", None, 0, MOST_SQUARES),
    links.choice("finish", None, FINISHES),
    links.Param("jumps", None, read_jumps, write_jumps),
)
# The board that edits are compared with: the built-in one if empty, THIS, or one written out.
BASE, THIS = links.text("base"), "this"
PLAYERS = links.whole("players", 2, 1, MOST_PLAYERS)
PACE = links.whole("pace", USUAL_PACE, 1, 120)
# Named after the fields of Rules.
RULES: dict[str, links.Param[Any]] = {
    "die": links.whole("die", 6, 2, 20),
    "dice": links.whole("dice", 1, 1, 3),
    "roll_again": links.flag("roll-again"),
    "three_sixes": links.choice("three-sixes", "play", THREE_SIXES),
    "six_to_start": links.flag("six-to-start"),
    "knock_off": links.flag("knock-off"),
    "chain": links.flag("chain"),
}


def follow(*more: links.Param[Any]) -> None:
    """Read the link, and drop the parts of it that do not make a board together."""
    links.follow(BOARD, *LAYOUT, *RULES.values(), PLAYERS, PACE, *more)
    for make, params in ((board, LAYOUT), (rules, [RULES["three_sixes"]])):
        try:
            make()
        except InputError as error:
            links.discard(error, *params)


def board() -> Board:
    changes = {param.name: param.get() for param in LAYOUT if param.get() is not None}
    return replace(BOARDS[BOARD.get()], **changes)


def set_board(new: Board) -> None:
    for param in LAYOUT:
        value = getattr(new, param.name)
        param.set(None if value == getattr(BOARDS[BOARD.get()], param.name) else value)


def keep_for_undo() -> None:
    earlier = st.session_state.get("undo", [])
    st.session_state["undo"] = [*earlier, (BOARD.get(), board(), BASE.get())][-MOST_UNDOS:]


def rules() -> Rules:
    return Rules(**{field: param.get() for field, param in RULES.items()})


def game() -> Game:
    return Game(board(), rules(), PLAYERS.get())


def board_name() -> str:
    named = BOARDS[BOARD.get()]
    is_named = replace(board(), finish=named.finish) == named
    return f"the {BOARD.get()} board" if is_named else "your board"


def players_control() -> None:
    controls.segments("Players", range(1, MOST_PLAYERS + 1), **controls.linked(PLAYERS))


def board_control(*cleared: links.Param[Any]) -> None:
    """The built-in boards. A visitor's own shows as neither, so that either can be chosen."""

    def choose(name: str | None) -> None:
        if name:
            keep_for_undo()
            BOARD.set(name)
            for param in (*LAYOUT, BASE, *cleared):
                if param.name != "finish":  # That is a house rule, which stays.
                    param.reset()

    shown = None if board_name() == "your board" else BOARD.get()
    tie = controls.tied("board", shown, choose)
    st.segmented_control("Board", list(BOARDS), format_func=str.capitalize, **tie)


def rule_controls() -> None:
    """The house rules, folded away under a line that says which are in force."""
    if (inside := page.fold("House rules and pace", "rules")).open:
        with inside:
            _all_rules()
    in_force = sentences.house_rules(rules())[rules().six == rules().die == 6 :]
    st.caption(" ".join([f"{sentences.FINISHES[board().finish].capitalize()}.", *in_force]))


def _all_rules() -> None:
    finish = controls.tied(
        "finish", board().finish, lambda f: set_board(replace(board(), finish=f))
    )
    controls.segments("To finish", FINISH_LABELS, **finish)
    st.toggle("A six rolls again", **controls.linked(RULES["roll_again"], RULES["three_sixes"]))
    if rules().roll_again:
        controls.menu("A third six", sentences.THIRD_SIX, **controls.linked(RULES["three_sixes"]))
    st.toggle("Need a six to start", **controls.linked(RULES["six_to_start"]))
    st.toggle("Land on a token to knock it off", **controls.linked(RULES["knock_off"]))
    st.toggle("One jump can lead into another", **controls.linked(RULES["chain"]))
    st.slider(
        "Faces on a die",
        2,
        20,
        help="A “six” is the highest roll.",
        **controls.linked(RULES["die"]),
    )
    controls.segments("Dice", (1, 2, 3), **controls.linked(RULES["dice"]))
    st.slider("Seconds a turn", 1, 120, **controls.linked(PACE))
