"""Streamlit's widgets as mirrors of the state.

Each takes the value to show, and a `change` that makes the next state from the present one and the
visitor's new value. Its label names it, so no two on a page may share one.
"""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd
import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from analytics import InputError
from dashboard.state import messages, session
from dashboard.state.actions import Change, Outcome, WidgetUse
from dashboard.state.links import State
from dashboard.ui import page
from dashboard.ui.words import capital

Labels = Mapping[Any, str]


def slider(label: str, least: int, most: int, value: int, change: Change, **look: Any) -> None:
    with _mirrored(label, ("slider", least, most), value, change) as tie:
        st.slider(label, least, most, value, **tie, **look)


def steps(
    label: str,
    options: Sequence[int],
    value: int,
    change: Change,
    write: Callable[[int], str] = str,
) -> None:
    with _mirrored(label, tuple(options), value, change) as tie:
        st.select_slider(label, options, value, format_func=write, **tie)


def number(
    label: str, least: int, most: int, value: int | None, change: Change, **look: Any
) -> None:
    """Streamlit leaves a number that is out of range in the box, so any tap renews the box."""
    shape = "number", least, most, session.screen().taken
    with _mirrored(label, shape, value, change) as tie:
        st.number_input(label, least, most, value, **tie, **look)


def optional_number(
    label: str, least: int, most: int, value: int | None, change: Change, **look: Any
) -> None:
    """As `number`, but the visitor can empty the box, and `change` then gets None."""
    shape = "optional number", least, most, session.screen().taken
    with _mirrored(label, shape, value, change) as tie:
        session.start_widget(tie["key"], value)  # One that is given a value cannot be cleared.
        st.number_input(label, least, most, None, **tie, **look)


def toggle(label: str, value: bool, change: Change) -> None:
    with _mirrored(label, "toggle", value, change) as tie:
        st.toggle(label, value, **tie)


def segments(
    label: str, options: Labels | Iterable[Any], value: object, change: Change, **look: Any
) -> None:
    """One of a few options, all in view; none is marked if the value is None."""
    labels = _labels(options)
    with _mirrored(label, tuple(labels.items()), value, change) as tie:
        st.segmented_control(
            label,
            list(labels),
            default=value,
            format_func=labels.__getitem__,
            required=True,
            wrap=True,
            **tie,
            **look,
        )


def pills(label: str, options: Sequence[int], value: tuple[int, ...], change: Change) -> None:
    """Any number of the options."""
    chosen = tuple(sorted(set(value)))
    with _mirrored(label, tuple(options), chosen, change, lambda new: tuple(sorted(new))) as tie:
        st.pills(label, options, selection_mode="multi", default=chosen, **tie)


def menu(
    label: str, options: Labels | Iterable[Any], value: object, change: Change, **look: Any
) -> None:
    labels = _labels(options)
    look = {"filter_mode": None} | look  # With no filter, a phone shows no keyboard.
    with _mirrored(label, tuple(labels.items()), value, change) as tie:
        place = list(labels).index(value)
        st.selectbox(label, list(labels), place, format_func=labels.__getitem__, **tie, **look)


def date(label: str, value: datetime.date | None, change: Change) -> None:
    ends = datetime.date.min, datetime.date.max
    with _mirrored(label, "date", value, change) as tie:
        session.start_widget(tie["key"], value)  # One that is given a value cannot be cleared.
        st.date_input(label, None, *ends, format="YYYY-MM-DD", **tie)


def text(label: str, value: str, change: Change, **look: Any) -> None:
    with _mirrored(label, "text", value, change) as tie:
        st.text_input(label, value, **tie, **look)


def command(label: str, change: Change, **look: Any) -> None:
    """A box that is emptied once its text is used. Text that was refused stays."""
    text(label, left_in(label), change, **look)


def left_in(label: str) -> str:
    return session.screen().left_typed.get(label, "")


def upload(label: str, take: Callable[[Any, str, bytes], State | Outcome], said: str = "") -> None:
    """`take` gets the file's name and content. The box is then emptied, whatever came of it.

    What is `said` stands in the label's place, and may change.
    """

    def change(state: State, file: UploadedFile | None) -> State | Outcome:
        if file is None:
            return state
        name, content = file.name, file.getvalue()
        session.release(file)
        return take(state, name, content)

    with _mirrored(label, "upload", None, change) as tie:
        st.file_uploader(said or label, **tie)


def edited(table: pd.DataFrame, edits: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A table's rows, after the edits that `st.data_editor` reports."""
    kept = (
        row | edits["edited_rows"].get(place, {})
        for place, row in enumerate(table.to_dict("records"))
        if place not in edits["deleted_rows"]
    )
    return [*kept, *edits["added_rows"]]


def submit(
    label: str,
    keys: Sequence[str],
    change: Change,
    button: Callable[..., object] = st.form_submit_button,
    **look: Any,
) -> None:
    """A form's button. `change` gets the values of the widgets with these keys.

    Until then they are a draft, and no part of the state. Outside `st.form`, give `st.button`.
    """

    def too_late(_: State) -> State:
        raise InputError("The form changed before your tap arrived; check it, and tap again.")

    def submitted() -> None:
        values = [session.widget_value(key) for key in keys]
        is_current = any(map(session.has_widget, keys))
        action = (lambda state: change(state, values)) if is_current else too_late
        session.screen().enter(WidgetUse(label, action))

    button(label, on_click=submitted, **look)
    messages.show_by(label)


def fold(title: str, key: str, *, is_in_use: bool) -> Any:
    """A fold that opens when what it holds comes into use. Only the visitor closes it."""
    if session.screen().has_changed(title, is_in_use) and is_in_use:
        session.set_widget(page.fold_key(key), True)
    return page.fold(title, key)


def draft_key(name: str, about: object = None) -> str:
    """For a form's widget whose draft is void in another session, or once `about` has changed."""
    return session.screen().mirror(name, about, None).key


def empty_form(blanks: Mapping[str, object], *drafts: str) -> None:
    """For a form's action, once it has used the draft: by each key, or name of a `draft_key`."""
    for key, blank in blanks.items():
        session.set_widget(key, blank)
    for name in drafts:
        session.screen().discard(name)


def has_draft(name: str) -> bool:
    """Whether the browser holds this `draft_key`'s widget. Not to draw it would erase the draft."""
    return session.screen().was_drawn(name)


@contextmanager
def _mirrored(
    label: str,
    shape: object,
    value: object,
    change: Change,
    decode: Callable[[Any], object] = lambda new: new,
) -> Iterator[dict[str, Any]]:
    """Gives the widget's `key` and `on_change`, and shows any message below it."""
    screen = session.screen()
    mirror = screen.mirror(label, shape, value)

    def changed() -> None:
        new = decode(session.widget_value(mirror.key))
        if new != mirror.value:  # Else the browser only repeats a widget that has been replaced.
            mirror.value = new
            typed = new if isinstance(new, str) else ""
            screen.enter(WidgetUse(label, lambda state: change(state, new), typed))

    yield {"key": mirror.key, "on_change": changed}
    messages.show_by(label)


def _labels(options: Labels | Iterable[Any]) -> Labels:
    """Streamlit tells options apart by their labels, and a player may be called Nobody."""
    given = options if isinstance(options, Mapping) else {o: capital(str(o)) for o in options}
    labels, seen = {}, Counter[str]()
    for option, label in given.items():
        labels[option] = label + "\N{WORD JOINER}" * seen[label]
        seen[label] += 1
    return labels
