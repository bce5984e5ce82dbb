"""The parts that pages are put together from."""

import codecs
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

import streamlit as st
from markupsafe import Markup

from dashboard.server import pool
from dashboard.ui import html
from dashboard.ui.html import joined

if TYPE_CHECKING:
    from dashboard.pictures.figure import Figure
    from dashboard.ui.charts import Chart


def chart(figure: "Chart", about: str, name: str) -> None:
    """`about` is the alt text."""
    spec = figure.layout | {"datasets": dict(figure.tables)}
    st.vega_lite_chart(spec=spec, width="stretch", alt=about, key=name)


def download(
    label: str, make: Callable[[], str | bytes], name: str, icon: str = "download", **look: Any
) -> None:
    """A file that is made only when it is asked for."""

    def made() -> str | bytes:
        with pool.visitor():
            return for_excel(make()) if name.endswith(".csv") else make()

    st.download_button(
        label, made, name, icon=f":material/{icon}:", on_click="ignore", key=f"get-{name}", **look
    )


def for_excel(table: str | bytes) -> bytes:
    """Without a byte-order mark, Excel takes a CSV file for a Windows code page."""
    return codecs.BOM_UTF8 + (table.encode() if isinstance(table, str) else table)


def save(figures: Mapping[str, Callable[[], "Figure"]]) -> None:
    """A menu that offers the figures above it, by name. It is empty until it is opened."""
    key = f"save-{_file_name(next(iter(figures)))}"
    menu = st.popover("Save picture", type="tertiary", key=key, on_change="rerun")
    if not menu.open:
        return
    from dashboard.pictures import sheet

    with menu.container(gap=None):
        for (name, make), file_format in product(figures.items(), sheet.FORMATS):
            label = f"{name} as {file_format.upper()}"
            made = partial(sheet.file, make, file_format)
            download(label, made, f"{_file_name(name)}.{file_format}", type="tertiary")


def _file_name(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))


def section(title: str, about: str = "") -> None:
    st.html(html.section(title, about))


def say(text: str) -> None:
    st.html(html.paragraph(text))


def show(*markup: Markup) -> None:
    st.html(joined(markup))


def fold(title: str, key: str) -> Any:
    """A folded section. Draw its inside only `if fold.open`, so that hidden work is not done."""
    return st.expander(title, key=fold_key(key), on_change="rerun")


def fold_key(key: str) -> str:
    return f"fold-{key}"


def method(text: str) -> None:
    """Our own Markdown on terms and method, one click away."""
    if (inside := fold("Terms and method", "method")).open:
        inside.markdown(text)


def plain(text: str) -> str:
    """Text that Markdown shows as it is. A joiner keeps addresses from turning into links."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))
    return re.sub(r"(\\@|\\:(?=\S)|(?i:www)(?=\\\.))", "\\1\u2060", escaped)
