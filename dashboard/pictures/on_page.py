"""Figures on a page, with the menu that downloads them."""

import re
from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from dashboard.pictures import export
from dashboard.pictures.drawing import Drawing
from dashboard.pictures.figure import Figure
from dashboard.ui import html, page, picture
from dashboard.ui.charts import Chart

Make = Callable[[], Figure]
ENTRY_HEIGHT = 40  # In a menu, in pixels.


def show(name: str, make: Make, others: Mapping[str, Make] | None = None) -> None:
    """A figure, over a menu that offers it by that name, and any `others`."""
    figure = make()
    body = figure.body
    assert not isinstance(body, Drawing)
    if isinstance(body, Chart):
        spec = body.layout | {"datasets": dict(body.tables)}
        st.vega_lite_chart(spec=spec, width="stretch", alt=body.alt, key=_file_name(name))
    else:
        picture.mount(body.markup, _file_name(name))
    if figure.note:
        page.show(html.note(figure.note))
    save({name: make, **(others or {})})


def save(figures: Mapping[str, Make]) -> None:
    """A menu that offers the figures above it, by name. It is empty until it is opened."""
    key = f"save-{_file_name(next(iter(figures)))}"
    menu = st.popover("Download", type="tertiary", key=key, on_change="rerun")
    if not menu.open:  # It is placed before it is filled, so it must ask for its room now.
        menu.space(ENTRY_HEIGHT * len(figures) * len(export.FORMATS))
        return
    with menu.container(gap=None):
        for name, make in figures.items():
            _offer(name, make)


def _offer(name: str, make: Make) -> None:
    for file_format in export.formats(make()):
        label = f"{name} as {file_format.upper()}"
        made = partial(export.file, make, file_format)
        page.download(label, made, f"{_file_name(name)}.{file_format}", type="tertiary")


def _file_name(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))
