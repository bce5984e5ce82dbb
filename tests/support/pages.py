"""Pages run by Streamlit's AppTest."""

import html
import re
from urllib.parse import parse_qsl

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from tests.support.processes import ROOT


def visit(link):
    route, _, query = link.lstrip("/").partition("?")
    app = AppTest.from_file(ROOT / "dashboard" / "app.py", default_timeout=120)
    return go(app, route, dict(parse_qsl(query, keep_blank_values=True)))


def go(app, route, query=None):
    app._page_hash = calc_hash(route or "home")  # switch_page knows only pages that are files.
    app.query_params = query or {}
    app.run()
    assert not app.exception
    assert not any("our side" in error.value for error in app.error)
    return app


def markup(app):
    return "\n".join(e.proto.body for e in app.get("html") if "<style" not in e.proto.body)


def text(app):
    return words(markup(app))


def answer(app):
    found = re.search(r'<div class="answer".*?</div>', markup(app), re.DOTALL)
    assert found, [error.value for error in app.error]
    return words(found[0])


def messages(elements):
    return " ".join(element.value for element in elements).replace("\\", "").replace("\u2060", "")


def button(app, label):
    return next(each for each in app.button if each.label == label)


def words(source):
    spaced = re.sub(r"</?(?!strong)\w+[^>]*>", " ", source)
    return " ".join(html.unescape(re.sub(r"</?strong>", "", spaced)).split())
