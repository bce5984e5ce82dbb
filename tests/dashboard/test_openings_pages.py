import pytest

from tests.support.pages import answer, text, visit

pytestmark = pytest.mark.usefixtures("store")


def test_the_advice_follows_the_prior():
    app = visit("openings")
    assert "MM" in answer(app) and "53% chance" in answer(app)
    assert "53% chance" not in answer(app.slider(key="strength").set_value(100).run())


def test_the_table_follows_the_interval():
    app = visit("openings")
    assert "The 12 rows" in text(app)
    assert "The 12 rows" not in text(app.slider(key="interval").set_value(99).run())
