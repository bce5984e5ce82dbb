"""Our own shop dummy, dressed in a code."""

from markupsafe import Markup

from analytics.shop.rules import Code, Game
from dashboard.shop.figures import pegs
from dashboard.ui.html import tag

SKIN, LINE, PLAIN = "#efe3cf", "#3a3f4a", "#aab1bd"
SHAPES = {
    "Clothes": "M38,200q0,-52 42,-56l20,18 20,-18q42,4 42,56z",
    "Hat": "M46,52q54,-16 108,0q-2,-10 -22,-14l-5,-32h-54l-5,32q-20,4 -22,14z",
    "Eyes": "M66,80a13,13 0 1 0 26,0a13,13 0 1 0 -26,0M108,80a13,13 0 1 0 26,0a13,13 0 1 0 -26,0",
    "Nose": "M100,92q13,14 10,18q-10,7 -20,0q-3,-4 10,-18z",
    "Mouth": "M74,119q26,8 52,0q-6,21 -26,21t-26,-21z",
}


def dressed(game: Game, code: Code | None) -> Markup:
    """With no code, all in grey."""
    paints = [PLAIN] * game.features if code is None else map(pegs.paint, game.digits(code))
    worn = dict(zip(pegs.feature_names(game), paints, strict=True))
    parts = {
        name: tag("path", d=shape, fill=worn.get(name, PLAIN))
        for name, shape in SHAPES.items()
        if name in worn or name == "Clothes"
    }
    return tag(
        "svg",
        parts.pop("Clothes"),
        tag("ellipse", cx=100, cy=96, rx=54, ry=56, fill=SKIN),
        *parts.values(),
        *(tag("circle", cx=x, cy=81, r=4, fill=LINE) for x in (80, 120)),
        viewBox="30 0 140 203",
        stroke=LINE,
        stroke_width=2.5,
        stroke_linejoin="round",
        role="img",
        aria_label=f"A character wearing {'grey' if code is None else pegs.in_words(game, code)}",
        style="max-height:9rem",
    )
