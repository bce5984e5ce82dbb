"""Saved pictures and the cards of previews, without a browser."""

import base64
import io
import multiprocessing
import re
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pytest
import streamlit as st
from PIL import Image

from analytics import InputError
from analytics.shop import stored
from dashboard.openings.figures import posterior, prior
from dashboard.pictures import csv_file, export, on_page, parts, render, svg_file, text
from dashboard.previews import card
from dashboard.shop.answers import strategy_words
from dashboard.shop.figures import matrix, matrix_image, strategies
from dashboard.site.routes import ROUTES, question_at
from dashboard.ui import page, palette
from dashboard.ui.charts import Chart
from tests.support import pages
from tests.support.processes import ROOT
from tests.support.states import opened
from tests.support.wording import says

pytestmark = pytest.mark.usefixtures("store")

# A link for each route that has a figure, and words that its picture must have.
MAIN = {
    "snakes?players=3&roll-again=1": ["3 players", "6 rolls again", "Exact", "simulated three"],
    "snakes-enter?squares=30&jumps=3-17": ["This board", "30 squares", "0 snakes", "1 ladder"],
    "snakes-games?show=longest": ["three longest games", "Player 2", "Simulated"],
    "snakes-board?map=tokens&after=7": ["after round 7", "More likely", "60 squares"],
    "snakes-board?map=moves": ["transition matrix", "From square", "Over 0", "Exact"],
    "snakes-live?tokens=45-37": ["Player 1 on 45", "1 rolls next"],
    "shop?clues=rrppy-1-1": ["476 outfits left", "1 right, 1 misplaced", "proven best"],
    "shop-lock?clues=682-1-0.614-0-1.206-0-2": ["The code is 042", "wrongly placed", "Exact"],
    "shop-play?puzzle=5&guesses=rrppy": ["? ? ? ? ?", "0 right, 2 misplaced"],
    "shop-strategies?strategy=entropy&versus=likely": [
        "Most information",
        "Possible secrets only",
        "3,125 secrets",
    ],
    "shop-matrices?level=beginner": ["27 guesses down", "Right colours: 0 1 2 3", "Exact"],
    "openings?interval=80": ["Babamots", "80% range", "Estimated", "micro"],
    "openings-games?data=league&since=2024-03-01": ["Simulated", "Since 2024-03-01"],
    "openings-players?data=league": ["120 Homeworlds players", "90% range"],
}
NEEDS_A_PAGE = r"currentColor|var\(|foreignObject|<script|transparent| (data-\w+|class|tabindex)="
ODD_NAMES = ["<b>&\"'</b>", "**bold**", "山田" * 30, "W" * 80, "a\x07\u202eb"]


def saved(link, file_format="svg"):
    figure = partial(question_at(link.partition("?")[0]).figure, opened(link).state)
    return export.file(figure, file_format)


def words_in(svg):
    lines = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return " ".join("".join(line.itertext()) for line in lines)


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def has_blank_margins(png):
    is_inked = (pixels(png) != 255).any(axis=2)
    return is_inked.any() and is_inked.sum() == is_inked[20:-20, 20:-20].sum()


def is_of_numbers(figure):
    """As against a drawing of a board, or of pegs."""
    is_a_map = re.match("Rounds left|Where a token is|One turn|The .* in every clue", figure.title)
    is_of_pieces = "universe" in figure.title or figure.settings.startswith("Homeworlds. ")
    is_of_homeworlds = "Homeworlds" in figure.title + figure.settings and not is_of_pieces
    return isinstance(figure.body, Chart) or bool(is_a_map) or is_of_homeworlds


def test_every_game_has_a_main_figure_on_each_page():
    of_games = {path for path, route in ROUTES.items() if route.game}
    assert {link.partition("?")[0] for link in MAIN} == of_games


@pytest.mark.slow
@pytest.mark.parametrize("link", MAIN)
def test_a_picture_says_what_it_shows_and_needs_no_page(link):
    svg = saved(link).decode()
    assert [part for part in MAIN[link] if not says(words_in(svg), part)] == []
    assert not re.search(NEEDS_A_PAGE, svg) and svg.count("<title>") == 1
    assert has_blank_margins(render.png(svg))


@pytest.mark.parametrize(
    ("link", "selection"),
    [
        ("openings?interval=80", "first=SS&second=LL"),
        ("snakes-board?board=classic", "jump-from=12&jump=4&tool=table"),
        ("snakes-board?map=moves", "row=4&column=21"),
        ("snakes-games?show=longest", "game=2&round=9"),
        ("shop?clues=rrppy-1-1", "guess=bbbbb&edit=1"),
        ("openings-players?data=league", "who=player90"),
    ],
)
def test_a_selection_leaves_no_mark(link, selection):
    assert opened(f"{link}&{selection}").state != opened(link).state
    assert saved(f"{link}&{selection}") == saved(link)


def test_a_chosen_cell_leaves_no_mark():
    assert saved("shop-matrices?guess=1-2-3-4-0&secret=0-1-2-3-4") == saved(
        "shop-matrices?guess=1-2-3-4&secret=0-1-2-3"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "link",
    [
        "snakes",
        "snakes-games",
        "snakes-board",
        "snakes-board?map=left",
        "snakes-board?map=moves",
        "snakes-board?map=tokens",
        "snakes-live",
        "shop",
        "shop-play?puzzle=5",
        "shop-lock?clues=682-1-0",
        "shop-strategies",
        "shop-matrices?level=beginner",
        "openings",
        "openings?view=rates&data=league",
        "openings?view=priors",
        "openings-games?data=league",
        "openings-players?data=league",
    ],
)
def test_no_page_has_a_figure_that_cannot_be_saved(link, monkeypatch):
    offered = []
    monkeypatch.setattr(on_page, "save", lambda figures: offered.extend(figures.values()))
    monkeypatch.setattr(
        page, "fold", lambda title, key: st.expander(title, True, on_change="rerun")
    )
    app = pages.visit(link)
    figures = [make() for make in offered]
    charts = [figure for figure in figures if isinstance(figure.body, Chart)]
    assert len(charts) == len(app.get("vega_lite_chart"))
    assert [each.title for each in figures if is_of_numbers(each) and not each.numbers] == []
    assert all(csv_file.write(each.numbers()).count(b"\n") > 1 for each in figures if each.numbers)
    drawn = "".join(figure.body_on_paper().shapes for figure in figures if figure not in charts)
    named = r'<(?:svg|g)[^>]* aria-label="([^"]*)"'
    on_the_page = re.findall(named, pages.markup(app))
    in_pictures = re.findall(named, drawn)
    assert all(in_pictures.count(name) >= on_the_page.count(name) for name in on_the_page)
    main = question_at(link.partition("?")[0]).figure(opened(link).state)
    assert "view=" in link or main.title in [figure.title for figure in figures]


def test_nothing_is_drawn_until_it_is_asked_for(monkeypatch):
    monkeypatch.setattr(export, "file", pytest.fail)
    app = pages.visit("snakes")
    assert len(app.get("popover")) == 2 and not app.get("download_button")


@pytest.mark.parametrize("make", [posterior.one_pair, prior.pull, prior.growing])
def test_every_picture_of_the_built_in_games_credits_them(make):
    svg = export.file(partial(make, opened("openings").state), "svg").decode()
    assert "Babamots" in words_in(svg) and not re.search(NEEDS_A_PAGE, svg)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "size"), [("advanced", 3125), ("intermediate", 256)])
def test_a_matrix_has_every_cell_in_both_formats(store, level, size):
    link = f"shop-matrices?level={level}&matrix=wrong"
    state = opened(link).state
    shades = np.array(
        [list(bytes.fromhex(s[1:])) for s in matrix_image.shades(state.game.features)]
    )
    wanted = shades.astype(np.uint8)[stored.matrix(store, level, True)]
    image = ElementTree.fromstring(saved(link)).find(".//{*}image")
    x, y, side = (int(image.get(name)) for name in ("x", "y", "width"))
    each = side // size
    embedded = base64.b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])
    assert each * size == side
    for cells in (pixels(embedded), pixels(saved(link, "png"))[y : y + side, x : x + side]):
        assert np.array_equal(cells[::each, ::each], wanted)
        assert np.array_equal(cells[each - 1 :: each, each - 1 :: each], wanted)


def test_a_card_does_not_draw_the_whole_matrix():
    assert matrix.thumbnail(opened("shop-matrices").state).bitmap is None


def test_names_stay_text_and_stay_within_the_picture(cli, tmp_path):
    rows = [
        f"{one}\t{other}\tSM\tML\t1" for one in ODD_NAMES for other in ODD_NAMES if one != other
    ]
    heading = "first_player\tsecond_player\tfirst_homeworld\tsecond_homeworld\tfirst_score"
    (tmp_path / "odd.tsv").write_text("\n".join([heading, *rows]), encoding="utf-8")
    cli.json("openings import --name '<i>**club**'", tmp_path / "odd.tsv")
    svg = saved("openings-players")
    assert [
        name
        for name in ("<b>&\"'</b>", "**bold**", "W…", "<i>**club**")
        if name not in words_in(svg)
    ] == []
    assert has_blank_margins(saved("openings-players", "png"))


@pytest.mark.parametrize(
    "said",
    [
        "W" * 200,
        "**" + "mix of Wide, thin 10¹⁴ words " * 9,
        "Шж" * 90,
        "😀 " + "n" * 200,
        "\0\ud800 a",
    ],
    ids=["one word", "bold", "Cyrillic", "another font", "not XML"],
)
def test_text_is_drawn_within_its_width(said):
    lines = text.paragraph(said, 20, 400)
    svg = svg_file.write(lines._replace(width=600), said, palette.PAPER)
    is_inked = (pixels(render.png(svg)) != 255).any(axis=(0, 2))
    assert is_inked.any() and not is_inked[401:].any()


def test_text_is_drawn_where_no_fonts_are_installed(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    letters = [svg_file.write(text.label(c, 20), "", palette.PAPER) for c in "ab"]
    with multiprocessing.get_context("spawn").Pool(1) as fresh:  # Fonts are looked for only once.
        one, other = fresh.map(render.png, letters)
    assert one != other


@pytest.mark.slow
@pytest.mark.parametrize("link", [*MAIN, "", "data", "openings-players", "shop?clues=rrrrr-5-0"])
def test_a_links_card_is_its_own(link):
    route = link.partition("?")[0]
    own, usual = card.png(route, opened(link).state), card.png(route, None)
    assert pixels(own).shape == pixels(usual).shape == (630, 1200, 3)
    assert (own == usual) == (route == "")


def test_a_challenges_card_tells_nothing_of_its_secret(monkeypatch):
    monkeypatch.setattr(render, "png", lambda svg: re.sub(r"Puzzle \d+", "", svg))
    one, other = (opened(f"shop-play?puzzle={number}").state for number in (5, 6))
    assert one.played.secret != other.played.secret
    assert card.png("shop-play", one) == card.png("shop-play", other)


def test_clues_that_nothing_fits_are_shown_no_code(monkeypatch):
    monkeypatch.setattr(render, "png", lambda svg: svg)
    svg = card.png("shop", opened("shop?clues=rrppy-0-0.rrrrr-1-0").state)
    pegs = [each for each in ElementTree.fromstring(svg).itertext() if re.fullmatch("[A-Z?]", each)]
    assert pegs == ["?"] * 5


def test_a_state_with_no_answer_has_no_card():
    with pytest.raises(InputError):
        card.png("snakes", opened("snakes?squares=10&jumps=none&die=2&dice=3&finish=exact").state)


@pytest.mark.slow
def test_the_renderer_stays_out_of_the_servers_process():
    code = (
        "import sys; from dashboard.previews import card; from dashboard.server import pool\n"
        "with pool.visitor(): card.png('', None); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    assert b"dashboard.pictures.render" in done.stdout and b"vl_convert" not in done.stdout


@pytest.mark.slow
def test_a_page_with_a_chart_loads_neither_altair_nor_the_renderer():
    code = "import sys, tests.support.pages as p; p.visit('shop-strategies'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    loaded = set(done.stdout.decode().split())
    assert "dashboard.ui.charts" in loaded and not loaded & {"altair", "vl_convert"}


def test_a_table_has_the_same_cells_on_a_page_and_in_a_picture():
    rows = [
        (
            "1",
            parts.button(0, "Scout <Ann>", "<Ann>"),
            parts.tracked("60%", "50–70%", 0.6, 0.5, 0.7),
        )
    ]
    table = parts.table(("Place", "Player", "Strength"), rows)
    drawn = svg_file.write(table.draw(), "", palette.PAPER)
    assert (
        pages.words(table.markup) == words_in(drawn) == "Place Player Strength 1 <Ann> 60% (50–70%)"
    )


@pytest.mark.parametrize(
    ("query", "pair"),
    [
        ("", ("optimal", "entropy")),
        ("strategy=likely", ("likely", "optimal")),
        ("strategy=entropy&versus=likely", ("entropy", "likely")),
        ("strategy=likely&versus=likely", ("likely", "optimal")),
    ],
)
def test_the_histogram_compares_any_two(query, pair):
    state = opened(f"shop-strategies?{query}").state
    assert tuple(strategies.compared(state)) == pair
    bars = strategies.guesses_needed(state).body.tables["bars"]
    assert list(bars["Strategy"].unique()) == list(map(strategy_words.label, pair))


@pytest.mark.slow
def test_the_second_strategy_is_chosen_on_the_page_and_kept_in_the_link():
    app = pages.visit("shop-strategies?strategy=entropy")
    pages.change(app, "selectbox", "Compare with", "likely")
    assert "likely" in app.query_params["versus"]
