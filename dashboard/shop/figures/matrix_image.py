"""The block of a lookup matrix that is in view, as pixels."""

import base64
import io

import numpy as np
from PIL import Image

from analytics.arrays import Ints
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.shop import results
from dashboard.shop.state.matrices import Matrices
from dashboard.ui import palette

MOST_PIXELS = 650  # Of a small image.


def png(view: Matrices, pixels: int) -> str:
    """A PNG of so many pixels a side, as a data URL. With fewer than cells, each is an average."""
    cells, most = block(view), view.game.features
    step = 255 // most  # The counts are spread over a byte, so that averages keep their fractions.
    picture = Image.fromarray(cells * np.uint8(step))
    if pixels < len(cells):
        picture = picture.reduce(len(cells) // pixels)
    elif pixels > len(cells):
        picture = picture.resize((pixels, pixels), Image.Resampling.NEAREST)
    shares = np.arange(256) / (step * most)
    picture.putpalette(palette.blended(palette.SEQUENTIAL, shares).tobytes())
    file = io.BytesIO()
    picture.save(file, "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()


def small_png(view: Matrices) -> str:
    return _small_png(view, store().stamp)


@cached
def _small_png(view: Matrices, stamp: object) -> str:
    return png(view, view.size // _shrink_factor(view.size))


def averaging(view: Matrices) -> str:
    """What the `small_png` does to a large block."""
    shrunk = _shrink_factor(view.size)
    return f"Each dot is the average of {shrunk} × {shrunk} cells." if shrunk > 1 else ""


def shades(most: int) -> list[str]:
    """The colour of each count, from 0."""
    blends = palette.blended(palette.SEQUENTIAL, np.arange(most + 1) / most)
    return [f"#{blend.tobytes().hex()}" for blend in blends]


def _shrink_factor(size: int) -> int:
    """How many cells along each side are averaged into one pixel."""
    return next(n for n in range(1, size + 1) if size % n == 0 and size // n <= MOST_PIXELS)


def block(view: Matrices) -> Ints:
    top, left = corner(view)
    cells = results.matrix(view.level, view.matrix == "wrong", store().stamp)
    return cells[top : top + view.size, left : left + view.size]


def corner(view: Matrices) -> tuple[int, int]:
    """The block's first guess and first secret."""
    game = view.game
    rest = (0,) * (game.features - len(view.guess))
    return game.code(view.guess + rest), game.code(view.secret + rest)
