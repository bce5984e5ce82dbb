"""Games from a user's file, whose kind is told from its content."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from analytics.errors import InputError
from analytics.files.rows import is_workbook
from analytics.files.text import (
    MOST_BYTES,
    MOST_MEMBERS,
    check_size,
    is_zip,
    load,
    unpack,
    unzipped,
)
from analytics.openings.dataset import MOST_GAMES, Dataset
from analytics.openings.reading import players, tables, transcripts

TEMPLATE = """\
date,first_player,second_player,first_homeworld,second_homeworld,first_score,turns
2025-03-21,player1,player2,B1 Y2 G3,B3 R2 G3,1,18
2025-03-28,player2,player1,B2 R2 G3,B1 Y3 G3,0.5,31
"""


def read_games(path: str | Path) -> Dataset:
    """A table of counts or of single games; or transcripts, singly, in a folder or in a zip."""
    if Path(path).is_dir():
        return transcripts.read(_folder(Path(path)))
    return parse(load(path), Path(path).name)


def parse(
    data: bytes, name: str, most_bytes: int = MOST_BYTES, most_games: int = MOST_GAMES
) -> Dataset:
    check_size(len(data), most_bytes)
    if is_zip(data) and not is_workbook(data, most_bytes):
        with unzipped(data, most_bytes) as archive:
            members = [m for m in archive.infolist() if not m.is_dir() and _is_shown(m.filename)]
            files = [(member.filename, unpack(archive, member)) for member in members]
        if len(files) != 1 or transcripts.is_transcript(files[0][1]):
            return transcripts.read(files)
        data = files[0][1]  # One table, zipped.
    if not is_zip(data) and transcripts.is_transcript(data):
        return transcripts.read([(name, data)])
    return tables.read(data, most_bytes, most_games)


def write_games(games: Dataset) -> str:
    """CSV that `read_games` takes back. No name in it can pass for a spreadsheet formula."""
    rows = games.rows.copy()
    for seat in tables.SEATS:
        pieces, sizes = (rows[name].astype(object) for name in (f"{seat}_homeworld", seat))
        rows[f"{seat}_homeworld"] = pieces.fillna(sizes)
        rows[f"{seat}_player"] = rows[f"{seat}_player"].map(players.disarmed, na_action="ignore")
    if (rows["games"] == 1).all() and rows["wins"].isin([0, 0.5, 1]).all():
        rows = rows.drop(columns="games").rename(columns={"wins": "first_score"})
    rows = rows.drop(columns=list(tables.SEATS)).dropna(axis=1, how="all")
    return rows.to_csv(index=False, float_format="%.10g")


def _is_shown(name: str) -> bool:
    """Not one of the files that operating systems and git leave about."""
    return not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)


def _folder(folder: Path) -> Iterator[tuple[str, bytes]]:
    files, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(_is_shown, folders)
        for file in (Path(parent, name) for name in names if _is_shown(name)):
            if file.is_file():
                files.append(file)
                check_size(size := size + file.stat().st_size, state=" in all")
        if len(files) > MOST_MEMBERS:
            raise InputError(f"The folder holds more than the limit of {MOST_MEMBERS:,} files.")
    return ((file.relative_to(folder).as_posix(), load(file)) for file in files)
