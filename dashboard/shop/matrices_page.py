"""/shop-matrices: what do the lookup matrices look like?"""

from functools import lru_cache
from itertools import product

import streamlit as st

from analytics.arrays import Ints
from analytics.shop import LEVELS, stored
from analytics.shop.rules import Game
from dashboard import links
from dashboard.shop import heatmap, pegs
from dashboard.storage import store
from dashboard.ui import controls, html, page
from dashboard.ui.picture import picture

MATRICES = {"right": "Right feature", "wrong": "Wrong feature"}
LEVEL = links.choice("level", "advanced", LEVELS)
MATRIX = links.choice("matrix", "right", MATRICES)


@lru_cache(maxsize=2 * len(LEVELS))
def _cells(level: str, matrix: str, stamp: object) -> Ints:
    return stored.matrix(store(), level, matrix == "wrong")


def show() -> None:
    links.follow(LEVEL, MATRIX)
    page.question("What do the lookup matrices look like?")
    game, cells = LEVELS[LEVEL.get()], _cells(LEVEL.get(), MATRIX.get(), store().stamp)
    page.answer(
        f"A pattern that repeats inside itself: **{game.codes:,} guesses** down by "
        f"**{game.codes:,} secrets** across, with the clue in each cell.",
        kind="Exact",
    )
    with st.container(horizontal=True, gap="medium"):
        controls.segments("Level", list(LEVELS), **controls.linked(LEVEL))
        controls.segments("Count the colours on the", MATRICES, **controls.linked(MATRIX))
    left, right = st.columns([3, 2], gap="large")
    with left:
        url, feature = heatmap.image(cells, game.features), pegs.feature_names(game)[0].lower()
        keys = (html.tag("span") for _ in product(range(game.colours), repeat=2))
        drawn = heatmap.draw(url, len(cells), game.colours, feature, keys)
        picture(drawn + heatmap.legend(MATRICES[MATRIX.get()], game.features), "heatmap")
    with right:
        _numbering(game)


def _numbering(game: Game) -> None:
    base = game.colours
    page.section(
        "Why it repeats",
        f"Give the colours the digits 0 to {base - 1}. A code is then a number in base {base}, "
        "first feature first, and that number is its row and its column.",
    )
    examples = (0, 1, base, game.codes // 3 + 1, game.codes - 1)
    rows = ((pegs.code(game, c), "".join(map(str, game.digits(c))), f"{c:,}") for c in examples)
    page.show(html.table(("Code", f"Base {base}", "Number"), rows))
    page.say(
        f"So the first feature cuts the matrix into {base} × {base} blocks, the second cuts each "
        "block again, and so on. On a diagonal, guess and secret agree about that feature."
    )
