"""HTML and SVG built from parts. Any plain string put in is escaped, so text stays text."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Protocol

from markupsafe import Markup, escape

from dashboard.ui import words
from dashboard.ui.answer import Answer

SHORT = 10  # Stressed text of so many characters, such as a homeworld, stays on one line.


class Html(Protocol):
    """Markup, or anything that can stand in it."""

    def __html__(self) -> str: ...


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """An element. `class_` and `data_pick` become `class` and `data-pick`; None is left out."""
    written = "".join(
        [
            f' {_attribute(key)}="{_attribute_value(value)}"'
            for key, value in attributes.items()
            if value is not None
        ]
    )
    inside = "".join(map(escape, children))
    return Markup(f"<{name}{written}>{inside}</{name}>")


def joined(parts: Iterable[object]) -> Markup:
    return Markup("".join(map(escape, parts)))


@cache
def _attribute(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def _attribute_value(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.1f}"
    return value if isinstance(value, int) else escape(value)


def stack(*parts: Html) -> Markup:
    """Parts one below another. The browser redraws one element far sooner than several."""
    return tag("div", *(tag("div", part) for part in parts if part), class_="stack")


def stressed(text: str) -> Markup:
    """Text with **stress**."""
    parts = enumerate(text.split("**"))
    return joined(_strong(part) if index % 2 else part for index, part in parts)


def _strong(text: str) -> Markup:
    return tag("strong", text, class_="short" if len(text) <= SHORT else None)


def paragraph(text: str) -> Markup:
    return tag("p", stressed(text), class_="said")


def section(title: str, about: str = "") -> Markup:
    return joined([tag("h2", title, class_="section"), paragraph(about) if about else ""])


def points(line: Iterable[complex]) -> str:
    return " ".join(f"{point.real:.0f},{point.imag:.0f}" for point in line)


def button(pick: object, label: str, *children: object, **attributes: object) -> Markup:
    """Something to tap in a picture; `pick` is what the page is told."""
    return tag("button", *children, data_pick=pick, aria_label=label, **attributes)


def share_button(
    query: str, label: str | None = None, caution: str = "", file: str | None = None
) -> Markup:
    """In a picture, shares this page's address with that query; or gives its download of that
    `file`. `share.js` has the rest.
    """
    text, on_phones = (label, None) if label else ("Copy link", "Share link")
    return tag(
        "button",
        text,
        data_share=query,
        data_on_phones=on_phones,
        data_caution=caution or None,
        data_file=file,
        aria_label=text,
        aria_live="polite",
        class_="copy",
    )


def answer(said: Answer, *, is_refusal: bool, role: str | None = None) -> Markup:
    parts = [tag("p", stressed(said.sentence), class_="sentence")]
    if said.detail or said.kind:
        label = tag("span", said.kind, class_="kind") if said.kind else ""
        parts.append(tag("p", label, stressed(said.detail)))
    refusal = "" if is_refusal else None
    return tag("div", *parts, class_="answer", role=role, data_refusal=refusal)


def table(
    headings: Sequence[object], rows: Iterable[Sequence[object]], stressed: Iterable[bool] = ()
) -> Markup:
    """`stressed` says, row by row, which stand out."""
    classes = ("stress" if is_stressed else None for is_stressed in stressed)
    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = (
        tag("tr", *(tag("td", cell) for cell in row), class_=next(classes, None)) for row in rows
    )
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), class_="odds-table")


def bar(chance: float, text: str = "", colour: str | None = None) -> Markup:
    """A chance as a percentage and a bar of that length."""
    fill = tag("i", style=f"width:{chance:.1%}" + (f";background:{colour}" if colour else ""))
    return tag("span", tag("b", text or words.percent(chance)), tag("span", fill), class_="bar")


def estimate(mean: float, lower: float, upper: float) -> Markup:
    """A rate with its interval, drawn on a track whose middle is 50%."""
    return tracked(words.percent(mean), words.span(lower, upper), mean, lower, upper)


def tracked(figure: str, interval: str, middle: float, lower: float, upper: float) -> Markup:
    """A figure and its interval, over a track on which they lie at these shares of the way."""
    band = tag("i", style=f"left:{lower:.1%};width:{upper - lower:.1%}")
    track = tag("span", band, tag("u", style=f"left:{middle:.1%}"))
    figures = tag("div", figure, " ", note(f"({interval})"))
    return tag("div", figures, track, class_="estimate")


def note(*children: object) -> Markup:
    return tag("small", *children, class_="note")


PRINT_STYLE = """
@page { margin: 10mm }
body { color: #111; font: 10.5pt system-ui, sans-serif; margin: 0 auto; max-width: 190mm;
       print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 18pt; margin: 2mm 0; text-align: center }
p { margin: 2mm 0 }
"""


def document(title: str, style: str, *body: object) -> str:
    """A self-contained page to print, on A4 or US Letter."""
    head = (
        Markup('<meta charset="utf-8">'),
        tag("title", title),
        tag("style", Markup(PRINT_STYLE + style)),
    )
    page = tag("html", tag("head", *head), tag("body", tag("h1", title), *body), lang="en")
    return "<!doctype html>" + str(page)
