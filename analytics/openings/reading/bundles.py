"""A folder or a zip: which of its files hold games."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from analytics.errors import InputError
from analytics.files.text import MOST_MEMBERS, check_size, load
from analytics.phrases import listed, quoted

# Files that come with a collection, and are no part of it.
PAPERS = re.compile(
    r"(?i)(read[-_ ]?me|(un)?licen[cs]e)([-_. ].*)?"
    r"|(copying|copyright|notice|authors|credits|changelog|contributing|citation)(\.(?!csv|tsv|xlsx|zip)\w+)?"
)
SYSTEM_FILES = ("thumbs.db", "desktop.ini")
File = tuple[str, bytes]


def in_folder(folder: Path) -> Iterator[File]:
    files, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(is_shown, folders)
        for file in (Path(parent, name) for name in names if is_shown(name)):
            if file.is_file():
                files.append(file)
                check_size(size := size + file.stat().st_size, state=" in all")
        if len(files) > MOST_MEMBERS:
            raise InputError(f"The folder holds more than the limit of {MOST_MEMBERS:,} files.")
    return ((file.relative_to(folder).as_posix(), load(file)) for file in files)


def contents(files: list[File], notes: list[str]) -> list[File]:
    """The files that may hold games, in the order of their names, with `2` before `10`."""
    shown = [file for file in files if is_shown(file[0])]
    shown.sort(key=lambda file: (len(file[0]), file[0]))
    papers = {name for name, _ in shown if PAPERS.fullmatch(PurePosixPath(name).name)}
    if len(papers) == len(shown):
        return shown
    notes += [f"The file {quoted(name)} was left out." for name in sorted(papers)]
    return [file for file in shown if file[0] not in papers]


def several_tables(names: list[str]) -> InputError:
    """Tables are not joined, since nothing in them need show which games they share."""
    some = listed(map(quoted, names[:2]))
    cause = f"There are {len(names):,} tables of games here, such as {some}"
    return InputError(f"{cause}; they may overlap, so give one at a time, or join them in one.")


def is_shown(name: str) -> bool:
    """Not one of the files that operating systems and git leave about."""
    path = PurePosixPath(name)
    is_hidden = any(part.startswith((".", "__MACOSX", "~$")) for part in path.parts)
    return not is_hidden and path.name.lower() not in SYSTEM_FILES
