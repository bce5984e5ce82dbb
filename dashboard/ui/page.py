"""The parts that pages are put together from."""

import codecs
import re
from collections.abc import Callable
from typing import Any

import streamlit as st

from dashboard.server import pool
from dashboard.ui import html
from dashboard.ui.html import joined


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
    content = table.encode() if isinstance(table, str) else table
    return codecs.BOM_UTF8 + content.removeprefix(codecs.BOM_UTF8)


def section(title: str, about: str = "") -> None:
    st.html(html.section(title, about))


def say(text: str) -> None:
    st.html(html.paragraph(text))


def show(*markup: html.Html) -> None:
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
