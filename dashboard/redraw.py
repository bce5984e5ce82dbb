"""One drawing of a page, and the one place that shows its errors."""

import importlib
import logging

import streamlit as st

from analytics import InputError
from dashboard import storage
from dashboard.ui import page
from db import StoreError


@st.fragment  # So that a control reruns the page alone, without the navigation and the frame.
def redraw(module: str) -> None:
    page.begin()
    try:
        storage.prepare()
        importlib.import_module(f"dashboard.{module}").show()
    except (InputError, StoreError) as error:
        page.error(str(error))
    except Exception:
        logging.getLogger("tabletop-odds").exception("A page failed")
        page.error("Something went wrong on our side; the server's log has the details.")
