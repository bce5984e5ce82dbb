"""Our own drawings in the page, with parts that can be tapped."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

import streamlit as st
from markupsafe import Markup

MOST_TAPS = 12
SCRIPT = Path(__file__).with_name("picture.js").read_text(encoding="utf-8")


def picture(
    markup: Markup,
    key: str,
    on_pick: Callable[[str], None] | None = None,
    width: Literal["stretch", "content"] = "stretch",
) -> None:
    """Show markup. A tap on an element with `data-pick` calls `on_pick` with that value."""

    key = f"picture-{key}"

    def picked() -> None:
        """The browser repeats its last few taps, in case one was overtaken; take the new."""
        # A tap on a picture that the page has since replaced may make no sense.
        with suppress(ValueError, LookupError, TypeError):
            for number, pick in st.session_state[key]["pick"][-MOST_TAPS:]:
                if on_pick and number > st.session_state.get(f"{key}-taken", 0):
                    st.session_state[f"{key}-taken"] = number
                    on_pick(str(pick))

    mount = st.components.v2.component("picture", js=SCRIPT, isolate_styles=False)
    mount(key=key, data={"markup": str(markup)}, on_pick_change=picked, width=width)
