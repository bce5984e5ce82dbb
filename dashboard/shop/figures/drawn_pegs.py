"""Pegs as SVG, for saved pictures."""

from analytics.shop.notation import COLOURS
from analytics.shop.rules import Code, Game
from dashboard.pictures import figure
from dashboard.pictures.drawing import Drawing, row
from dashboard.shop.figures import character, pegs
from dashboard.ui import palette
from dashboard.ui.html import tag

SIZE, GAP = 32, 4
KEY_SIZE = 20


def peg(colour: int) -> Drawing:
    return _disc(pegs.paint(colour), *pegs.marking(colour))


def code(game: Game, number: Code) -> Drawing:
    return row(map(peg, game.digits(number)), GAP)


def hidden(game: Game) -> Drawing:
    return row([_disc(character.PLAIN, "?", palette.INK)] * game.features, GAP)


def key(game: Game) -> list[Drawing]:
    """What each initial stands for. Pegs that carry numbers need none."""
    names = enumerate(COLOURS[: game.colours])
    return [figure.entry(peg(colour).scaled(KEY_SIZE / SIZE), name) for colour, name in names]


def _disc(paint: str, initial: str, ink: str) -> Drawing:
    middle = SIZE // 2
    disc = tag("circle", cx=middle, cy=middle, r=middle - 0.5, fill=paint, stroke="#0004")
    letter = tag("text", initial, x=middle, y=middle + 6, fill=ink)
    shapes = tag("g", disc, letter, font_size=17, font_weight="bold", text_anchor="middle")
    return Drawing(shapes, SIZE, SIZE)
