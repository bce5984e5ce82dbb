"""A column of dates, in whichever one way it was written."""

import datetime
import re
from collections.abc import Callable, Iterable

from dateutil import parser

from analytics.errors import InputError, quoted
from analytics.files.values import tidy

YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d{1,2})[-/.]?(\d{1,2})(?:[T ]\d.*)?")
YEAR_LAST = re.compile(r"(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?:,? \d.*)?")
SERIAL = re.compile(r"[2-7]\d{4}(?:[.,]\d+)?")  # A spreadsheet's count of days, 1954 to 2119.
SERIAL_ZERO = datetime.date(1899, 12, 30)


def date_reader(column: Iterable[str]) -> Callable[[str], datetime.date]:
    """Reads this column's dates. Whether day or month comes first is settled by all of them."""
    matches = [match for text in column if (match := YEAR_LAST.fullmatch(tidy(text[:60])))]
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in matches)
    month_first = any(int(match[3]) > 12 for match in matches)

    def read(text: str) -> datetime.date:
        written = tidy(text[:60])
        try:
            if not (match := YEAR_LAST.fullmatch(written)):
                return _unambiguous(written)
            one, two, year = int(match[1]), int(match[3]), int(match[4])
            if day_first == month_first and one != two and max(one, two) <= 12:
                raise InputError(
                    f"{quoted(text)} could be day first or month first; write dates as 2024-03-21."
                )
            day, month = (one, two) if one > 12 or (day_first and two <= 12) else (two, one)
            return datetime.date(
                year if year > 99 else year + (2000 if year < 70 else 1900), month, day
            )
        except InputError:
            raise
        except (ValueError, OverflowError):
            raise InputError(f"{quoted(text)} is not a date; write it as 2024-03-21.") from None

    return read


def _unambiguous(text: str) -> datetime.date:
    if SERIAL.fullmatch(text):
        return SERIAL_ZERO + datetime.timedelta(int(text[:5]))
    if re.fullmatch(r"\d{10}(?:\d{3})?", text):  # Seconds or milliseconds since 1970.
        return datetime.datetime.fromtimestamp(int(text[:10]), datetime.UTC).date()
    if match := YEAR_FIRST.fullmatch(text):
        if len(text) < 8:
            raise ValueError
        return datetime.date(*map(int, match.groups()))
    if not re.search(r"[A-Za-z]{3}", text):
        raise ValueError
    # A date that lacks a part takes it from the default, so two defaults show that up.
    defaults = (datetime.datetime(2001, 1, 1), datetime.datetime(2002, 3, 3))
    one, other = (parser.parse(text, default=d, dayfirst=True, ignoretz=True) for d in defaults)
    if one != other:
        raise ValueError
    return one.date()
