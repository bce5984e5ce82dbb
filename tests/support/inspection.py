"""Finds what is hidden or hard to read on a drawn board, from its pixels.

It knows the SVG only as a viewer would, and nothing of how the board was laid out. A thing is whole
if the pixels that it inks when drawn alone are the same in the full picture.
"""

import copy
import io
import re
from xml.etree import ElementTree

import numpy as np
import vl_convert
from markupsafe import Markup
from PIL import Image
from scipy import ndimage

from dashboard.pictures import svg_file
from dashboard.pictures.drawing import Drawing

ZOOM = 2
THEMES = {"light": ("#1f2630", "#fdfcf9"), "dark": ("#e9ecf1", "#14181f")}  # Ink and paper.
SHAPES = {"rect", "path", "circle", "ellipse", "polyline", "text"}
SOLID = 250  # The opacity of a pixel that is inside a shape, and not on its edge.
SAME = 8  # The most by which a channel differs in two pixels of one colour.
LEAST_CONTRAST = 4.5
LEAST_START = 100  # The area of a head or a foot, on a square of 3,600.


class Inspection:
    def __init__(self, board, svg, theme="light"):
        self.board = board
        self.ink, self.paper = THEMES[theme]
        drawn = Drawing.of(svg)
        self.root = ElementTree.fromstring(drawn.shapes)
        self.size = drawn.width, drawn.height
        for element in self.root.iter():
            self._apply(theme, element)
        self.whole = self._pixels(lambda path: True, self.paper)

    def faults_of_writing(self):
        """Writing that is covered, touches other writing, or is faint against what is behind it."""
        alone = self._pixels(_is_text)
        behind = self._pixels(lambda path: not _is_text(path), self.paper)
        inked = alone[..., 3] >= SOLID
        around = ndimage.binary_dilation(inked, iterations=ZOOM // 2)
        rows, columns = ndimage.distance_transform_edt(
            ~inked, return_distances=False, return_indices=True
        )
        nearest_ink = alone[rows[around], columns[around]]
        is_faint = around.copy()
        is_faint[around] = _contrast(nearest_ink, behind[around]) < LEAST_CONTRAST
        even, odd = (self._pixels(self._every_other_text(n))[..., 3] >= SOLID for n in (0, 1))
        return (
            self._on("covered writing", self._covered(alone))
            + self._on("faint writing", is_faint)
            + self._on("writing on writing", even & odd)
        )

    def faults_of_starts(self, kind):
        """Each head, or each foot, that is missing from its square or is not whole."""
        alone = self._pixels(lambda path: _start_kind(path) == kind)
        inked = alone[..., 3] >= SOLID
        starts = [start for start, end in self.board.jumps if (end < start) == (kind == "head")]
        areas = {square: inked[self._box(square)].sum() / ZOOM**2 for square in starts}
        missing = [f"no {kind} on {square}" for square in starts if areas[square] < LEAST_START]
        strays = inked.copy()
        for square in starts:
            strays[self._box(square)] = False
        covered = self._covered(alone)
        return missing + self._on(f"stray {kind}", strays) + self._on(f"covered {kind}", covered)

    def words(self):
        """Each square's writing, by where it begins."""
        found = {}
        for path in _paths(self.root):
            if _is_text(path):
                at = complex(float(path[-1].get("x")), float(path[-1].get("y")))
                for element in path:
                    if moved := re.match(r"translate\((.*?),(.*?)\)", element.get("transform", "")):
                        at += complex(*map(float, moved.groups()))
                square = self._square(at.real * ZOOM, at.imag * ZOOM)
                found.setdefault(square, []).extend((path[-1].text or "").split())
        return found

    def colour(self, square, x, y):
        return tuple(self.whole[self._box(square)][y * ZOOM, x * ZOOM])

    def _apply(self, theme, element):
        """What a browser makes of the theme."""
        if chosen := re.fullmatch(r"(\w+):light-dark\((.*),(.*)\)", element.get("style", "")):
            element.set(chosen[1], chosen[2] if theme == "light" else chosen[3])
        if element.get("fill") == "currentColor":
            element.set("fill", self.ink)

    def _covered(self, alone):
        inked = alone[..., 3] >= SOLID
        covered = inked.copy()
        covered[inked] = np.abs(alone[inked] - self.whole[inked]).max(axis=-1) > SAME
        return covered

    def _every_other_text(self, first):
        order = [path[-1] for path in _paths(self.root) if _is_text(path)]
        chosen = set(order[first::2])
        return lambda path: path[-1] in chosen

    def _pixels(self, is_kept, paper="none"):
        root = copy.deepcopy(self.root)
        for path, twin in zip(_paths(self.root), list(_paths(root)), strict=True):
            if not is_kept(path):
                twin[-2].remove(twin[-1])
        shapes = Markup(ElementTree.tostring(root, "unicode"))
        png = vl_convert.svg_to_png(svg_file.write(Drawing(shapes, *self.size), "", paper), ZOOM)
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(np.int16)

    def _box(self, square):
        column, row = self.board.place(square)
        left, top = 2 + 60 * column, 2 + 60 * (self.board.rows - 1 - row)
        return np.s_[top * ZOOM : (top + 60) * ZOOM, left * ZOOM : (left + 60) * ZOOM]

    def _square(self, x, y):
        column, row = (x / ZOOM - 2) // 60, self.board.rows - 1 - (y / ZOOM - 2) // 60
        squares = range(self.board.lowest, self.board.squares + 1)
        return next((s for s in squares if self.board.place(s) == (column, row)), None)

    def _on(self, fault, is_faulty):
        ys, xs = np.nonzero(is_faulty)
        squares = {self._square(x, y) for x, y in zip(xs, ys, strict=True)}
        return sorted(f"{fault} on {square}" for square in squares)


def _paths(element, above=()):
    """Each shape, as the list of elements from the root down to it."""
    path = (*above, element)
    if element.tag in SHAPES:
        yield path
    for child in element:
        yield from _paths(child, path)


def _is_text(path):
    return path[-1].tag == "text"


def _start_kind(path):
    """A head is a turned group with eyes; a foot is a turned group of bare strokes."""
    group = path[-2]
    if "rotate" not in group.get("transform", ""):
        return None
    return "head" if group.find("circle") is not None else "foot"


def _contrast(one, other):
    """As WCAG 2 defines it."""
    shares = np.arange(256) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    first, second = (
        linear[each[..., :3]] @ (0.2126, 0.7152, 0.0722) + 0.05 for each in (one, other)
    )
    return np.maximum(first, second) / np.minimum(first, second)
