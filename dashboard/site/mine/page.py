"""/mine: what have I kept?"""

from collections.abc import Callable
from functools import partial

import streamlit as st

from dashboard.site.mine import backup, listings, rows
from dashboard.site.mine.state import Mine
from dashboard.state import actions, controls, keys, messages
from dashboard.state.actions import Keys, Told
from dashboard.state.session import page_at
from dashboard.state.things import LONGEST_NAME, Thing
from dashboard.ui import page

ACTIONS: dict[str, Callable[..., Mine | Told]] = {
    "Rename": Mine.asking_a_name,
    "Copy": Mine.copied,
    "Delete": Mine.deleted,
}
UPPER, LOWER = "things", "more-things"  # The list's two parts, with any box for a name between.
NAME = "New name"


def show(state: Mine) -> None:
    things = listings.listed(state.things)
    ids = [thing.id for thing in things]
    cut = ids.index(state.renaming) + 1 if state.renaming in ids else len(things)
    with st.container(gap="xsmall"):
        listing = st.container(gap="xsmall")
        _bar(state)  # First, so that it has every message.
        with listing:
            if things:
                _list(UPPER, things[:cut])
            else:
                _ways_to_begin()
            if state.renaming in ids:
                _name_form(things[cut - 1])
            if things[cut:]:
                _list(LOWER, things[cut:])
    controls.upload("Restore a file from “Save all”. It adds to what is here.", Mine.restored)


def _list(control: str, things: list[Thing]) -> None:
    taps = {
        rows.pick(verb, thing): partial(action, thing_id=thing.id)
        for thing in things
        for verb, action in ACTIONS.items()
    }
    keys.picture(control, rows.with_buttons(things), Keys(taps, actions.nothing), has_message=False)


def _ways_to_begin() -> None:
    st.page_link(page_at("snakes-enter"), label="Enter my board", icon=":material/edit:")
    st.page_link(page_at("shop"), label="What do I guess next?", icon=":material/arrow_forward:")


def _name_form(thing: Thing) -> None:
    """`focus.js` knows its box by its label."""
    name = controls.draft_key(NAME, (thing.id, thing.name))
    with st.form("rename"), st.container(horizontal=True, vertical_alignment="bottom", key="typed"):
        st.text_input(NAME, thing.name, key=name, max_chars=LONGEST_NAME)
        controls.submit("Save name", [name], _renamed, type="primary")
        controls.submit("Cancel", [name], lambda state, _: state.asking_a_name(""))


def _renamed(state: Mine, typed: list[str]) -> Told:
    return state.renamed(*typed)


def _bar(state: Mine) -> None:
    """It stays in view, however long the list is."""
    with st.container(key="board-bar", gap="xsmall"):
        with st.container():
            messages.show_by(None)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            keys.row("undo", keys.undo_button(), rests_on=actions.nothing)
            saved = partial(backup.write, state.things)
            page.download("Save all", saved, backup.FILE_NAME, disabled=not state.things)
