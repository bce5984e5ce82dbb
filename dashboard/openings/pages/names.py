"""The club's own name, and its players' names: to change, merge or remove."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from dashboard.openings.state import editing
from dashboard.openings.state.players import Players
from dashboard.state import controls, ownership
from dashboard.state.actions import Told
from dashboard.ui import page

DRAFTS = ("Player to change", "Their new name", "Their other name")


def show(state: Players) -> None:
    if (inside := page.fold("Rename or merge", "names")).open:
        with inside:
            ownership.name_box("The club’s name")
            _form(state.own.players)


def _form(players: list[str]) -> None:
    """Enter would press the first button, so Rename is drawn before the others."""
    player, new_name, other = (controls.draft_key(name, players) for name in DRAFTS)
    with st.form("names", border=False):
        _menu("Player to change", players, player)
        with _row():
            st.text_input("Their new name", key=new_name)
            _button("Rename", editing.renamed, player, new_name)
        with _row():
            _menu("Or they are the same as", players, other)
            _button("Merge", editing.merged, player, other)
        _button("Remove, if they have no games", editing.without_player, player)


def _row() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")


def _menu(label: str, players: list[str], key: str) -> None:
    st.selectbox(label, players, None, key=key, placeholder="Choose a name", filter_mode=None)


def _button(label: str, action: Callable[..., Told], *keys: str) -> None:
    controls.submit(label, keys, lambda state, values: action(state, *values))
