"""What matters in a large file: progress, no work done twice, and a lack of memory."""

import io
from unittest.mock import Mock

import openpyxl
import pytest

from analytics.files import text
from analytics.openings import reading
from analytics.progress import reported_to
from tests.support import large_files, logs
from tests.support.seasons import transcript

TABLE = large_files.games(0, 12, 6)


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in TABLE.decode().split("\n"):
        book.active.append(line.split(","))
    book.save(file)
    return file.getvalue()


FILES = {
    "table": lambda: TABLE,
    "workbook": workbook,
    "zipped workbook": lambda: large_files.zipped([("games.xlsx", workbook())]),
    "transcripts": lambda: large_files.zipped((f"{n}", transcript(n)) for n in range(3)),
}


@pytest.mark.parametrize("kind", ["workbook", "zipped workbook"])
def test_a_workbook_is_not_blamed_for_a_lack_of_memory(kind, monkeypatch):
    content = FILES[kind]()
    monkeypatch.setattr(openpyxl, "load_workbook", Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        reading.parse(content, "games")


def test_a_workbook_is_unzipped_once(monkeypatch):
    monkeypatch.setattr(reading, "unzip", unzip := Mock(wraps=reading.unzip))
    assert reading.parse(workbook(), "games").games == 12
    assert unzip.call_count == 1


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252"])
def test_each_log_in_a_zip_is_decoded_once(encoding, monkeypatch):
    texts = [logs.log().replace("player", f"Jürgen{n}_") for n in range(3)]
    content = large_files.zipped((f"{n}", each.encode(encoding)) for n, each in enumerate(texts))
    monkeypatch.setattr(text, "detect_rs_enc_name", detect := Mock(wraps=text.detect_rs_enc_name))
    assert "Jürgen2_1" in reading.parse(content, "games").players
    assert detect.call_count == 3


@pytest.mark.parametrize(("kind", "what"), [("table", "rows"), ("transcripts", "files")])
def test_reading_reports_how_far_it_has_come(kind, what):
    told = []
    with reported_to(lambda done, total, task: told.append((done / total, task))):
        reading.parse(FILES[kind](), "games")
    shares, tasks = zip(*told, strict=True)
    assert set(tasks) == {f"Reading the {what}"}
    assert list(shares) == sorted(shares) and len(set(shares)) > 2 and shares[-1] == 1
