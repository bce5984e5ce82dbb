"""Charts into SVG, and SVG into PNG. A worker imports this alone, so it starts quickly.

vl-convert holds the GIL for the whole of a call, and its JavaScript engine never gives its memory
back. So the server does not import it.
"""

import base64
import io
from typing import Any

from PIL import Image

STRIP = 128  # Rows that are pasted at a time, since a paste makes a copy in full colour.


def svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def png(svg: str, scale: float, bitmap: tuple[str, int, int, int] | None) -> bytes:
    """Pillow packs the file to a fraction of vl-convert's, and pastes with half the memory."""
    import vl_convert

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
