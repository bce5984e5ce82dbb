"""The one chooser of a board: the visitor's own, the built-in ones, and a new one."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.table import BOARD, BOARD_LABELS, AtTable, Table
from dashboard.state import controls, links, ownership, session
from dashboard.state.actions import Go, Look
from dashboard.state.links import Texts
from dashboard.state.session import page_at
from dashboard.state.things import Thing, free_name

# The choices besides the built-in boards' names and the things' ids.
NEW, LINKED, PUT_AWAY = "new", "linked", "put-away"
WIDTH = 240


def show(state: AtTable, *, is_in_the_editor: bool = False) -> None:
    chosen = _chosen(state)
    labels = _labels(state.table, is_linked=chosen == LINKED)
    with st.container(horizontal=True, vertical_alignment="bottom", key="chooser", width="content"):
        controls.menu("Board", labels, chosen, _choose, width=WIDTH)
        if not is_in_the_editor:
            _way_to_enter(state)
        if chosen == LINKED:
            ownership.keep_a_copy()


def _way_to_enter(state: AtTable) -> None:
    link = partial(st.page_link, page_at("snakes-enter"), icon=":material/edit:")
    with st.container(key="enter", width="content"):
        if state.table.built_in:
            link(label="Enter my board", query_params=_for_a_new_board(state))
        else:
            link(label="Correct this board")


def _chosen(state: AtTable) -> str:
    visit = session.screen().visit
    if isinstance(state, Entry) and state.is_beginning:
        return NEW
    if visit.open_thing:
        return visit.open_thing.id
    return state.table.board if visit.is_blank else LINKED


def _labels(table: Table, *, is_linked: bool) -> dict[str, str]:
    """The menu knows its choices by their labels, so no two may be the same."""
    linked = {LINKED: "From a link, not kept"} if is_linked else {}
    put_away = {PUT_AWAY: "The link’s other board"} if table.mine else {}
    others = BOARD_LABELS | put_away | {NEW: "New board"}
    own: dict[str, str] = {}
    taken = {*linked.values(), *others.values()}
    for thing in sorted(session.things().of_kind(BOARD), key=_by_name):
        own[thing.id] = free_name(thing.name, taken)
        taken.add(own[thing.id])
    return linked | own | others


def _by_name(thing: Thing) -> tuple[str, str]:
    return thing.name.casefold(), thing.id


def _choose(state: AtTable, choice: str) -> AtTable | Look | Go:
    if choice == NEW:
        return new_board(state)
    if choice == LINKED:
        return state
    if choice == PUT_AWAY:
        return Look(state.at(state.table.put_away()))
    if choice in BOARD_LABELS:
        return Look(state.at(Table(board=choice)))
    return Look(state.at(Table()), choice)


def new_board(state: AtTable) -> Entry | Go:
    if isinstance(state, Entry):
        return state.begun_again()
    return Go(f"snakes-enter?{urlencode(_for_a_new_board(state))}")


def _for_a_new_board(state: AtTable) -> Texts:
    """This board stays open until the new one has a size."""
    thing = session.screen().visit.open_thing
    return links.naming(Entry(state.table, new_size=True), thing.id if thing else None)
