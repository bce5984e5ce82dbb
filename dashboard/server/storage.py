"""The store that the pages read, built at the first visit if it is not there."""

import logging
import os
import threading
from functools import lru_cache
from pathlib import Path

from analytics import InputError, catalogue
from analytics.openings.stored import folder
from analytics.phrases import listed, quoted
from dashboard.server import limits
from db import Store, StoreError

log = logging.getLogger("tabletop-odds")

_building = threading.Lock()
_found = lru_cache(maxsize=1)(Store.find)
_taken_in: set[tuple[Store, Path]] = set()  # The folder of datasets is read once at each start.


def store() -> Store:
    return _found(os.environ.get("TABLETOP_ODDS_STORE"))


def is_ready() -> bool:
    """A server asks this before anything else, however it was started."""
    limits.apply()
    return catalogue.is_ready(store()) and not _unread_folder()


def build(progress: catalogue.Progress) -> None:
    """Make the tables that pages wait for. Visitors who come meanwhile wait for the first."""
    with _building:
        if not catalogue.is_ready(store()):
            catalogue.build(store().buildable(), progress)
            _taken_in.clear()  # The store may have been deleted, and its datasets with it.
        if datasets := _unread_folder():
            progress(0, 1, "Reading the folder of datasets")
            _take_in(datasets)
            _taken_in.add((store(), datasets))


def download(source: Store, table: str, file_format: str) -> bytes:
    """For a worker too, whose reads must keep to the server's limits."""
    limits.apply()
    return source.download(table, file_format)


def _unread_folder() -> Path | None:
    datasets = folder.find()
    return None if (store(), datasets) in _taken_in else datasets


def _take_in(datasets: Path) -> None:
    """Whatever goes wrong is for the log: the dashboard serves without the folder's games."""
    try:
        report = folder.take_in(store(), datasets)
    except InputError as error:
        log.error("%s", error)
    except StoreError as error:
        log.error("The folder of datasets was not imported. %s", error.in_full())
    except Exception:
        log.exception("The folder of datasets was not imported.")
    else:
        if report.written:
            log.warning("Imported %s from %s.", listed(map(quoted, report.written)), datasets)
        for notice in report.notices:
            log.warning("%s", notice)
        for problem in report.problems:
            log.error("%s", problem)
