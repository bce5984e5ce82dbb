"""The heatmap of one turn, and what its cells say."""

import io
import re
from functools import partial

import numpy as np
import pytest
from PIL import Image, ImageColor

from dashboard.pictures import export, render, svg_file
from dashboard.snakes.answers import one_turn
from dashboard.snakes.figures import boards, drawing, turn_map
from dashboard.ui import palette
from tests.support import pages
from tests.support.states import opened

pytestmark = pytest.mark.usefixtures("store")

SMALL = "squares=30&jumps=6-21.28-10.10-2"


def state_of(query):
    visit = opened(f"snakes-board?map=moves&{query}")
    assert not visit.complaints
    return visit.state


@pytest.mark.parametrize(
    ("query", "row", "column", "said"),
    [
        (SMALL, 4, 21, "From 4, a 2 lands on 6 and climbs the ladder to 21: 1 in 6."),
        (SMALL, 4, 6, "From 4, no roll leads to 6 in one turn."),
        (SMALL, 27, 30, "From 27, a 3, 4, 5 or 6 lands on 30: 2 in 3."),
        (SMALL, 29, 30, "From 29, any roll from 1 to 6 lands on 30: certain."),
        (SMALL, 30, 30, "A token on 30 has finished, and stays there."),
        (SMALL, 6, 7, "a 1 lands on 7: 1 in 6. But no token stays on 6, where a jump starts."),
        (f"{SMALL}&chain=1", 27, 2, "a 1 lands on 28 and follows the jumps to 2: 1 in 6."),
        (f"{SMALL}&finish=exact", 27, 27, "a 4, 5 or 6 leaves the token on 27: 1 in 2."),
        (
            f"{SMALL}&finish=bounce",
            27,
            10,
            "a 1 lands on 28 and slides down the snake to 10; "
            "a 5 bounces back to 28 and slides down the snake to 10: 1 in 3.",
        ),
        (f"{SMALL}&dice=2", 11, 19, "From 11, an 8 lands on 19: 5 in 36."),
        (f"{SMALL}&roll-again=1", 11, 19, "From 11, a 6 then a 2 ends on 19: 1 in 36."),
        (f"{SMALL}&six-to-start=1", 1, 2, "1 in 6. That is once the token has come in."),
        ("board=goose", 0, 26, "From the start, a 3+6 goes straight to 26: 1 in 18."),
        ("board=goose", 2, 8, "a 3 lands on 5 and moves again to 8; a 6 lands on 8: 7 in 36."),
        ("board=goose", 31, 33, "1 in 36. That is once the token is free to roll."),
    ],
)
def test_a_cell_says_which_rolls_lead_there(query, row, column, said):
    hint = boards.map_meaning(state_of(f"{query}&row={row}&column={column}"))
    assert hint.replace("**", "").endswith(said)


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        "board=goose",
        "board=classic-48",
        f"{SMALL}&roll-again=1&three-sixes=restart&finish=bounce",
        "squares=14&jumps=11-5&special=8-again.3-miss&roll-again=1&finish=exact",
    ],
)
def test_every_shaded_cell_has_its_rolls(query):
    game = state_of(query).table.game
    for row, column in np.argwhere(one_turn.chances(game)).tolist():
        if game.board.lowest <= row < game.goal:
            said = one_turn.told(game, row, column)
            assert re.match(r"From [^,]+, [a\d][^:]+: \*\*", said) and len(said) < 260, said


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (1 / 6 + 1 / 36, "7 in 36"),
        (6**-6, "1 in 46,656"),
        (1 / 6 + 6**-7, "17%"),
        (1e-300, "1 in m"),
    ],
)
def test_only_an_exact_chance_is_a_fraction(chance, said):
    assert one_turn.in_words(chance).startswith(said)


def test_each_cell_is_drawn_in_its_place_and_its_shade():
    figure = boards.edited(state_of(SMALL))
    drawn = figure.body_on_paper()
    png = render.png(svg_file.write(drawn, "", palette.PAPER), 4)
    seen = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))

    def shade(row, column):
        down, across = ((square - 0.75) * turn_map.SIDE / 30 for square in (row, column))
        return tuple(seen[int(4 * (turn_map.TOP + down)), int(4 * (turn_map.LEFT + across))])

    *_, sixth, third, most = (ImageColor.getrgb(each.light) for each in turn_map.SHADES)
    assert shade(21, 4) == shade(4, 6) == ImageColor.getrgb(drawing.ODD.light)
    assert [shade(4, 21), shade(25, 30), shade(26, 30), shade(27, 30)] == [
        sixth,
        third,
        third,
        most,
    ]


def test_a_tap_goes_to_a_cell_with_a_chance_only_if_one_is_near():
    game = state_of("squares=100&jumps=20-70").table.game
    assert one_turn.nearest(game, 16, 72) == one_turn.nearest(game, 16, 70) == (16, 70)
    assert one_turn.nearest(game, 16, 80) == (16, 80)


@pytest.mark.slow
def test_the_largest_board_with_the_fullest_matrix_stays_small():
    state = state_of("squares=400&jumps=30-300.390-20&roll-again=1&row=20&column=303")
    assert len(turn_map.to_tap(state)) < 300_000
    assert export.file(partial(boards.edited, state), "csv").count(b"\n") == 401


@pytest.mark.slow
@pytest.mark.parametrize("choice", ["", "row=0&column=0", "row=400&column=31"])
def test_a_cell_off_the_board_is_not_chosen(choice):
    app = pages.visit(f"snakes-board?map=moves&{SMALL}&{choice}")
    assert "Tap a cell" in pages.text(app) and "a turn from 1 can end" in pages.text(app)


@pytest.mark.slow
def test_a_cell_is_chosen_by_its_squares():
    app = pages.visit(f"snakes-board?map=moves&{SMALL}")
    pages.change(app, "number_input", "Turn starts on", 4)
    pages.change(app, "number_input", "Turn ends on", 21)
    assert "climbs the ladder to 21" in pages.text(app)
    pages.change(app, "number_input", "Turn ends on", 22)
    assert "leads to 22" in pages.text(app) and "22" in app.query_params["column"]
