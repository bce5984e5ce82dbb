"""What `tabletop-odds serve` runs: the dashboard, with a preview in each link's first HTML."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from streamlit import cli_util
from streamlit.web.server import server_util

from dashboard.previews import endpoints
from dashboard.site.routes import ROUTES, question_at


@asynccontextmanager
async def _starting(_: object) -> AsyncIterator[None]:
    for route in ROUTES:  # Or the first previews would spend their time on imports.
        question_at(route)
    if not st.get_option("server.headless"):  # Streamlit opens no browser for an `App`.
        cli_util.open_browser(server_util.get_url(st.get_option("browser.serverAddress")))
    yield


app = st.App(Path(__file__).with_name("app.py"), routes=endpoints.routes(), lifespan=_starting)
