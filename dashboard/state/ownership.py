"""The parts of a page that say whose a board or a game is, and whether it is kept."""

import streamlit as st

from analytics.phrases import listed, quoted
from dashboard.state import actions, controls, keys, session
from dashboard.state.actions import Keep, Told
from dashboard.state.links import State
from dashboard.state.things import LONGEST_NAME
from dashboard.ui import html, page

KEEP_A_COPY = keys.Button("Keep a copy", lambda _: Keep(), "bookmark_add")
MOST_NAMED = 3


def keep_a_copy() -> None:
    keys.row("keeping", KEEP_A_COPY, rests_on=actions.nothing)


def status(*buttons: keys.Button) -> None:
    """The open thing's name, or the offer to keep what is shown; and then any other buttons."""
    visit = session.screen().visit
    thing = visit.open_thing
    offered = buttons if thing or visit.is_blank else (KEEP_A_COPY, *buttons)
    if not (thing or offered):
        return
    with st.container(horizontal=True, vertical_alignment="center", key="ownership"):
        if thing:
            named = quoted(thing.name, LONGEST_NAME)
            st.html(html.note(f"This is {named}, in “My things”."), width="content")
        if offered:
            keys.row("keeping", *offered, rests_on=actions.nothing)


def name_box(label: str) -> None:
    """For the open thing, if there is one."""
    if (thing := session.screen().visit.open_thing) is None:
        return

    def rename(state: State, typed: str) -> Told:
        return Told(state, change=lambda things: things.renamed(thing.id, typed))

    controls.text(label, thing.name, rename, max_chars=LONGEST_NAME)


def warn_of_any_unkept() -> None:
    """It stays in view for as long as it is so."""
    visit = session.screen().visit
    names = [quoted(thing.name, LONGEST_NAME) for thing in visit.things if thing.id in visit.unkept]
    if not names:
        return
    named = names if len(names) <= MOST_NAMED else [*names[:2], f"{len(names) - 2} more"]
    st.container(key="unkept").warning(
        page.plain(
            f"{listed(named)} could not be kept: this browser’s storage is full or switched off. "
            "Before you leave, use “Save all” on “My things”."
        )
    )
