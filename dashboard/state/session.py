"""The one module that touches Streamlit's session and the address, and that talks to our scripts.

The `handshake` is outside the page's fragment, so that it works in a session that has not drawn the
page yet. By it the browser says hello, with all that it kept. The `relay` is inside: by it the
browser sends taps and reports on its storage, and hears what was taken and what to keep.
"""

import datetime
import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit import runtime
from streamlit.navigation.page import StreamlitPage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import DeletedFile, UploadedFile

from dashboard.server.errors import BusyError
from dashboard.state.actions import Message, Tap
from dashboard.state.browser_storage import BrowserStorage, Migration, Report
from dashboard.state.links import Address, State
from dashboard.state.screen import Screen
from dashboard.state.things import Things
from dashboard.ui import scripts

MOST_TAPS = 100
LOST = "The connection dropped before your last tap was counted; tap it again if you still want it."
STOPPED = "That was stopped when you left the page; try it again."


@dataclass
class _Session:
    screen: Screen = field(default_factory=Screen)
    storage: BrowserStorage = field(default_factory=BrowserStorage)
    report: Report | None = None  # One on the storage that is yet to be heard.
    heard: int = 0  # The number of the last.
    # Streamlit starts the run for a new address without waiting for the last run to stop.
    lock: threading.Lock = field(default_factory=threading.Lock)
    arrival: tuple[type[State], Address] | None = None  # An address that is yet to be followed.
    written: dict[str, str] | None = None
    runs: int = 0
    greeted: object = None  # The number of the browser's last hello.
    lost_tap_on: str | None = None
    said: set[str] = field(default_factory=set)
    widget_values: dict[str, object] = field(default_factory=dict)  # To set once actions are done.
    pages: Mapping[str, StreamlitPage] = field(default_factory=dict)  # By route.


# At any use of its state, Streamlit ends a run that is no longer wanted. An action must not end so.
_acting: ContextVar[_Session | None] = ContextVar("acting", default=None)


def _session() -> _Session:
    if acting := _acting.get():
        return acting
    if "visit" not in st.session_state:
        st.session_state["visit"] = _Session()
    return st.session_state["visit"]


def screen() -> Screen:
    return _session().screen


def things() -> Things:
    return screen().visit.things


def today() -> datetime.date:
    """By the visitor's clock, since a club's evening may be the server's next day."""
    behind = datetime.timedelta(minutes=st.context.timezone_offset or 0)
    return (datetime.datetime.now(datetime.UTC) - behind).date()


def said() -> set[str]:
    """The messages that this run has shown."""
    return _session().said


def set_pages(pages: Mapping[str, StreamlitPage]) -> None:
    _session().pages = pages


def page_at(route: str) -> StreamlitPage:
    """What `st.page_link` takes."""
    return _session().pages[route]


def widget_value(key: str) -> Any:
    """A file that the visitor removed or replaced on its way here counts as none."""
    value = st.session_state.get(key)
    return None if isinstance(value, DeletedFile) else value


def has_widget(key: str) -> bool:
    return key in st.session_state


def start_widget(key: str, value: object) -> None:
    st.session_state.setdefault(key, value)


def set_widget(key: str, value: object) -> None:
    if acting := _acting.get():
        acting.widget_values[key] = value
    else:
        st.session_state[key] = value


def release(file: UploadedFile) -> None:
    """Streamlit would keep the file of an uploader that was replaced until the session ends."""
    file.close()
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)


def check_is_there() -> None:
    """End this run if the visitor has closed the page, or gone to another.

    An action is carried through for as long as they are connected, since the next page needs it.
    """
    if not _acting.get():
        _session()
        return
    context = get_script_run_ctx()
    assert context
    if not runtime.get_instance().is_active_session(context.session_id):
        raise BusyError(STOPPED)


def show_the_wait(what: str) -> AbstractContextManager[object]:
    """A spinner, once the wait is long. An action has none, since drawing may end its run."""
    return nullcontext() if _acting.get() else st.spinner(what)


def arrive(kind: type[State], migration: Migration) -> None:
    """Note the address. Call this when the whole app runs: for a link, the menu, Back or a hello.

    Only then is the address news. A redraw for a control may carry one that we have since replaced.
    """
    handshake = scripts.component("handshake")
    hello = handshake(key="handshake", on_hello_change=lambda: None).get("hello")
    address = [(name, text) for name in st.query_params for text in st.query_params.get_all(name)]
    session = _session()
    with session.lock:
        session.arrival, session.written = (kind, address), None
        match hello:
            case {"number": int(number), "views": dict(views), "report": sent, "lost": lost} if (
                number != session.greeted
            ):
                session.greeted, session.lost_tap_on = number, lost
                session.report = None
                session.storage.start(Report.from_json(sent), migration)
                session.screen.visit.recall(views, session.storage.things)
                session.screen.visit.unkept = session.storage.failed_ids


def catch_up() -> State:
    """The state, once the address is followed and all that the visitor did is carried out."""
    session = _session()
    with session.lock:
        session.said = set()
        if session.arrival:
            session.screen.open(*session.arrival)
            session.arrival = None
        token = _acting.set(session)
        try:
            session.screen.catch_up()
        finally:
            _acting.reset(token)
            session.storage.keep(session.screen.visit.things)
        st.session_state.update(session.widget_values)
        session.widget_values = {}
        _hear_the_report(session)
        session.screen.begin_drawing()
        if session.lost_tap_on:
            session.screen.visit.message = Message(str(session.lost_tap_on), LOST)
            session.lost_tap_on = None
        return session.screen.visit.state


def _hear_the_report(session: _Session) -> None:
    """It comes after the taps, so that one made just before another tab's change still counts."""
    if session.report is not None:
        session.storage.hear(session.report)
        session.screen.visit.unkept = session.storage.failed_ids
        session.screen.visit.follow(session.storage.things)
        session.report = None


def publish() -> None:
    """Tell the browser the address, the taps that were taken, and what to keep.

    An address that could not be followed, as on a busy server, is left as it is.
    """
    session = _session()
    visit = session.screen.visit
    session.runs += 1  # The script is told only of news that differs from the last.
    news: dict[str, object] = {
        "run": session.runs,
        "greeted": session.greeted,
        "taken": session.screen.taken,
        "heard": session.heard,
        "writes": session.storage.writes,
    }
    if session.arrival is None:
        before, session.written = session.written, visit.address
        if not before == session.written == st.query_params.to_dict():
            st.query_params.from_dict(session.written)
        view = visit.view.within(visit.state.MOST_SENT_HISTORY)
        news |= {"topic": visit.state.TOPIC, "view": view.to_json(), "goTo": visit.going_to}
    relay = scripts.component("relay")
    relay(key="relay", data=news, on_taps_change=_tapped, on_report_change=_reported)


def _reported() -> None:
    match st.session_state["relay"]["report"]:
        case {"number": int(number)} as sent:
            _session().heard, _session().report = number, Report.from_json(sent)


def _tapped() -> None:
    for sent in st.session_state["relay"]["taps"][:MOST_TAPS]:
        match sent:
            case [int(number), str(stamp), str(control), str(pick), bool(follows)]:
                screen().tap(Tap(number, stamp, control, pick, follows))
