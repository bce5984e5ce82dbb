"""The transition matrix as a heatmap: a row for where a turn starts, a column for where it ends."""

from functools import lru_cache, partial
from itertools import groupby

import numpy as np
import pandas as pd
from markupsafe import Markup

from analytics.arrays import Ints
from analytics.snakes.game import Game
from analytics.snakes.transitions import transitions
from dashboard.pictures import parts
from dashboard.pictures.figure import Figure
from dashboard.snakes.answers import one_turn
from dashboard.snakes.figures import captions
from dashboard.snakes.figures.drawing import CLEAR, ODD, Shade
from dashboard.snakes.state.editor import Editor
from dashboard.ui import html, palette
from dashboard.ui.html import joined, tag

MEANING = "The chance that one turn leads from a square (down) to a square (across)."
SOURCE = "Exact, for a lone token that is free to roll."
LEFT, TOP, SIDE, KEY_HEIGHT = 42, 34, 320, 36
THINNEST = 1.6  # A cell is drawn no smaller, or on a large board it would fade away.
SMALLEST_MARK = 4  # Of the chosen row; that of the chosen cell is three times this.
RULED_FROM = 5  # Cells of this size have lines between them.
BOUNDS = (0, 0.01, 0.05, 0.1, 0.2, 0.5)  # Each shade is for the chances above its bound.
ROUNDING = 1e-9  # A sum of floats can come just above a bound that it equals.
SHADES = (
    Shade("#bcd6ee", "#2b4866"),
    Shade("#8dbae2", "#2f6296"),
    Shade("#5a9cd6", "#3680c4"),
    Shade("#2573ba", "#5fa8e8"),
    Shade("#154c82", "#a2cdf4"),
    Shade("#08203c", "#eef6fe"),
)
TICK_STEPS, MOST_TICKS = (1, 2, 5, 10, 20, 50), 10
MOST_KEYS = 20


def figure(state: Editor) -> Figure:
    table = state.table
    return Figure(
        f"One turn on {table.board_name}: the transition matrix",
        parts.svg(_draw(table.game)),
        f"{captions.settings(table)} {MEANING}",
        SOURCE,
        numbers=partial(_numbers, table.game),
    )


def _numbers(game: Game) -> pd.DataFrame:
    return transitions(game).rename_axis(index="From square (down) to square (across)")


def hint(state: Editor) -> str:
    row, column = one_turn.chosen(state)
    if column is None:
        return f"{MEANING} **Tap a cell** to see its rolls."
    return one_turn.told(state.table.game, row, column)


def to_tap(state: Editor) -> Markup:
    """The map with the choice marked, over the chosen row as keys. Picks are `ROW>COLUMN`."""
    game, (row, column) = state.table.game, one_turn.chosen(state)
    ends = f"{game.board.lowest} {game.goal}"
    target = tag("rect", x=LEFT, y=TOP, width=SIDE, height=SIDE, fill=CLEAR, data_grid=ends)
    drawn = _draw(game, _choice(game, row, column), target)
    return tag("div", drawn, html.note(SOURCE), _enlarged(game, row, column), class_="turn-map")


def _draw(game: Game, *layers: Markup) -> Markup:
    return tag(
        "svg",
        _printed(game),
        *layers,
        viewBox=f"0 0 {LEFT + SIDE + 10} {TOP + SIDE + KEY_HEIGHT}",
        font_size=12,
        text_anchor="middle",
        role="img",
        aria_label=MEANING,
    )


@lru_cache(maxsize=8)
def _printed(game: Game) -> Markup:
    ground = ODD.on("fill", tag("rect", x=LEFT, y=TOP, width=SIDE, height=SIDE))
    return joined([ground, _axes(game), _cells(game), _rules(game), _key()])


def _step(game: Game) -> float:
    return SIDE / len(one_turn.squares(game))


def _middle(game: Game, square: int) -> float:
    """How far along either axis."""
    return (square - game.board.lowest + 0.5) * _step(game)


def _cells(game: Game) -> Markup:
    """One path for each shade, palest first, drawn in units of a cell."""
    lowest, step = game.board.lowest, _step(game)
    chances = one_turn.chances(game)[lowest:, lowest:]
    outlines = _outlines(np.searchsorted(BOUNDS, chances * (1 - ROUNDING)))
    paths = (
        shade.on("fill", shade.on("stroke", tag("path", d=outlines[level])))
        for level, shade in enumerate(SHADES, start=1)
        if level in outlines
    )
    spread = max(THINNEST / step - 1, 0)
    place = f"translate({LEFT},{TOP}) scale({step:.6f})"
    return tag("g", *paths, transform=place, stroke_width=f"{spread:.2f}")


def _outlines(levels: Ints) -> dict[int, str]:
    """By level. Like cells side by side make one rectangle."""
    outlines: dict[int, str] = {}
    for y, row in enumerate(levels.tolist()):
        x = 0
        for level, alike in groupby(row):
            width = len(list(alike))
            outlines[level] = outlines.get(level, "") + f"M{x},{y}h{width}v1h-{width}z"
            x += width
    return outlines


def _rules(game: Game) -> Markup:
    if (step := _step(game)) < RULED_FROM:
        return Markup()
    edges = (step * n for n in range(1, len(one_turn.squares(game))))
    lines = "".join(f"M{LEFT + at:.1f},{TOP}v{SIDE}M{LEFT},{TOP + at:.1f}h{SIDE}" for at in edges)
    return ODD.on("stroke", tag("path", d=lines), stroke_width=step / 16)


def _axes(game: Game) -> Markup:
    every = next(step for step in TICK_STEPS if game.goal <= step * MOST_TICKS)
    lines, labels = "", []
    for square in (n for n in one_turn.squares(game) if n % every == 0):
        x, y = LEFT + _middle(game, square), TOP + _middle(game, square)
        lines += f"M{x:.1f},{TOP - 3}v{SIDE + 3}M{LEFT - 3},{y:.1f}h{SIDE + 3}"
        labels.append(tag("text", square, x=x, y=TOP - 6))
        labels.append(tag("text", square, x=LEFT - 5, y=y + 4, text_anchor="end"))
    upright = f"translate(11,{TOP + SIDE // 2}) rotate(-90)"
    labels.append(tag("text", "From square", transform=upright))
    labels.append(tag("text", "To square", x=LEFT + SIDE // 2, y=11))
    grid = tag("path", d=lines, stroke=palette.GREY, stroke_width="0.5", opacity="0.4")
    return grid + tag("g", *labels, fill="currentColor")


def _key() -> Markup:
    width, top = SIDE // len(SHADES), TOP + SIDE + 8
    swatches = (
        shade.on("fill", tag("rect", x=LEFT + width * n, y=top, width=width, height=10))
        for n, shade in enumerate(SHADES)
    )
    ticks = (
        tag("text", f"{bound:.0%}" if bound else "Over 0", x=LEFT + width * n, y=top + 23)
        for n, bound in enumerate((*BOUNDS, 1))
    )
    return joined(swatches) + tag("g", *ticks, fill="currentColor", font_size=11)


def _choice(game: Game, row: int, column: int | None) -> Markup:
    """Outlines, which leave the shades as they are."""
    y, step = TOP + _middle(game, row), _step(game)
    height, side = max(step, SMALLEST_MARK), max(step, 3 * SMALLEST_MARK)
    marks = [tag("rect", x=LEFT, y=y - height / 2, width=SIDE, height=height)]
    if column is not None:
        corner = {"x": LEFT + _middle(game, column) - side / 2, "y": y - side / 2}
        marks.append(tag("rect", **corner, width=side, height=side, rx=2, stroke_width=2.5))
    return tag("g", *marks, fill="none", stroke=palette.ORANGE)


def _enlarged(game: Game, row: int, column: int | None) -> Markup:
    """The row's likeliest cells, large enough for a finger."""
    chances = one_turn.chances(game)[row]
    likeliest = [end for end in np.argsort(-chances, kind="stable").tolist() if chances[end] > 0]
    keys = []
    for end in sorted(likeliest[:MOST_KEYS]):
        chance = one_turn.in_words(chances[end])
        label, pressed = f"From {row} to {end}: {chance}", str(end == column).lower()
        face = tag("b", end), html.note(chance)
        keys.append(html.button(f"{row}>{end}", label, *face, aria_pressed=pressed))
    which = f" The likeliest {MOST_KEYS} of {len(likeliest)}:" if likeliest[MOST_KEYS:] else ""
    lead = html.paragraph(f"Where a turn from **{row or 'the start'}** can end.{which}")
    return lead + tag("div", *keys, class_="ends")
