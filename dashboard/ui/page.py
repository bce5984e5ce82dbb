"""The shape of every page: a question, its answer in one sentence, then the reasons."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import streamlit as st
from markupsafe import Markup

from analytics import InputError
from dashboard import links
from dashboard.ui.html import copy_button, joined, tag
from dashboard.ui.picture import picture

FOLDER = Path(__file__).parent
STYLE = (FOLDER / "style.css").read_text(encoding="utf-8")
ICON = (FOLDER / "icon.svg").read_text(encoding="utf-8")


def frame(title: str) -> None:
    st.set_page_config(f"{title} · Tabletop Odds", ICON, "wide", "collapsed")
    st.logo(ICON, size="large")
    st.html(f"<style>{STYLE}</style>")


def begin() -> None:
    st.session_state["answer-place"] = st.session_state["last-error"] = None


def question(text: str) -> None:
    """The title, then a place for the answer, so that controls can be drawn before it is known."""
    links.publish()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="title"):
        st.title(text, anchor=False)
        picture(copy_button("Copy link", links.query()), "copy-link", width="content")
    st.session_state["answer-place"] = st.container()
    with _place():
        for complaint in links.complaints():
            st.warning(plain(complaint), icon=":material/link_off:")


def answer(sentence: str, detail: str = "", kind: str = "") -> None:
    """The answer, with **stress**. `kind` says if it is exact, simulated, proven or a guess."""
    label = tag("span", kind, class_="kind") if kind else ""
    body = tag("p", _stressed(sentence), class_="sentence"), tag("p", label, _stressed(detail))
    _place().html(tag("div", *body[: 2 if detail or kind else 1], class_="answer", role="status"))


def error(message: str) -> None:
    st.session_state["last-error"] = message
    _place().error(plain(message), icon=":material/error:")


@contextmanager
def errors_shown(*, here: bool = False) -> Iterator[None]:
    """Show bad input, in place of the answer or `here`, and go on with the rest of the page."""
    try:
        yield
    except InputError as refusal:
        if not here:
            error(str(refusal))
        elif str(refusal) != st.session_state.get("last-error"):
            st.warning(plain(str(refusal)))


def download(
    label: str, make: Callable[[], str | bytes], name: str, icon: str = "download"
) -> None:
    """A file that is made only when it is asked for."""
    st.download_button(
        label, make, name, icon=f":material/{icon}:", on_click="ignore", key=f"get-{name}"
    )


def section(title: str, about: str = "") -> None:
    st.html(tag("h2", title, class_="section") + (tag("p", _stressed(about)) if about else ""))


def unstressed(text: str) -> str:
    """A user's text, made safe to stand in a sentence that has **stress**."""
    return text.replace("*", "*\u2060")


def say(text: str) -> None:
    st.html(tag("p", _stressed(text)))


def show(*markup: Markup) -> None:
    st.html(joined(markup))


def fold(title: str, key: str, *, expanded: bool = False) -> Any:
    """A folded section. Draw its inside only `if fold.open`, so that hidden work is not done."""
    return st.expander(title, expanded=expanded, key=f"fold-{key}", on_change="rerun")


def method(text: str) -> None:
    """Our own Markdown on terms and method, one click away."""
    if (inside := fold("Terms and method", "method")).open:
        inside.markdown(text)


def plain(text: str) -> str:
    """Text that Markdown shows as it is. A joiner keeps addresses from turning into links."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))
    return re.sub(r"(\\@|\\:(?=\S)|(?i:www)(?=\\\.))", "\\1\u2060", escaped)


def _stressed(text: str) -> Markup:
    parts = enumerate(text.split("**"))
    return joined(tag("strong", part) if index % 2 else part for index, part in parts)


def _place() -> Any:
    return st.session_state.get("answer-place") or st
