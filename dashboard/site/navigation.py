"""The routes as Streamlit's pages."""

from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from dashboard import ui
from dashboard.site import frame
from dashboard.site.routes import ROUTES, question_at
from dashboard.state import session
from dashboard.state.browser_storage import Migration
from dashboard.ui import scripts

FOLDER = Path(ui.__file__).parent
SHEETS = ("top", "parts", "snakes", "things", "shop", "openings", "screens")
STYLE = "\n".join((FOLDER / f"styles/{name}.css").read_text(encoding="utf-8") for name in SHEETS)
ICON = (FOLDER / "icon.svg").read_text(encoding="utf-8")


def _page(path: str) -> StreamlitPage:
    def show() -> None:
        frame.redraw(path)

    title = ROUTES[path].title
    return st.Page(
        show,
        title=title or ROUTES[path].group,
        url_path=path or "home",
        default=not path,
        visibility="visible" if title else "hidden",
    )


def run(migration: Migration) -> None:
    pages = {path: _page(path) for path in ROUTES}
    groups: dict[str, list[StreamlitPage]] = {}
    for path, route in ROUTES.items():
        groups.setdefault(route.group, []).append(pages[path])
    current = st.navigation(groups, position="top", expanded=True)
    st.set_page_config(page_icon=ICON, layout="wide", initial_sidebar_state="collapsed")
    st.logo(ICON, size="large")
    st.html(f"<style>{STYLE}</style>")
    scripts.serve()
    session.set_pages(pages)
    session.arrive(question_at(current.url_path).state, migration)
    current.run()
