"""Pages run by Streamlit's AppTest."""

import html
import json
import re
from unittest.mock import patch
from urllib.parse import parse_qsl

from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from dashboard.state.actions import Tap
from tests.support.processes import ROOT


def visit(link):
    route, _, query = link.lstrip("/").partition("?")
    app = AppTest.from_file(ROOT / "dashboard" / "app.py", default_timeout=120)
    # Each new AppTest searches every installed package for components, which takes far longer
    # than a page does. Ours need no search.
    with patch.object(BidiComponentManager, "discover_and_register_components"):
        return go(app, route, dict(parse_qsl(query, keep_blank_values=True)))


def go(app, route, query=None):
    app._page_hash = calc_hash(route or "home")  # switch_page knows only pages that are files.
    app.query_params = query or {}
    app.run()
    assert not app.exception
    assert not any("our side" in error.value for error in app.error)
    return app


def markup(app):
    plain = [e.proto.body for e in app.get("html") if "<style" not in e.proto.body]
    return "\n".join([*plain, *(each.get("markup", "") for each in pictures(app))])


def text(app):
    return words(markup(app))


def answer(app):
    found = re.search(r'<div class="answer".*?</div>', markup(app), re.DOTALL)
    assert found, [error.value for error in app.error]
    return words(found[0])


def messages(elements):
    return " ".join(element.value for element in elements).replace("\\", "").replace("\u2060", "")


def control(app, kind, label):
    """Widgets' keys change, so they are found by their labels."""
    return next(each for each in getattr(app, kind) if each.label.startswith(label))


def change(app, kind, label, value):
    return control(app, kind, label).set_value(value).run()


def pictures(app):
    return [json.loads(each.proto.json or "{}") for each in app.get("bidi_component")]


def press(app, label):
    """Tap one of our own keys, as the browser's script would."""
    key = re.compile(rf'data-pick="([^"]*)"[^>]* aria-label="{re.escape(label)}"')
    shown, found = next((p, m) for p in pictures(app) if (m := key.search(p.get("markup", ""))))
    screen = app.session_state["visit"].screen
    screen.tap(Tap(screen.taken + 1, shown["stamp"], shown["control"], found[1]))
    return app.run()


def words(source):
    spaced = re.sub(r"</?(?!strong)\w+[^>]*>", " ", source)
    return " ".join(html.unescape(re.sub(r"</?strong[^>]*>", "", spaced)).split())
