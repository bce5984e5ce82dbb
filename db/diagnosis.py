"""Why DuckDB could not use a file. A cause is named only on evidence.

The evidence is the kind of error, DuckDB's own words, which are never translated, and what we find
when we open the file. The system's words, which Windows translates, are never relied on.
"""

import errno
import json
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import duckdb

from db.errors import StoreError

BLOCK_BYTES = 262_144  # DuckDB reads and writes in blocks of this size.
SIGNATURE = b"DUCK"
SIGNATURE_PLACE = slice(8, 12)

NO_MEMORY = "There was not enough memory, so nothing was changed; free some and try again."
IN_USE = "Another program has the store open for writing; close it and try again."
DISK_FULL = "The disk is full, so nothing was changed; free some space and try again."
TOO_LARGE = "The store would be larger than a file may be here, so nothing was changed."
NO_PERMISSION = (
    "There is no permission to use the file; check its owner and mode, and that no other program "
    "holds it."
)
LACKS_TABLE = (
    "The store lacks a table or column that this needs; run `tabletop-odds build --fresh`."
)
NOT_DUCKDB = (
    "The store is damaged or is not a DuckDB file, so it was left untouched; "
    "move it aside and build again."
)
DAMAGED = (
    "The store is damaged, so it was left untouched; move it aside and build again. Any games "
    "that you imported will need importing again."
)
DAMAGED_LOG = (
    "Another program left a damaged log of changes beside the store; move that .wal file aside, "
    "and keep the store."
)
UNKNOWN = (
    "The store could not be used, for a reason that Tabletop Odds does not recognise; "
    "it was left untouched."
)


class Report(NamedTuple):
    kind: str
    words: str


def diagnose(error: duckdb.Error, path: Path, *, write: bool, is_open: bool) -> StoreError:
    """The error to raise for DuckDB's. `is_open` tells whether DuckDB had opened the file."""
    report = _report(error)
    if isinstance(error, duckdb.OutOfMemoryException):
        cause: str | None = NO_MEMORY
    elif isinstance(error, duckdb.CatalogException | duckdb.BinderException) and is_open:
        cause = LACKS_TABLE
    elif isinstance(error, duckdb.ResourceInUseException) or _is_locked(report):
        cause = IN_USE
    elif write:
        cause = _fault_in_writing(report, path)  # A writer has just read the store through.
    else:
        cause = _fault_in_reading(report, path)
    return StoreError(cause, path) if cause else StoreError(UNKNOWN, path, report.words)


def refusal(error: OSError) -> str:
    """What to say when the system will not let us read the file."""
    if isinstance(error, PermissionError):
        return NO_PERMISSION
    return f"The store could not be read ({error.strerror}); it was left untouched."


def _report(error: duckdb.Error) -> Report:
    """Our connections have `errors_as_json` set, which names kinds that have no Python class."""
    text = str(error)
    try:
        fields = json.loads(text[text.index("{") :])
        kind, words = fields["exception_type"], fields["exception_message"]
    except (ValueError, KeyError):
        kind, words = "", text
    return Report(kind, " ".join(words.split()))


def _is_locked(report: Report) -> bool:
    on_posix = "Conflicting lock is held" in report.words
    on_windows = "File is already open in" in report.words
    return on_posix or on_windows


def _fault_in_writing(report: Report, path: Path) -> str | None:
    if report.words.endswith(os.strerror(errno.EFBIG)):
        return TOO_LARGE
    # DuckDB may have given some room back by now, so ask the system for its own words as well.
    if report.words.endswith(os.strerror(errno.ENOSPC)) or _has_no_room(path.parent):
        return DISK_FULL
    if path.parent.is_dir() and not os.access(path.parent, os.W_OK):
        return "There is no permission to write in the store's folder, so nothing was changed."
    return None


def _has_no_room(folder: Path) -> bool:
    return folder.is_dir() and shutil.disk_usage(folder).free < BLOCK_BYTES


def _fault_in_reading(report: Report, path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            start = file.read(SIGNATURE_PLACE.stop)
            size = file.seek(0, os.SEEK_END)
    except OSError as error:
        return refusal(error)
    if start[SIGNATURE_PLACE] != SIGNATURE:
        return NOT_DUCKDB
    if report.kind == "Data Corruption":
        return _corrupt_part(report)
    if report.kind == "IO" and _is_cut_short(report, size):
        return DAMAGED
    return None


def _corrupt_part(report: Report) -> str | None:
    if report.words.startswith("Failure while replaying WAL"):
        return DAMAGED_LOG
    if report.words.startswith("Corrupt temporary file"):
        return None
    return DAMAGED


def _is_cut_short(report: Report, size: int) -> bool:
    """Whether a read met the end of the file."""
    if report.words.startswith("Could not read all bytes"):  # On Windows.
        return True
    place = re.search(r"(?:bytes from location|ReadFile\(location:) (\d+)", report.words)
    return place is not None and int(place[1]) >= size
