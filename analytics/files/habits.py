"""What a file may not show of itself: the order of its dates, and its encoding."""

import re
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import NamedTuple

from analytics.errors import InputError
from analytics.files import text
from analytics.phrases import listed, quoted

DATE_ORDERS = {"day-first": "day", "month-first": "month", "year-first": "year"}
WORD = re.compile(r'[^\s,;|"]+')


class Habits(NamedTuple):
    """How someone saves their files: one of `DATE_ORDERS`, and a codec. Empty is unknown."""

    dates: str = ""
    encoding: str = ""


NO_HABITS = Habits()


@dataclass
class Reading:
    """One file's reading: the habits that its reader `stated`, and the `usual` ones of its source.

    It gathers `notes`, and the habits that are `found` on the way.
    """

    stated: Habits = NO_HABITS
    usual: Habits = NO_HABITS
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.stated.dates not in ("", *DATE_ORDERS):
            wrong = quoted(self.stated.dates)
            raise InputError(f"The dates must be {listed(DATE_ORDERS, 'or')}, not {wrong}.")
        text.check_encoding(self.stated.encoding)
        self._is_told = False
        self.found = Habits(
            self.stated.dates or self.usual.dates, self.stated.encoding or self.usual.encoding
        )

    def decode(self, data: bytes) -> str:
        return self._noted(*text.decoded(data, self.found.encoding))

    def confirm(self, data: bytes, detected: text.Decoded) -> str:
        """As `decode`, for data that has been decoded with no regard to the habits."""
        is_ruled_out = detected.encoding and self.found.encoding not in ("", detected.encoding)
        return self.decode(data) if is_ruled_out else self._noted(*detected)

    def _noted(self, decoded: str, encoding: str) -> str:
        if encoding and not (self.stated.encoding or self._is_told):
            self.found, self._is_told = self.found._replace(encoding=encoding), True
            words = filterfalse(str.isascii, (word[0] for word in WORD.finditer(decoded)))
            self.notes.append(
                f"The text was taken for {encoding}, as in {quoted(next(words, ''))}. If that "
                "looks wrong, save the file as CSV UTF-8; a command also takes --encoding."
            )
        return decoded

    def saw_dates(self, first_part: str) -> None:
        """A source that writes both orders has no habit, unless the reader states one."""
        order = f"{first_part}-first"
        if not self.stated.dates:
            is_a_habit = self.usual.dates in ("", order)
            self.found = self.found._replace(dates=order if is_a_habit else "")
