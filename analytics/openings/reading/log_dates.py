"""When a logged game began. The site writes dates in the order that the visitor's browser likes.

The first of these settles the order: the log's own dates; the reader's word; other logs with stamps
in the same style; dots, for day first; the American style, for month first; the source's habit.
Failing all, the game is kept without its date.
"""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from analytics.files.dates import readings
from analytics.files.habits import DATE_ORDERS, Reading
from analytics.openings.reading.log_lines import STAMP, Kind, Line
from analytics.phrases import quoted

AMERICAN = re.compile(r"[1-9]\d?/[1-9]\d?/\d+,? [\d:]+ [AP]M")
ZONE_STEP = datetime.timedelta(minutes=15)  # Time zones differ by multiples of this.


class Start(NamedTuple):
    """`moments` has the date and time under each order of day and month that the log allows."""

    stamp: str
    day: str
    time: datetime.time
    moments: dict[str, datetime.datetime]

    @property
    def game_id(self) -> str:
        """The date's numbers go smallest first, so that the id does not depend on their order."""
        numbers = sorted(map(int, re.findall(r"\d+", self.day)))
        return f"bga:{'-'.join(map(str, numbers))}-{self.time}"

    @property
    def style(self) -> str:
        """What the stamps from one browser share: their marks, and any AM or PM."""
        return re.sub(r"[\dAaPp]", "", self.stamp)

    @property
    def dates(self) -> set[datetime.date]:
        return {moment.date() for moment in self.moments.values()}


def start_of(log: Sequence[Line]) -> Start | None:
    """None unless a date comes before the first homeworld: any later one is another day's."""
    kinds = [line.kind for line in log]
    set_up, end = kinds.index(Kind.HOME), kinds.index(Kind.RESULT)
    is_numbered = Kind.NUMBER in kinds[:set_up]  # If so, what is above the first number is page.
    begin = kinds.index(Kind.NUMBER) if is_numbered else 0
    opening = log[begin:set_up]
    if not (stamp := next(_dated(opening if is_numbered else opening[::-1]), None)):
        return None
    time = _time(stamp)
    dates = _in_order(stamp["day"], [later["day"] for later in _dated(log[set_up:end])])
    if time is None or not dates:
        return None
    moments = {order: datetime.datetime.combine(date, time) for order, date in dates.items()}
    return Start(stamp[0], stamp["day"], time, moments)


def _in_order(first: str, later: list[str]) -> dict[str, datetime.date]:
    """The first day's readings, less any under which the later days are not dates, or go back."""
    possible = readings(first)
    latest = possible
    for day in islice(dict.fromkeys([first, *later]), 1, None):
        dates = readings(day).items()
        latest = {order: date for order, date in dates if order in latest and date >= latest[order]}
        if not latest:
            return possible
    return {order: date for order, date in possible.items() if order in latest}


def _dated(log: Sequence[Line]) -> Iterator[re.Match[str]]:
    stamps = (STAMP.fullmatch(line.value) for line in log if line.kind is Kind.STAMP)
    return (stamp for stamp in stamps if stamp and stamp["day"])


def _time(stamp: re.Match[str]) -> datetime.time | None:
    hour = int(stamp["hour"])
    if stamp["half"]:
        hour = hour % 12 + (12 if stamp["half"].lower() == "p" else 0)
    try:
        return datetime.time(hour, int(stamp["minute"]), int(stamp["second"] or 0))
    except ValueError:
        return None


def could_be_same(one: Start | None, other: Start | None) -> bool:
    """Whether they could be one moment, as two time zones show it."""
    if one is None or other is None:
        return True
    gaps = (abs(a - b) for a in one.moments.values() for b in other.moments.values())
    return any(gap.days == 0 and not gap % ZONE_STEP for gap in gaps)


def settled(starts: Sequence[Start | None], reading: Reading) -> list[datetime.date | None]:
    """Each start's date. A note tells of any that its own log leaves in doubt."""
    notes = reading.notes
    shown: dict[str, set[str]] = defaultdict(set)
    for start in starts:
        if start and len(start.moments) == 1:
            shown[start.style] |= start.moments.keys()
    dates = []
    examples: dict[str, str] = {}
    for start in starts:
        date, doubt = _date(start, shown[start.style], reading) if start else (None, "")
        if start and doubt:
            examples.setdefault(doubt, start.day)
        dates.append(date)
    notes += [f"Dates such as {quoted(day)} {doubt}." for doubt, day in examples.items()]
    if undated := starts.count(None):
        notes.append(f"Logs that do not begin with a date were kept without one: {undated:,}.")
    return dates


def _date(start: Start, shown: set[str], reading: Reading) -> tuple[datetime.date | None, str]:
    """The date, given the orders `shown` by logs in the same style; and what to say of it."""
    if len(start.dates) == 1:
        return min(start.dates), ""
    stated, usual = (DATE_ORDERS.get(each.dates, "") for each in (reading.stated, reading.usual))
    if stated in start.moments:
        order, why = stated, "as you said"
    elif len(shown) == 1 and (order := min(shown)) in start.moments:
        why = "as in the other logs"
    elif not shown and "." in start.day and "day" in start.moments:
        order, why = "day", "as they have dots"
    elif not shown and AMERICAN.fullmatch(start.stamp) and "month" in start.moments:
        order, why = "month", "as they are in the American style"
    elif not shown and usual in start.moments:
        order, why = usual, "like the earlier ones"
    else:
        remedy = "to keep one, write the log's dates as 2024-03-21"
        return None, f"could be {' or '.join(start.moments)} first, and were left out; {remedy}"
    return start.moments[order].date(), f"were read {order} first, {why}"
