import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest

from dashboard.site.routes import ROUTES, question_at
from tests.support.pages import answer, messages, text, visit
from tests.support.states import opened

# Links that have been out in the world, and what each must show. Add to it; never change a link.
LINKS = json.loads(Path(__file__).with_name("links.json").read_text(encoding="utf-8"))
pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:60])
def test_old_links_keep_their_answers(link):
    app = visit(link)
    assert not app.warning and not app.error
    assert [part for part in LINKS[link] if part not in text(app)] == []
    question, state = question_at(link.partition("?")[0]), opened(link).state
    if question.answer:  # It needs only the link, as does the main figure.
        assert answer(app).startswith(question.answer(state).sentence.replace("**", ""))
    if question.figure and not re.search("first game|Upload or paste", answer(app)):
        assert question.figure(state).title


def test_every_page_has_an_old_link():
    assert {link.partition("?")[0] for link in LINKS} == set(ROUTES)


@pytest.mark.parametrize(
    ("link", "complaint", "rest"),
    [
        ("snakes?players=9&board=classic", "“players”", "Chutes and Ladders board"),
        ("snakes?players=3&rounds=nan", "“rounds”", "three-player"),
        ("snakes?players=3&squares=10001", "2 to 400", "three-player"),
        ("snakes?players=3&jumps=2-15.19", "“19” is not a jump", "three-player"),
        ("snakes?players=3&squares=30", "past the last square", "three-player"),
        ("snakes?players=3&three-sixes=void", "rolls again", "three-player"),
        ("snakes?players=3&playrs=4", "“playrs”", "three-player"),
        ("snakes-live?tokens=99-3", "not on this board", "Player 1"),
        ("shop?level=classic&clues=rrrrr-1-0", "needs 4 colours", "1,296 codes"),
        ("shop?clues=" + "rrrrr-1-0." * 500, "longer than the limit", "3,125 outfits"),
        ("shop-matrices?guess=5&secret=0", "not in this matrix", "3,125 guesses"),
        ("openings?mean=-5&strength=50", "“mean”", "MM"),
        ("openings?data=nothing", "no such games", "4,928"),
        ("openings?cells=none", "1 cell, not 36", "4,928"),
        ("openings?cells=1-2_3-1", "2 cells, not 36", "4,928"),
        ("data?table=x'; DROP TABLE artefacts", "no such table", "built-in answers"),
    ],
    ids=lambda value: value[:40],
)
def test_a_damaged_link_says_so_and_shows_the_rest(link, complaint, rest):
    app = visit(link)
    assert complaint in messages(app.warning) and rest in answer(app)


@pytest.mark.slow
def test_a_link_cut_anywhere_is_noticed():
    query = urlencode(visit("snakes?jumps=2-15.59-45&rounds=41").query_params)
    assert not visit(f"snakes?{query}&utm_source=chat&fbclid=1").warning
    for length in range(len("check=0"), len(query)):
        assert "cut short" in messages(visit(f"snakes?{query[:length]}").warning)


def test_what_a_host_added_is_no_damage_and_leaves_the_address():
    sent = dict(visit("snakes?players=3").query_params)
    app = visit(f"snakes?__sign=a.b&{urlencode(sent)}&__theme=dark&from=groupmessage")
    assert not app.warning and "three-player" in answer(app) and app.query_params == sent


def test_a_damaged_store_shows_no_path(store):
    store.path.write_text("not a database")
    said = messages(visit("snakes").error)
    assert "damaged" in said and store.path.parent.name not in said
