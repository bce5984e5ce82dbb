"""One reader serves boards, counts and games: every way of saving them gives the clean result."""

import io
import zipfile

import openpyxl
import pytest

from analytics import InputError
from analytics.files import values
from analytics.files.text import load
from analytics.openings import reading
from analytics.snakes import board_files
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says

KINDS = {
    "board": (
        [["type", "from", "to"], ["ladder", 2, 15], ["snake", 19, 4], ["snake", 24, 9]],
        lambda data: board_files.parse(data).board(squares=30),
    ),
    "counts": (
        [["first", "second", "games", "rate"], ["SM", "LL", 1200, 0.55], ["ML", "SS", 8, 0.125]],
        lambda data: reading.parse(data, "").fingerprint,
    ),
    "games": (
        [
            TWO_GAMES.split()[0].split(","),
            ["2025-03-21", "plâyer1", "player2", "B1 Y2 G3", "B3 R2 G3", 0.5, 18],
            ["2025-04-02", "player2", "plâyer1", "B2 R2 G3", "B1 Y3 G3", 1, 31],
        ],
        lambda data: reading.parse(data, "").rows.astype(str).map(str.lower, "ignore").to_csv(),
    ),
}


def text(rows, separator=",", cell=str, end="\n"):
    return "".join(separator.join(map(cell, row)) + end for row in rows)


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    for row in [["Our table"], [], *rows]:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


WAYS = {
    "semicolons and decimal commas": lambda rows: text(rows, ";").replace(".", ",").encode(),
    "quoted decimal commas": lambda rows: text(rows, cell='"{}"'.format).replace(".", ",").encode(),
    "tabs": lambda rows: text(rows, "\t").encode(),
    "bars and padding": lambda rows: text(rows, " | ", "{:>18}".format).encode(),
    "Excel's hint": lambda rows: ("sep=;\n" + text(rows, ";")).encode(),
    "byte-order mark": lambda rows: text(rows).encode("utf-8-sig"),
    "UTF-16": lambda rows: text(rows, "\t", end="\r\n").encode("utf-16"),
    "Windows-1252": lambda rows: text(rows, end="\r\n").encode("cp1252"),
    "old Mac lines": lambda rows: text(rows, end="\r").encode(),
    "capitals": lambda rows: text(rows).upper().encode(),
    "blank rows": lambda rows: text(rows, end="\n\n,,,\n").encode(),
    "a title": lambda rows: ("Our table, spring 2025\n\n" + text(rows)).encode(),
    "reordered and extra columns": lambda rows: text([*r[::-1], "note"] for r in rows).encode(),
    "a Markdown table": lambda rows: text(
        (["", *row, ""] for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]), " | "
    ).encode(),
    "workbook": workbook,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", KINDS)
def test_files_as_people_save_them(kind, way):
    rows, read = KINDS[kind]
    assert read(WAYS[way](rows)) == read(text(rows).encode())


def book_of(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_no_sheet_or_cell_of_a_workbook_is_lost_in_silence():
    table = KINDS["board"][0]
    draft = board_files.parse(book_of(ours=table, about=[["Drawn in 2024"]], hidden=table))
    about, hidden = draft.notes
    assert says(about, "“about”", "left out") and says(hidden, "“hidden”", "left out")
    for sheets, cause in (
        ({"ours": table, "more": [["26>10"]]}, "tables on “ours” and “more”"),
        ({"ours": [*table, ["#REF!"] * 3]}, "Line 5: “#REF!”"),
        ({"ours": [*table, ["snake", 26, 10, *[None] * 150, 28, 14]]}, "Line 5: .* more cells"),
        ({"ours": [*table, [None, "=1+2", "=9"]]}, "formulas with no saved value"),
        ({"ours": [["from", "to"], [1.234, 15]]}, "not a whole number"),
    ):
        with pytest.raises(InputError, match=cause):
            board_files.parse(book_of(**sheets))


@pytest.mark.parametrize("kind", KINDS)
def test_other_spreadsheets_are_named(kind):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", "")
    for data, name in ((packed.getvalue(), ".ods"), (b"\xd0\xcf\x11\xe0" + bytes(500), ".xls,")):
        with pytest.raises(InputError, match=phrase(name, "save", ".xlsx", "CSV")):
            KINDS[kind][1](data)


def test_a_workbooks_percentage_is_no_fraction_of_one():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["first", "second", "games", "win %"])
    book.active.append(["SM", "LL", 200, 0.55])
    book.active["D2"].number_format = "0.0%"
    book.save(file)
    assert reading.parse(file.getvalue(), "").counts.wins.sum() == pytest.approx(110)


def test_numbers():
    assert {
        values.whole_number(t) for t in ("1234", "1,234", "1.234", "1 234", "1234,0", "1.234E3")
    } == {1234}
    assert {values.number(t) for t in ("0.55", "0,55", ".55", "55 %")} == {0.55}
    for bad in ("nan", "inf", "1e999", "1_0", "", "1.000"):
        with pytest.raises(InputError):
            values.whole_number(bad)


def test_limits_come_before_the_work(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(InputError, match="limit of 100 MB"):
        load(tmp_path / "big")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(100_000_001))
    for read in (board_files.parse, lambda data: reading.parse(data, "")):
        with pytest.raises(InputError, match=phrase("limit", "100 MB", "unpacked")):
            read(packed.getvalue())
    with pytest.raises(InputError, match="limit of 1,000,000 games"):
        reading.parse(b"first,second,first_score\n" + b"SM,LL,1\n" * 1_100_000, "")
    with pytest.raises(InputError, match="2 to 10,000"):
        board_files.parse(b'{"size": 10001}').board()
