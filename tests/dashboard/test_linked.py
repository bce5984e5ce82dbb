"""`dashboard.page`: a link's answer and figure, in Python."""

import base64
import html
import io
import re
import subprocess
import sys

import pytest
from PIL import Image

import dashboard
from analytics import InputError
from dashboard.linked import LinkedPage
from tests.support.processes import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("link", ["snakes-board", "shop-lock", "openings-players?data=league"])
def test_it_shows_the_answer_and_picture_that_the_command_gives(link, store, cli, tmp_path):
    page = dashboard.page(link)
    saved = cli.json("picture", link, "--output", str(tmp_path / "saved.png"))
    assert page.answer == saved["answer"] and page.answer in repr(page)
    shown = page._repr_html_()
    picture = base64.b64decode(re.search(r'base64,(.*?)"', shown)[1])
    assert page.answer in html.unescape(shown)
    assert Image.open(io.BytesIO(picture)).size == Image.open(saved["file"]).size


def test_a_page_with_nothing_to_draw_says_why(store):
    shown = dashboard.page("openings-games")._repr_html_()
    assert "no games yet" in shown and "<img" not in shown


def test_a_whole_address_is_read_as_its_route_and_query(store):
    answer = dashboard.page(" https://example.org/odds/snakes/?players=4#top ").answer
    assert answer == dashboard.page("snakes?players=4").answer
    assert "10.9 rounds" in answer and "*" not in answer


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("snakes?players=many", "players"),
        ("chess", "no page “chess”"),
        ("", "home page has no figure"),
        ("http://[", "not an address"),
        (None, "must be text"),
    ],
)
def test_a_link_that_cannot_be_used_is_refused(link, said, store):
    with pytest.raises(InputError, match=said):
        dashboard.page(link)


@pytest.mark.slow
def test_the_sentence_stays_text(store):
    shown = LinkedPage("<b>Al</b> leads.", dashboard.page("snakes-live").figure)._repr_html_()
    assert "&lt;b&gt;Al" in shown and "<b>" not in shown


@pytest.mark.slow
def test_it_loads_no_streamlit_and_leaves_the_callers_threads_alone(store):
    program = """
import os, sys
import dashboard
assert not {"analytics", "click", "numpy"} & set(sys.modules)
before = dict(os.environ)
dashboard.page("snakes")._repr_html_()
assert "streamlit" not in sys.modules and os.environ == before
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
