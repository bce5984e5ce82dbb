"""A drawing as an SVG file that any viewer can show: SVG 1.1, with nothing that needs a page."""

import re
from xml.etree import ElementTree

from PIL import ImageColor

from dashboard.pictures import text
from dashboard.pictures.drawing import Drawing
from dashboard.ui import palette
from dashboard.ui.html import tag

FOR_A_PAGE = re.compile(r"data-.*|aria-.*|role|tabindex|class|style|pointer-events")


def write(drawing: Drawing, title: str, paper: str) -> str:
    """`paper` is the colour behind it."""
    width, height = round(drawing.width), round(drawing.height)
    background = tag("rect", width=width, height=height, fill=paper)
    root = ElementTree.fromstring(tag("svg", background, drawing.shapes))
    for element in root.iter():
        _make_plain(element)
    root.insert(0, ElementTree.fromstring(tag("title", text.printable(title))))
    root.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "width": str(width),
        "height": str(height),
        "viewBox": f"0 0 {width} {height}",
        "font-family": text.FONT,
    }
    return ElementTree.tostring(root, "unicode")


def _make_plain(element: ElementTree.Element) -> None:
    for hint in element.findall("title"):
        element.remove(hint)
    for name in list(filter(FOR_A_PAGE.fullmatch, element.attrib)):
        del element.attrib[name]
    if "href" in element.attrib:
        element.set("xlink:href", element.attrib.pop("href"))
    if (weight := element.get("font-weight", "")).isdigit():
        element.set("font-weight", "bold" if int(weight) >= 600 else "normal")
    for paint in ("fill", "stroke"):
        if paint in element.attrib:
            _make_solid(element, paint)


def _make_solid(element: ElementTree.Element, paint: str) -> None:
    """A colour as six hex digits, with any transparency apart."""
    colour = element.attrib[paint].replace("currentColor", palette.INK)
    if colour in ("none", "transparent"):
        element.set(paint, "none")
        return
    channels = ImageColor.getrgb(colour)
    element.set(paint, "#" + bytes(channels[:3]).hex())
    if len(channels) == 4:
        element.set(f"{paint}-opacity", f"{channels[3] / 255:.3f}")
