"""A whole strategy to print: numbered boxes of clues and guesses, with a key."""

from collections.abc import Iterator

from markupsafe import Markup

from analytics.shop import Notation
from analytics.shop.notation import write_reply
from analytics.shop.rules import Game
from analytics.shop.trees import ReplyPath, Tree
from dashboard.shop.figures import cheat_sheet_key as key
from dashboard.shop.figures import cheat_sheet_layout as sizes
from dashboard.shop.figures.cheat_sheet_boxes import SheetBox, SheetLine
from dashboard.shop.figures.cheat_sheet_layout import Column, Layout, lay_out
from dashboard.shop.figures.pegs import LIGHT_PAINTS, PAINTS
from dashboard.ui import html
from dashboard.ui.html import tag


def pages(game: Game, tree: Tree) -> int:
    """How many pages `document` prints on, A4 or US Letter, whatever the names and the title."""
    return len(lay_out(game, tree).pages)


def document(notation: Notation, tree: Tree, title: str) -> str:
    """A whole HTML file, which needs no other.

    Args:
        notation: The game, and the names of its colours.
        tree: A strategy that finds every secret.
        title: Plain text, for the top of each page.
    """
    layout = lay_out(notation.game, tree)
    sheet = _Sheet(notation, tree, layout)
    guide = tag("div", key.guide(notation, tree, layout), class_="guide")
    style = _style(notation.game, layout) + "".join(_paints(notation))
    printed = (sheet.page(number, title) for number in range(1, len(layout.pages) + 1))
    return html.document(title, style, guide, sheet.names(), *printed)


class _Sheet:
    def __init__(self, notation: Notation, tree: Tree, layout: Layout) -> None:
        self._notation = notation
        self._game = notation.game
        self._tree = tree
        self._pages = layout.pages
        self._numbers = {box.name: number for number, box in enumerate(layout.boxes, start=1)}
        self._pegs = [
            tag("i", mark, class_=f"c{colour} small" if len(mark) > 1 else f"c{colour}")
            for colour, mark in enumerate(key.marks(notation.names))
        ]

    def names(self) -> Markup:
        """The key to the pegs. Digits need none."""
        named = zip(self._pegs, self._notation.names, strict=True)
        cells = (
            [] if self._notation.in_digits else [tag("li", peg, " ", name) for peg, name in named]
        )
        return tag("ul", *cells, class_="names")

    def page(self, number: int, title: str) -> Markup:
        columns = self._pages[number - 1]
        boxes = [self._numbers[box.name] for column in columns for box in column]
        held = f"Boxes {boxes[0]} to {boxes[-1]}" if len(boxes) > 1 else f"Box {boxes[0]}"
        place = f"Page {number} of {len(self._pages)}"
        head = tag("header", tag("b", held), tag("span", title), tag("span", place))
        return tag("article", head, tag("div", *map(self._column, columns), class_="columns"))

    def _column(self, column: Column) -> Markup:
        return tag("div", *map(self._box, column))

    def _box(self, box: SheetBox) -> Markup:
        heading = tag("h2", tag("b", self._numbers[box.name]), self._guess(box.name.path))
        return tag("section", heading, *map(self._line, box.lines))

    def _line(self, line: SheetLine) -> Markup:
        arrow = tag("em", f"{key.ARROW}{self._numbers[line.arrow]}") if line.arrow else ""
        if line.path is None:
            return tag("p", tag("span", key.OTHERS), arrow)
        dots = [tag("small", key.DOT)] * line.dots
        clue = tag("b", write_reply(self._game, line.path[-1]))
        return tag("p", *dots, clue, self._guess(line.path), arrow, class_="in" if dots else None)

    def _guess(self, path: ReplyPath) -> Markup:
        code = self._tree[path]
        if self._notation.in_digits:
            return tag("code", self._notation.write(code))
        return html.joined(self._pegs[colour] for colour in self._game.digits(code))


def _paints(notation: Notation) -> Iterator[str]:
    """A name that is no colour of ours is left unpainted."""
    for colour, name in enumerate(map(str.lower, notation.names)):
        if name in PAINTS:
            ink = "#000" if name in LIGHT_PAINTS else "#fff"
            yield f"i.c{colour} {{ background: {PAINTS[name]}; color: {ink} }}\n"


def _style(game: Game, layout: Layout) -> str:
    """Every height is fixed, so that no font or long name can push anything to another page."""

    def px(size: float) -> str:
        return f"{size * layout.scale:g}px"

    return f"""
body {{ font: 11.5px/15px Arial, Helvetica, "Liberation Sans", sans-serif;
        width: {sizes.PAGE_WIDTH}px; max-width: none }}
h1, header span, .names li {{ overflow: hidden; text-overflow: ellipsis; white-space: nowrap }}
h1 {{ font-size: 19px; height: {sizes.TITLE}px; line-height: {sizes.TITLE}px; margin: 0 }}
.guide {{ height: {sizes.GUIDE}px; overflow: hidden }}
.guide p, .guide ol {{ margin: 0 0 4px }}
.guide ol {{ padding-left: 20px }}
.names {{ display: grid; height: {sizes.names_height(game)}px; margin: 0; padding: 0;
          grid-auto-rows: {sizes.NAME_ROW}px; list-style: none;
          grid-template-columns: repeat({sizes.NAMES_IN_A_ROW}, 1fr) }}
.names i {{ display: inline-block; font-size: 11px; min-width: 17px }}
i {{ border-radius: 2px; font-style: normal; font-weight: 700; text-align: center }}
article + article {{ break-before: page }}
header {{ align-items: center; display: flex; gap: 16px; height: {sizes.RUNNING_HEAD}px;
          justify-content: space-between; white-space: nowrap }}
header b {{ font-size: 15px }}
header span:last-child {{ flex: none }}
.columns {{ display: flex; font-size: {px(10)}; gap: {px(sizes.GUTTER)};
            padding: 0 {sizes.OUTLINE}px }}
.columns > div {{ flex: 1 0 {px(layout.column)}; min-width: 0 }}
section {{ margin-bottom: {px(sizes.UNDER_A_BOX)}; outline: {sizes.OUTLINE}px solid #555 }}
section > * {{ align-items: center; display: flex; line-height: {px(sizes.LINE - 1)}; margin: 0;
               white-space: nowrap }}
section > * > * {{ flex: none }}
section i {{ margin-right: {px(0.5)}; width: {px(layout.peg - 0.5)} }}
section code {{ background: #fdf0c4; font: inherit; font-weight: 700; letter-spacing: {px(1)};
                margin: 0 {px(3)}; padding: 0 {px(2)} 0 {px(3)} }}
section i.small {{ font-size: {px(7.5)}; letter-spacing: {px(-0.3)} }}
h2 {{ background: #d5d9df; font-size: inherit; height: {px(sizes.HEADING)} }}
h2 b {{ flex: 1 0 auto; font-size: {px(12)}; padding-left: {px(2)} }}
section p {{ box-sizing: border-box; height: {px(sizes.LINE)} }}
section p:not(.in) {{ border-top: 1px solid #bbb }}
section p b {{ text-align: center; width: {px(layout.clue)} }}
section p.in b {{ font-weight: 400 }}
section small {{ font-size: inherit; text-align: right; width: {px(sizes.DOT)} }}
section em {{ font-size: {px(9)}; font-style: normal; margin: 0 1px 0 auto }}
@media screen {{ article {{ margin-bottom: 24px }} }}
"""
