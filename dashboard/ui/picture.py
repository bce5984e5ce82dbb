"""Our own drawings in the page, with parts that can be tapped."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st
from markupsafe import Markup

SCRIPT = Path(__file__).with_name("picture.js").read_text(encoding="utf-8")


def picture(markup: Markup, key: str, on_pick: Callable[[str], None] | None = None) -> None:
    """Show markup. A tap on an element with `data-pick` calls `on_pick` with that value."""

    key = f"picture-{key}"

    def picked() -> None:
        pick = st.session_state[key].get("pick")
        if on_pick and isinstance(pick, str):
            try:
                on_pick(pick)
            except (ValueError, LookupError):
                return  # A tap on a picture that the page has since replaced.

    mount = st.components.v2.component("picture", js=SCRIPT, isolate_styles=False)
    mount(key=key, data={"markup": str(markup)}, on_pick_change=picked)
