"""Codes as rows of pegs. Each peg carries its initial, so colour is never the only signal."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from analytics.shop import Notation
from analytics.shop.notation import COLOURS
from analytics.shop.rules import Code, Game, Reply
from dashboard.ui.html import tag

PAINTS = ("#d33a3a", "#8447c4", "#f2c830", "#2570d0", "#1c8749", "#f08a24", "#f4f4f4", "#5fd3e0")
LIGHT_PAINTS = ("yellow", "orange", "white", "cyan")
FEATURES = {
    3: ("Eyes", "Nose", "Mouth"),
    4: ("Hat", "Eyes", "Nose", "Mouth"),
    5: ("Hat", "Eyes", "Nose", "Mouth", "Clothes"),
}


def feature_names(game: Game) -> tuple[str, ...]:
    return FEATURES.get(game.features) or tuple(f"Place {n + 1}" for n in range(game.features))


def paint(colour: int) -> str:
    return PAINTS[colour] if colour < len(PAINTS) else f"hsl({colour * 47 % 360},35%,38%)"


def marking(colour: int) -> tuple[str, str]:
    """What is written on a peg, and in which ink."""
    name = COLOURS[colour] if colour < len(COLOURS) else ""
    return name[:1].upper() or str(colour + 1), "#1f2630" if name in LIGHT_PAINTS else "#fff"


def peg(colour: int) -> Markup:
    initial, ink = marking(colour)
    return tag("span", initial, class_="peg", style=f"background:{paint(colour)};color:{ink}")


def row(colours: Iterable[int], label: str | None = None) -> Markup:
    return tag("span", *map(peg, colours), class_="code", role="img", aria_label=label, title=label)


def code(game: Game, number: Code) -> Markup:
    return row(game.digits(number), Notation(game).write(number))


def in_words(game: Game, number: Code) -> str:
    return ", ".join(Notation(game).spell(number))


def reply_words(game: Game, reply: Reply) -> str:
    if reply == game.win:
        return "all right"
    if game.feedback == "positions":
        right = [name.lower() for name, hit in zip(feature_names(game), reply, strict=True) if hit]
        return f"{' + '.join(right) or 'none'} right"
    return f"{reply[0]} right" + (f", {reply[1]} misplaced" if game.feedback == "full" else "")


def reply_cell(game: Game, reply: Reply) -> str:
    """For a narrow column: it may break after a comma, but not after a number."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", reply_words(game, reply))
