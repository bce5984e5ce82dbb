"""The table of what each jump and special square is worth."""

from markupsafe import Markup

from analytics.snakes.board import Jump
from analytics.snakes.insight import Worth
from analytics.snakes.special import Special
from dashboard.snakes.figures.tables import marked
from dashboard.ui import html, words


def table(found: list[Worth]) -> Markup:
    rows = (
        (
            _name(worth.feature).replace(" ", "\N{NO-BREAK SPACE}"),
            _rounds_added(worth),
            marked(_two_places(worth.taken), is_exact=not worth.is_taken_simulated),
        )
        for worth in found
    )
    has_special = any(isinstance(worth.feature, Special) for worth in found)
    first = "Square" if has_special else "Jump"
    headings = (first, "Rounds it adds to a game", "Times taken in a game")
    return html.table(headings, rows, (worth.is_surprise for worth in found))


def _name(feature: Jump | Special) -> str:
    if isinstance(feature, Special):
        return f"{words.capital(feature.says)}, {feature.square}"
    return f"{feature.kind.capitalize()} {feature.start} → {feature.end}"


def _two_places(size: float) -> str:
    return f"{size:.2f}" if size < 100 else words.amount(size)


def _rounds_added(worth: Worth) -> str:
    if worth.rounds is None:
        return "May never end without it"
    signed = ("−" if worth.rounds < 0 else "+") + _two_places(abs(worth.rounds))
    if worth.method != "simulated":
        return marked(signed, worth.method == "exact")
    margin = _two_places(max(worth.margin, 0.01))
    figure = "\N{NO-BREAK SPACE}".join([signed, "±", margin])
    return figure if worth.is_clear else f"{figure} (may\N{NO-BREAK SPACE}be\N{NO-BREAK SPACE}none)"
