"""Text that fits. SVG wraps nothing by itself, so lines are measured and broken here."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from dashboard.pictures.drawing import Drawing, column
from dashboard.ui import palette
from dashboard.ui.html import tag

# The renderer carries Liberation Sans within it. The other two have the same widths.
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
LEADING = 1.3
# In ems, rounded up.
WIDTHS = {
    0.23: "ijl’‘'",
    0.28: " \N{NO-BREAK SPACE}ftI.,:;!/\\[]|",
    0.34: "r()-“”·",
    0.5: "cksvxyzJ*",
    0.56: "abdeghnopqu0123456789L?_–",
    0.67: "ABEFKPSTVXYZ&+−×±=<>",
    0.78: "wCDGHNOQRU",
    0.9: "mM%",
}
WIDTH_OF = {letter: width for width, letters in WIDTHS.items() for letter in letters}
UNKNOWN_WIDTH = 1.05
WIDE_WIDTH = 1.3  # East Asian letters, and emoji.
BOLDER = 0.055  # What bold adds to a letter.
ELLIPSIS = "…"


class Letter(NamedTuple):
    text: str
    is_bold: bool


Line = list[Letter]


def label(
    text: str, size: float, width: float = 10_000, colour: str = palette.INK, *, bold: bool = False
) -> Drawing:
    """One line of plain text, cut short if it is wider than `width`."""
    line = [Letter(letter, bold) for letter in printable(text)]
    if _ems(line) > width / size:
        line = _cut(line, width / size)
    return _drawn(line, size, colour, colour)


def paragraph(
    text: str,
    size: float,
    width: float,
    colour: str = palette.INK,
    *,
    stress: str | None = None,
    most_lines: int = 12,
) -> Drawing:
    """Text with **stress**, which is bold and may have its own colour, wrapped to a width."""
    parts = enumerate(text.split("**"))
    letters = [Letter(letter, index % 2 == 1) for index, part in parts for letter in _kept(part)]
    lines = _wrapped(letters, width / size)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [_cut(lines[most_lines - 1], width / size)]
    return column(_drawn(line, size, colour, stress or colour) for line in lines)


def printable(text: str) -> str:
    return _kept(text).strip()


def _kept(text: str) -> str:
    """Without what XML forbids, or what is unseen and could turn other text round."""
    spaced = re.sub(r"[^\S\N{NO-BREAK SPACE}]+", " ", text)
    return "".join(c for c in spaced if c.isprintable() or c in "\xa0\u200c\u200d")


def _em(letter: Letter) -> float:
    if unicodedata.combining(letter.text):
        return 0
    if unicodedata.east_asian_width(letter.text) == "W":
        return WIDE_WIDTH
    unaccented = unicodedata.normalize("NFD", letter.text)[0]
    width = WIDTH_OF.get(unaccented, UNKNOWN_WIDTH)
    return width + BOLDER if letter.is_bold and letter.text != " " else width


def _ems(line: Line) -> float:
    return sum(map(_em, line))


def _fitting(line: Line, ems: float) -> int:
    """How many letters fit; one at least."""
    for count, letter in enumerate(line):
        ems -= _em(letter)
        if ems < 0:
            return max(1, count)
    return len(line)


def _cut(line: Line, ems: float) -> Line:
    dots = Letter(ELLIPSIS, line[-1].is_bold)
    return [*line[: _fitting(line, ems - _em(dots))], dots]


def _wrapped(letters: Line, ems: float) -> list[Line]:
    """Broken at spaces; or within a word, if it is longer than a line."""
    lines = []
    while letters:
        if letters[0].text == " ":
            letters = letters[1:]
            continue
        end = _fitting(letters, ems)
        if end < len(letters):
            end = next((place for place in range(end, 0, -1) if letters[place].text == " "), end)
        lines.append(letters[:end])
        letters = letters[end:]
    return lines


def _drawn(line: Line, size: float, colour: str, stress: str) -> Drawing:
    runs: list[Markup | str] = []
    for is_bold, letters in groupby(line, lambda letter: letter.is_bold):
        run = "".join(letter.text for letter in letters)
        runs.append(tag("tspan", run, font_weight="bold", fill=stress) if is_bold else run)
    shapes = tag("text", *runs, y=float(size), font_size=size, fill=colour)
    return Drawing(shapes, _ems(line) * size, size * LEADING)
