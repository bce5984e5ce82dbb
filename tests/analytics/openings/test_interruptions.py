"""Reading can be stopped at any checkpoint, and the file is never blamed for that."""

import io
import re
from itertools import count

import openpyxl
import pytest

from analytics import InputError, effort
from analytics.files import pacing
from analytics.openings import reading
from tests.support import large_files, logs
from tests.support.seasons import transcript

TABLE = large_files.games(0, 12, 6)


def workbook(styles=0):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in TABLE.decode().split("\n"):
        book.active.append(line.split(","))
    for number in range(styles):
        book.active["A1"].font = openpyxl.styles.Font(name=f"Font {number}")
    book.save(file)
    return file.getvalue()


FILES = {
    "table": lambda: TABLE,
    "workbook": workbook,
    "zipped workbook": lambda: large_files.zipped([("games.xlsx", workbook())]),
    "log": lambda: logs.log().encode(),
    "transcripts": lambda: large_files.zipped((f"{n}", transcript(n)) for n in range(3)),
}


@pytest.mark.parametrize("kind", FILES)
def test_an_interruption_passes_through_unchanged(kind):
    content, interruption = FILES[kind](), effort.Interruption()
    checkpoints = count()
    with effort.watched_by(checkpoints.__next__):
        whole = reading.parse(content, "games")
    in_all = next(checkpoints)
    assert in_all > 5
    for last in range(0, in_all, 1 + in_all // 60):
        passed = count()

        def stop(passed=passed, last=last):
            if next(passed) == last:
                raise interruption

        with effort.watched_by(stop), pytest.raises(effort.Interruption) as raised:
            reading.parse(content, "games")
        assert raised.value is interruption
    assert reading.parse(content, "games").fingerprint == whole.fingerprint


def test_only_a_page_refuses_a_workbook_for_its_formatting(monkeypatch):
    monkeypatch.setattr("analytics.files.workbook.MOST_TAGS_AT_ONCE", 500)
    assert reading.parse(workbook(), "", most=5_000_000).games == 12
    assert reading.parse(workbook(styles=300), "").games == 12
    with pytest.raises(InputError, match="more formatting"):
        reading.parse(workbook(styles=300), "", most=5_000_000)


@pytest.mark.parametrize("text", ["", "\n", "a", "ab\n\ncdefgh\ni\n", "abcdefghij" * 3])
def test_pacing_loses_nothing_at_the_seams(text, monkeypatch):
    monkeypatch.setattr(pacing, "WINDOW", 3)
    assert list(pacing.lines(text)) == text.split("\n")
    assert "".join(pacing.windows(text)) == "".join(pacing.paced(text, 2)) == text
    assert pacing.occurs(re.compile("cdefg"), text) == ("cdefg" in text)


@pytest.mark.parametrize(("kind", "what"), [("table", "rows"), ("transcripts", "files")])
def test_reading_reports_how_far_it_has_come(kind, what):
    told = []
    with effort.reported_to(lambda done, total, task: told.append((done / total, task))):
        reading.parse(FILES[kind](), "games")
    shares, tasks = zip(*told, strict=True)
    assert set(tasks) == {f"Reading the {what}"}
    assert list(shares) == sorted(shares) and len(set(shares)) > 2 and shares[-1] == 1
