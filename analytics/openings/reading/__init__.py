"""Games from a user's file, whose kind is told from its content."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from analytics.errors import InputError
from analytics.files import workbook
from analytics.files.habits import Habits, Reading
from analytics.files.text import MOST_BYTES, Decoded, Members, decoded, load, unzip
from analytics.openings.dataset import MOST_GAMES, Dataset
from analytics.openings.reading import bundles, formats, records, tables
from analytics.openings.reading.template import TEMPLATE
from analytics.openings.reading.writing import write_games
from analytics.progress import task

__all__ = ["TEMPLATE", "from_path", "parse", "read_games", "write_games"]


def read_games(path: str | Path, dates: str | None = None, encoding: str | None = None) -> Dataset:
    """The games at `path`: a table in CSV or .xlsx; or BoardGameArena logs and SuperDuperGames
    transcripts, in one file, a folder or a zip.

    `dates` is such as `day-first`, and `encoding` is that of text which is not Unicode.
    Gives a value for `analyse`, with the number of `games`, those `skipped`, and `notes` on all
    else that was left out. Raises `InputError`, naming the line, if it could mean two things.
    """
    return from_path(path, Reading(Habits(dates or "", encoding or "")))


def from_path(path: str | Path, reading: Reading) -> Dataset:
    if os.path.isdir(str(path)):  # noqa: PTH112  (Path's raises for a name that is too long.)
        return _from_files(list(bundles.in_folder(Path(path))), MOST_BYTES, MOST_GAMES, reading)
    return parse(load(path), Path(path).name, reading=reading)


def parse(
    data: bytes,
    name: str,
    most: int = MOST_BYTES,
    most_rows: int = MOST_GAMES,
    reading: Reading | None = None,
) -> Dataset:
    """The games in a file or a paste, of at most `most` bytes unpacked and `most_rows` rows."""
    reading = reading or Reading()
    members = unzip(data, most)
    if members is not None and not workbook.is_workbook(members):
        return _from_files(members, most, most_rows, reading)
    text = _text_of(data, members, most, reading)
    del members  # A workbook's parts may be large.
    return _from_text(name, text, most_rows, reading)


def _from_file(file: bundles.File, most: int, most_rows: int, reading: Reading) -> Dataset:
    name, data = file
    text = _text_of(data, unzip(data, most), most, reading)
    return _from_text(name, text, most_rows, reading)


def _text_of(data: bytes, members: Members | None, most: int, reading: Reading) -> str:
    if members and workbook.is_workbook(members):
        return workbook.text_of(members, most, tables.shows_games, reading.notes)
    return reading.decode(data)


def _from_text(name: str, text: str, most_rows: int, reading: Reading) -> Dataset:
    if not records.are_in(text):
        return tables.read(text, most_rows, reading)
    found = records.Records(most_rows)
    found.add(name, text)
    return found.dataset(reading)


def _from_files(files: list[bundles.File], most: int, most_rows: int, reading: Reading) -> Dataset:
    """A folder's or a zip's logs and transcripts; or, if it has none, its one table."""
    files = bundles.contents(files, reading.notes)
    if not files:
        raise InputError(f"There are no games to use: it holds no files. {formats.READ}")
    if len(files) == 1:
        return _from_file(files[0], most, most_rows, reading)
    found = records.Records(most_rows)
    table_files = []
    with task("Reading the files", len(files)) as advance:
        for done, (name, data) in enumerate(files):
            advance(done)
            detected = _text_if_any(data)
            if records.are_in(detected.text):
                found.add(name, reading.confirm(data, detected))
            elif name.lower().endswith(".xlsx") or tables.is_table(detected.text):
                table_files.append((name, data))
            else:
                found.skip(name, formats.NOT_A_RECORD)
    if found.games or not table_files:
        for name, _ in table_files:
            found.skip(name, "a table, which is read only by itself")
        return found.dataset(reading)
    if len(table_files) > 1:
        raise bundles.several_tables([name for name, _ in table_files])
    table = _from_file(table_files[0], most, most_rows, reading)
    return replace(table, skipped=(*table.skipped, *found.skipped))


def _text_if_any(data: bytes) -> Decoded:
    """This leaves the reading alone: a file of another kind says nothing of the games' encoding."""
    with suppress(InputError):
        return decoded(data)
    return Decoded("", "")
