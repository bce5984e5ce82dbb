"""A column of dates, all in one order. Where the file does not show which, its reader must."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import pandas as pd

from analytics.errors import InputError
from analytics.files.columns import Columns
from analytics.files.habits import DATE_ORDERS, Reading
from analytics.files.values import tidy
from analytics.phrases import listed, quoted

TIME = re.compile(
    r"(?<=\d)T\d.*|,? +(?:at )?\d\d?(?:[:.h]\d\d(?!\d)| ?[aApP]\.?[mM]\b).*?(?= \d{4}$|$)"
)
CLOCK = re.compile(
    r"(?i)(?<!\d)([01]?\d|2[0-3])(?:[:.h]([0-5]\d)[\d:.]*|(?= ?[ap]\.?m)) ?(?:([ap])\.?m\.?)?"
)
SHORT_FIRST = re.compile(r"\d\d?([-/.]) ?\d\d?\1 ?(\d{4}|\d\d)")
# Each form of a date whose first number is short, and the part that it puts first.
ORDERS = {
    "%d %m %Y": "day",
    "%d %m %y": "day",
    "%y %m %d": "year",
    "%m %d %Y": "month",
    "%m %d %y": "month",
}

Readings = dict[str, date]  # The dates that a text could be, by the part that comes first.


class DateOrderError(InputError):
    """A date that its file leaves in doubt. `choices` has it under each possible order."""

    def __init__(self, line: int, day: str, found: Readings) -> None:
        self.day = day
        self.choices = {f"{part}-first": each for part, each in found.items()}
        orders = listed((f"{part} first" for part in found), "or")
        cause = f"{quoted(day)} could be {orders}, {listed(found.values(), 'or')}"
        super().__init__(f"Line {line}: {cause}; write dates with the year first, in full.")


def dates(columns: Columns, reading: Reading) -> pd.Series:
    """The column `date`, with None for a blank. Read it last: a doubt waits for other faults."""
    days = columns.parsed(columns["date"], _without_time, optional=True).fillna("")
    firsts = days.drop_duplicates()
    lines = {day: line for line, day in firsts.items() if SHORT_FIRST.fullmatch(day)}
    short = {day: found for day in lines if (found := _short_readings(day))}
    orders = _orders(short, lines, columns, reading)
    found = columns.parsed(days, lambda day: _date(day, short, orders), optional=True)
    for day, ways in short.items():
        if len({ways[order] for order in orders}) > 1:
            columns.check()
            raise DateOrderError(lines[day], day, {o: ways[o] for o in ways if o in orders})
    if short and len(orders) == 1:
        [order] = orders
        reading.saw_dates(order)
        reading.notes.append(f"Dates such as {quoted(next(iter(short)))} were read {order} first.")
    return found


def _date(day: str, short: dict[str, Readings], orders: set[str]) -> date | None:
    if day in short:
        return short[day][min(orders)] if orders else None
    return _unambiguous(day).date()


def _orders(
    short: dict[str, Readings], lines: dict[str, int], columns: Columns, reading: Reading
) -> set[str]:
    """The likeliest of the orders that fit all of these dates. If none does, that is a fault."""
    stated, usual = (DATE_ORDERS.get(each.dates) for each in (reading.stated, reading.usual))
    orders = {stated} if stated else set(ORDERS.values())
    evidence = "as you said"
    for day, ways in short.items():
        if not orders & ways.keys():
            others = f"{listed(sorted(orders), 'or')} first, {evidence}"
            cause = f"{quoted(day)} is {listed(ways, 'or')} first, but the dates are {others}"
            columns.mark([lines[day]], f"{cause}; a file must keep to one order.")
            return set()
        if not orders <= ways.keys():
            orders &= ways.keys()
            evidence = f"as {quoted(day)} on line {lines[day]} shows"
    likely = _by_their_look(short, orders)
    return {usual} if usual and usual in likely else likely


def _by_their_look(short: dict[str, Readings], orders: set[str]) -> set[str]:
    if "day" in orders and all("." in day for day in short):
        orders = orders - {"month"}  # With dots, the day comes first.
    beginnings = {day[:2] for day in short}
    endings = {day[-2:] for day in short}
    has_dashes = any("-" in day for day in short)
    year_may_lead = has_dashes or len(beginnings) < len(endings)  # A year changes least.
    return orders if year_may_lead or len(orders) == 1 else orders - {"year"}


def _without_time(text: str) -> str:
    return TIME.sub("", tidy(text[:60]))


def time_of_day(text: str) -> str | None:
    """As `19:05`, from a date or by itself. Midnight is how programs write a day with no time."""
    text = tidy(text[:60])
    after_a_date = TIME.search(text)
    clock = CLOCK.search(after_a_date[0]) if after_a_date else CLOCK.fullmatch(text)
    if clock and not SHORT_FIRST.fullmatch(text):
        hour = int(clock[1]) % 12 + 12 * (clock[3] in "pP") if clock[3] else int(clock[1])
        time = f"{hour:02}:{clock[2] or '00'}"
    else:
        time = f"{_counted(text) or datetime.min:%H:%M}"
    return None if time == "00:00" else time


def readings(day: str) -> Readings:
    """The dates that this could be, by the part that comes first; none if it is no date."""
    if SHORT_FIRST.fullmatch(day):
        return _short_readings(day)
    with suppress(InputError):
        return {"year": _unambiguous(day).date()}
    return {}


def _short_readings(day: str) -> Readings:
    found = {}
    for form, order in ORDERS.items():
        with suppress(ValueError):
            found[order] = datetime.strptime(re.sub(r"\D+", " ", day), form).date()
    return found


def _counted(text: str) -> datetime | None:
    if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", text):  # A spreadsheet's count of days, 1954 to 2119.
        seconds = round(float(text.replace(",", ".")) * 86_400)
        return datetime(1899, 12, 30) + timedelta(seconds=seconds)
    if re.fullmatch(r"\d{10}(\d{3})?", text):  # Seconds or milliseconds since 1970.
        return datetime.fromtimestamp(int(text[:10]), UTC)
    return None


def _unambiguous(day: str) -> datetime:
    if counted := _counted(day):
        return counted
    with suppress(ValueError, OverflowError):
        has_year_first_or_month_name = re.search(r"^\d{4}.{4}|[A-Za-z]{3}", day)
        period = pd.Period(day if has_year_first_or_month_name else None)
        if period.year > 1900 and period.freqstr == "D":  # No part of it was missing.
            return period.to_timestamp()
    raise InputError(f"{quoted(day)} is not a date; write it as 2024-03-21.")
