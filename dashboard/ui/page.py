"""The parts that pages are put together from."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import streamlit as st
from markupsafe import Markup

from dashboard.ui import html
from dashboard.ui.html import joined, stressed, tag
from dashboard.ui.question import Answer

if TYPE_CHECKING:
    from dashboard.ui.charts import Chart


def answer(said: Answer, *, is_refusal: bool = False) -> None:
    parts = [tag("p", stressed(said.sentence), class_="sentence")]
    if said.detail or said.kind:
        label = tag("span", said.kind, class_="kind") if said.kind else ""
        parts.append(tag("p", label, stressed(said.detail)))
    refusal = "" if is_refusal else None
    st.html(tag("div", *parts, class_="answer", role="status", data_refusal=refusal))


def chart(figure: "Chart", about: str, name: str) -> None:
    """`about` is the alt text."""
    spec = figure.layout | {"datasets": dict(figure.tables)}
    st.vega_lite_chart(spec=spec, width="stretch", alt=about, key=name)


def download(
    label: str, make: Callable[[], str | bytes], name: str, icon: str = "download"
) -> None:
    """A file that is made only when it is asked for."""
    st.download_button(
        label, make, name, icon=f":material/{icon}:", on_click="ignore", key=f"get-{name}"
    )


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
