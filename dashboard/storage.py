"""The store that the pages read, built at the first visit if it is not there."""

import os
import threading
from functools import lru_cache

import streamlit as st

from analytics import catalogue
from dashboard import background
from db import Store

_building = threading.Lock()
_found = lru_cache(maxsize=1)(Store.find)


def store() -> Store:
    return _found(os.environ.get("TABLETOP_ODDS_STORE"))


def prepare() -> None:
    if catalogue.is_ready(store()):
        background.finish_build(store())
        return
    bar = st.progress(0.0, "Working out the answers; this happens once.")

    def report(done: int, total: int, what: str) -> None:
        bar.progress(done / total, f"Working out the answers; this happens once. {what}…")

    with _building:
        catalogue.build(store(), report, slow=False)
    st.rerun()
