"""Dates and times of day, in one order to a file."""

import pytest

from analytics import InputError
from analytics.files.dates import DateOrderError
from analytics.files.habits import Habits, Reading
from analytics.openings import reading
from tests.support.logs import log
from tests.support.wording import phrase, says


def read(*dates, stated="", usual="", heading="date"):
    rows = "".join(f'"{each}",SM,LL,1\n' for each in dates)
    data = f"{heading},first,second,result\n{rows}".encode()
    return reading.parse(data, "", reading=Reading(Habits(stated), Habits(usual)))


def days(games):
    return games.rows["date"].dt.strftime("%Y-%m-%d").tolist()


@pytest.mark.parametrize(
    ("column", "time"),
    [
        (["2025-04-02T18:30:00Z"], "18:30"),
        (["2025-04-02 18:30:59.25"], "18:30"),
        (["2025-04-02 00:00:00"], ""),
        (["2025/4/2"], ""),
        (["20250402"], ""),
        (["2.4.2025"], ""),
        (["02.04.2025"], ""),
        (["02.04.2025 18.30"], "18:30"),
        (["02/04/2025 18h30", "21/03/2025"], "18:30"),
        (["4/2/25 6:30 PM", "3/21/25"], "18:30"),
        (["4/2/25 12:30:10 am", "3/21/25"], "00:30"),
        (["2 April 2025"], ""),
        (["2025-04-02 7pm"], "19:00"),
        (["2025-04-02 7:05pm"], "19:05"),
        (["Apr 2, 2025 at 12:05 p.m."], "12:05"),
        (["45749"], ""),
        (["45749.7708333333"], "18:30"),
        (["2.4.25"], ""),
        (["02/04/25", "21/03/25"], ""),
        (["Wed Apr 2 18:30:00 2025"], "18:30"),
        (["1743600000"], "13:20"),
    ],
)
def test_days_and_times(column, time):
    games = read(*column)
    assert days(games)[0] == "2025-04-02"
    assert games.rows["time"].astype("str").fillna("")[0] == time


def test_a_column_of_times_is_used_only_if_it_holds_times_of_day():
    assert read("7 p.m.", "21:10", heading="Time").rows["time"].tolist() == ["19:00", "21:10"]
    lengths = read("45", "1:10", heading="Time")
    assert not lengths.has("time") and "“Time” was left out" in lengths.notes[0]


@pytest.mark.parametrize(
    ("dates", "cause"),
    [
        ("02/04/2025", phrase("day first", "month first", "2025-04-02", "2025-02-04")),
        ("25-03-21", phrase("day first", "year first")),
        ("25/03/21 25/04/02", phrase("day first", "year first")),
        ("02/04/2025 21/03/2025 03/21/2025", phrase("Line 4", "month first", "line 3")),
        ("03.21.2025 21.03.2025", phrase("Line 3", "day first", "line 2")),
        ("April-2025", "not a date"),
        ("2025-02-30", "not a date"),
        ("31/31/2025", "not a date"),
    ],
)
def test_doubtful_dates(dates, cause):
    with pytest.raises(InputError, match=cause):
        read(*dates.split())


def test_a_doubt_offers_both_readings():
    with pytest.raises(DateOrderError) as doubt:
        read("04/04/2026", "07/04/2026")
    assert {order: str(day) for order, day in doubt.value.choices.items()} == {
        "day-first": "2026-04-07",
        "month-first": "2026-07-04",
    }


@pytest.mark.parametrize(
    ("date", "stated", "usual", "day", "habit"),
    [
        ("07/04/2026", "day-first", "", "2026-04-07", "day-first"),
        ("07/04/2026", "", "month-first", "2026-07-04", "month-first"),
        ("07/04/2026", "day-first", "month-first", "2026-04-07", "day-first"),
        ("07.04.2026", "month-first", "", "2026-07-04", "month-first"),
        ("26-04-07", "year-first", "", "2026-04-07", "year-first"),
        ("17/03/2026", "", "", "2026-03-17", "day-first"),
        ("04/04/2026", "", "", "2026-04-04", ""),
        ("2026-04-07", "", "day-first", "2026-04-07", "day-first"),
        ("03/17/2026", "", "day-first", "2026-03-17", ""),  # Both orders are in use.
    ],
)
def test_the_order_that_is_used_and_remembered(date, stated, usual, day, habit):
    games = read(date, stated=stated, usual=usual)
    assert (days(games), games.habits.dates) == ([day], habit)


def test_a_stated_order_that_the_file_contradicts_is_refused():
    with pytest.raises(InputError, match=phrase("Line 3", "day first", "month first", "you said")):
        read("07/04/2026", "17/03/2026", stated="month-first")
    with pytest.raises(InputError, match="must be day-first, month-first"):
        read("07/04/2026", stated="dmy")


def test_the_order_is_told():
    assert says(read("02/04/2025", "21/03/2025").notes[0], "“02/04/2025”", "day first")


@pytest.mark.parametrize(
    "habits", [{"stated": Habits("day-first")}, {"usual": Habits("day-first")}]
)
def test_a_log_in_doubt_takes_the_order_that_is_known(habits):
    text = log(start="02/04/2025 18:05:09").encode()
    assert not reading.parse(text, "").has("date")
    assert days(reading.parse(text, "", reading=Reading(**habits))) == ["2025-04-02"]
