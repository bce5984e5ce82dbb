"""Our own customer of Purble Shop, dressed in a code."""

from markupsafe import Markup

from analytics.shop.rules import Code
from dashboard.shop.figures import pegs
from dashboard.shop.state.kit import Kit
from dashboard.ui.html import joined, tag

SKIN = "#fbe6cc"
CHEEK = "#f7c3b1"
LINE = "#3a3f4a"
EYES_ACROSS = (79, 121)


def dressed(kit: Kit, code: Code | None) -> Markup:
    """With no code, all in grey."""
    colours = () if code is None else kit.game.digits(code)
    paints = (pegs.look(kit, colour).paint for colour in colours)
    worn = dict.fromkeys(("Eyes", "Nose", "Mouth", "Clothes"), pegs.PLAIN)
    worn |= dict(zip(kit.places, paints, strict=False))
    return tag(
        "svg",
        _clothes(worn["Clothes"]),
        _head(),
        _hat(worn.get("Hat", pegs.PLAIN)) if "Hat" in kit.places else _tuft(),
        tag("path", d="M95,90q5,-4 10,0", fill="none"),  # The bridge of the glasses.
        *(_eye(x, worn["Eyes"]) for x in EYES_ACROSS),
        tag("ellipse", cx=100, cy=113, rx=8, ry=6, fill=worn["Nose"], stroke_width=1.5),
        _smile(worn["Mouth"]),
        viewBox="30 0 140 203",
        stroke=LINE,
        stroke_width=2.5,
        stroke_linejoin="round",
        stroke_linecap="round",
        role="img",
        aria_label=f"A character wearing {'grey' if code is None else kit.in_words(code)}",
        style="max-height:9rem",
    )


def _clothes(paint: str) -> Markup:
    jumper = tag("path", d="M46,200q0,-50 40,-54h28q40,4 40,54z", fill=paint)
    buttons = (tag("circle", cx=100, cy=y, r=3, fill="#fff", stroke="none") for y in (170, 185))
    return jumper + joined(buttons)


def _head() -> Markup:
    ears = (tag("circle", cx=x, cy=103, r=9, fill=SKIN) for x in (43, 157))
    face = tag("ellipse", cx=100, cy=100, rx=56, ry=53, fill=SKIN)
    cheeks = (
        tag("ellipse", cx=x, cy=119, rx=9, ry=7, fill=CHEEK, stroke="none") for x in (64, 136)
    )
    return joined([*ears, face, *cheeks])


def _hat(paint: str) -> Markup:
    bobble = tag("circle", cx=100, cy=12, r=9, fill=paint)
    crown = tag("path", d="M54,60q2,-42 46,-42t46,42z", fill=paint)
    brim = tag("path", d="M50,54q50,-16 100,0q6,7 0,13q-50,-16 -100,0q-6,-6 0,-13z", fill=paint)
    return bobble + crown + brim


def _tuft() -> Markup:
    return tag(
        "path", d="M100,54q-2,-14 -12,-18M100,54q0,-16 10,-20", fill="none", stroke="#a9763f"
    )


def _eye(x: int, paint: str) -> Markup:
    """The colour is in the frame of a pair of glasses, since a red eye would glare."""
    frame = tag("circle", cx=x, cy=92, r=17, fill=paint, stroke_width=1.5)
    lens = tag("circle", cx=x, cy=92, r=11.5, fill="#fff", stroke_width=1)
    pupil = tag("ellipse", cx=x, cy=93, rx=5.5, ry=6.5, fill=LINE, stroke="none")
    glint = tag("circle", cx=x + 2, cy=90, r=2.2, fill="#fff", stroke="none")
    return frame + lens + pupil + glint


def _smile(paint: str) -> Markup:
    return tag("path", d="M80,124q20,11 40,0q-4,18 -20,18t-20,-18z", fill=paint, stroke_width=2)
