"""Games from a user's file, whose kind is told from its content."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from analytics.errors import InputError
from analytics.files.text import MOST_BYTES, MOST_MEMBERS, check_size, load, unzip
from analytics.files.workbook import WORKBOOK, text_of
from analytics.openings.dataset import MOST_GAMES, Dataset
from analytics.openings.reading import players, tables, transcripts
from analytics.openings.reading.cells import SEATS

TEMPLATE = """\
date,first_player,second_player,first_homeworld,second_homeworld,first_score,turns
2025-03-21,player1,player2,B1 Y2 G3,B3 R2 G3,1,18
2025-03-28,player2,player1,B2 R2 G3,B1 Y3 G3,0.5,31
"""


def read_games(path: str | Path) -> Dataset:
    """The games at `path`: a table in CSV or .xlsx, or transcripts, singly, in a folder or a zip.

    Gives a value for `analyse`, with the number of `games`, those `skipped`, and `notes` on all
    else that was left out. Raises `InputError`, naming the line, if it could mean two things.
    """
    if os.path.isdir(str(path)):  # noqa: PTH112  (Path's raises for a name that is too long.)
        return transcripts.read(_folder(Path(path)))
    return parse(load(path), Path(path).name)


def parse(data: bytes, name: str, most: int = MOST_BYTES, most_rows: int = MOST_GAMES) -> Dataset:
    if (members := unzip(data, most)) is not None and WORKBOOK not in dict(members):
        files = [file for file in members if _is_shown(file[0])]
        if len(files) != 1:
            return transcripts.read(files)
        name, data = files[0]
    notes: list[str] = []
    text = text_of(data, most, tables.might_be_game, notes)
    if transcripts.TITLE.search(text[:2000]):
        return transcripts.read([(name, data)])
    return tables.read(text, most_rows, notes)


def write_games(games: Dataset) -> str:
    """CSV that `read_games` takes back. No name in it can pass for a spreadsheet formula."""
    rows = games.rows.copy()
    for seat in SEATS:
        pieces, sizes = (rows[name].astype(object) for name in (f"{seat}_homeworld", seat))
        rows[f"{seat}_homeworld"] = pieces.fillna(sizes)
        rows[f"{seat}_player"] = rows[f"{seat}_player"].map(players.disarmed, na_action="ignore")
    if (scores := rows["wins"] / rows["games"]).isin([0, 0.5, 1]).all():
        rows = rows.assign(wins=scores).rename(columns={"wins": "first_score"})
        rows = rows.drop(columns="games") if (rows["games"] == 1).all() else rows
    rows = rows.drop(columns=list(SEATS)).dropna(axis=1, how="all")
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
