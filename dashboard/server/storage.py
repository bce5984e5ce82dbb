"""The store that the pages read, built at the first visit if it is not there."""

import os
import threading
from functools import lru_cache

from analytics import catalogue
from db import Store

_building = threading.Lock()
_found = lru_cache(maxsize=1)(Store.find)


def store() -> Store:
    return _found(os.environ.get("TABLETOP_ODDS_STORE"))


def is_ready() -> bool:
    return catalogue.is_ready(store())


def build(progress: catalogue.Progress) -> None:
    """Make the tables that pages wait for. Visitors who come meanwhile wait for the first."""
    with _building:
        catalogue.build(store(), progress, slow=False)
