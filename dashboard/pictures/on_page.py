"""Figures on a page, with the menu that saves them."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product

import streamlit as st

from dashboard.pictures.figure import Figure
from dashboard.ui import page
from dashboard.ui.charts import Chart


def chart(figure: Chart, about: str, name: str) -> None:
    """`about` is the alt text."""
    spec = figure.layout | {"datasets": dict(figure.tables)}
    st.vega_lite_chart(spec=spec, width="stretch", alt=about, key=name)


def save(figures: Mapping[str, Callable[[], Figure]]) -> None:
    """A menu that offers the figures above it, by name. It is empty until it is opened."""
    key = f"save-{_file_name(next(iter(figures)))}"
    menu = st.popover("Save picture", type="tertiary", key=key, on_change="rerun")
    if not menu.open:
        return
    from dashboard.pictures import export

    with menu.container(gap=None):
        for (name, make), file_format in product(figures.items(), export.FORMATS):
            label = f"{name} as {file_format.upper()}"
            made = partial(export.file, make, file_format)
            page.download(label, made, f"{_file_name(name)}.{file_format}", type="tertiary")


def _file_name(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))
