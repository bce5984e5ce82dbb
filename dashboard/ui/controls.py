"""Streamlit's widgets, tied to a value that lives elsewhere: most often a link's `Param`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import streamlit as st

from dashboard.links import Param


def tied(key: str, value: object, change: Callable[[Any], object]) -> dict[str, Any]:
    """The arguments that make a widget show `value`, and call `change` with a new one."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: change(st.session_state[key])}


def linked(param: Param[Any], *cleared: Param[Any], showing: object = None) -> dict[str, Any]:
    """Tie a widget to a param. A change resets `cleared`, which would no longer make sense.

    `showing` is what the widget shows, where the page had to adjust the param's own value.
    """

    def change(value: object) -> None:
        param.set(value)
        for other in cleared:
            other.reset()

    return tied(param.name, param.get() if showing is None else showing, change)


def segments(label: str, options: Mapping[Any, str] | Iterable[Any], **settings: Any) -> None:
    """One of a few options, all in view. A mapping gives each its label; else it is capitalised."""
    labels = options if isinstance(options, Mapping) else {o: _capital(str(o)) for o in options}
    st.segmented_control(
        label, list(labels), format_func=labels.__getitem__, required=True, wrap=True, **settings
    )


def menu(label: str, labels: Mapping[Any, str], **settings: Any) -> None:
    shown = {option: _capital(text) for option, text in labels.items()}
    st.selectbox(label, list(shown), format_func=shown.__getitem__, filter_mode=None, **settings)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
