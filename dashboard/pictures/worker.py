"""The process that renders one picture. It reads its arguments as JSON, and writes the file."""

import base64
import io
import json
import os
import sys
from typing import Any

import vl_convert
from PIL import Image

NICENESS = 10
STRIP = 128  # Rows that are pasted at a time, since a paste makes a copy in full colour.


def chart(spec: dict[str, Any]) -> bytes:
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]).encode()


def png(svg: str, scale: float, bitmap: tuple[str, int, int, int] | None) -> bytes:
    """Pillow packs the file to a fraction of vl-convert's, and pastes with half the memory."""
    picture = Image.open(io.BytesIO(vl_convert.svg_to_png(svg, scale)))
    if bitmap:
        _paste(picture, *bitmap)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _paste(picture: Image.Image, url: str, x: int, y: int, side: int) -> None:
    bitmap = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
    picture.load()  # Or the first paste copies it.
    for top in range(0, side, STRIP):
        picture.paste(bitmap.crop((0, top, side, min(top + STRIP, side))), (x, y + top))


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    arguments = json.load(sys.stdin)
    sys.stdout.buffer.write(chart(*arguments) if sys.argv[1] == "chart" else png(*arguments))
