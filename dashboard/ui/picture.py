"""Our own drawings in the page. `st.html` would strip their SVG."""

from typing import Literal

from markupsafe import Markup

from dashboard.ui import scripts

Width = Literal["stretch", "content"]


def mount(markup: Markup, name: str, width: Width = "stretch", **about: object) -> None:
    """`about` is left on the picture's element, for the script that reports taps."""
    component = scripts.component("picture")
    component(key=f"picture-{name}", data={"markup": str(markup), **about}, width=width)
