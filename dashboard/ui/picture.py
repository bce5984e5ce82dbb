"""Our own drawings in the page. `st.html` would strip their SVG."""

from pathlib import Path
from typing import Literal

import streamlit as st
from markupsafe import Markup

Width = Literal["stretch", "content"]
FOLDER = Path(__file__).parent
SCRIPTS = ("share.js", "picture.js")
SCRIPT = "\n".join((FOLDER / name).read_text(encoding="utf-8") for name in SCRIPTS)


def mount(markup: Markup, name: str, width: Width = "stretch", **about: object) -> None:
    """`about` is left on the picture's element, for the script that reports taps."""
    component = st.components.v2.component("picture", js=SCRIPT, isolate_styles=False)
    component(key=f"picture-{name}", data={"markup": str(markup), **about}, width=width)
