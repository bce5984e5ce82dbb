"""The controls for the board, the rules and the players, which every snakes page has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from analytics.snakes import rule_names
from analytics.snakes.board_files import write_board
from analytics.snakes.board_files.saved_rules import SavedRules
from analytics.snakes.rules import MOST_PLAYERS
from dashboard.snakes.answers import board_words, results
from dashboard.snakes.figures.printable import printable
from dashboard.snakes.pages import chooser
from dashboard.snakes.state.table import (
    MOST_DICE,
    MOST_FACES,
    SLOWEST_PACE,
    AtTable,
    Table,
)
from dashboard.state import controls, keys, messages
from dashboard.state.actions import Change
from dashboard.state.links import setting
from dashboard.ui import page, words

FINISH_LABELS = {"overshoot": "Reach or pass", "exact": "Exact roll", "bounce": "Bounce back"}


def players(table: Table) -> None:
    controls.segments("Players", range(1, MOST_PLAYERS + 1), table.players, _set("players"))


def setup(state: AtTable, *buttons: keys.Button, is_in_the_editor: bool = False) -> None:
    """The board and the players in one row, with any buttons at its end."""
    with st.container(horizontal=True, vertical_alignment="bottom", key="setup"):
        chooser.show(state, is_in_the_editor=is_in_the_editor)
        players(state.table)
        if buttons:
            keys.row("undo", *buttons)


def save(table: Table, name: str) -> None:
    """A board whose games never end can be saved, but not printed to play on."""
    saved = SavedRules(table.rules, table.players, table.pace)
    page.download("Save", partial(write_board, table.layout, saved), f"{name}.json")
    with messages.refusals_here():
        sheet = partial(printable, table.game, results.outlook(table.game), table.pace)
        page.download("Print", sheet, f"{name}.html", "print")


def rules(table: Table) -> None:
    """The house rules, folded away above a line that says which are in force."""
    may_never_end = table.rules.dice > 1 and table.layout.finish == "exact"
    if (inside := controls.fold("House rules and pace", "rules", is_in_use=may_never_end)).open:
        with inside:
            _all_rules(table)
    st.caption(board_words.unusual_rules(table.layout, table.rules))


def _all_rules(table: Table) -> None:
    controls.segments("To finish", FINISH_LABELS, table.layout.finish, _on_table(Table.with_finish))
    six = rule_names.six(table.rules)
    controls.toggle(f"A {six} rolls again", table.roll_again, _on_table(Table.with_roll_again))
    if table.roll_again:
        labels = {rule: words.capital(told) for rule, told in rule_names.THIRD_SIX.items()}
        controls.menu(f"A third {six}", labels, table.three_sixes, _set("three_sixes"))
    controls.toggle(f"Need a {six} to start", table.six_to_start, _set("six_to_start"))
    controls.toggle("Land on a token to knock it off", table.knock_off, _set("knock_off"))
    controls.toggle("One jump can lead into another", table.chain, _set("chain"))
    controls.slider("Faces on a die", 2, MOST_FACES, table.die, _set("die"))
    controls.segments("Dice", range(1, MOST_DICE + 1), table.rules.dice, _on_table(Table.with_dice))
    controls.slider("Seconds a turn", 1, SLOWEST_PACE, table.pace, _set("pace"))


def _on_table(change: Callable[[Table, Any], Table]) -> Change:
    return lambda state, value: replace(state, table=change(state.table, value))


def _set(name: str) -> Change:
    return _on_table(setting(name))
