import pytest

from analytics.shop import LEVELS
from tests.support.pages import answer, button, text, visit

pytestmark = pytest.mark.usefixtures("store")
WORKED = "rrrrr-1-0.rppbb-2-0.yypgy-2-1.rpggy-2-1"


def test_undo_and_start_again():
    app = visit(f"shop?clues={WORKED}.ryygb-5-0")
    assert "Congratulations" in answer(app)
    assert "1 code left" in answer(button(app, "Undo").click().run())
    assert "4 codes left" in answer(button(app, "Undo").click().run())
    assert "25%" in text(app)
    assert "3,125 codes left" in answer(button(app, "Start again").click().run())


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_on_every_page(level):
    codes = f"{LEVELS[level].codes:,}"
    for route in ("shop?", "shop-strategies?", "shop-matrices?", "shop-matrices?matrix=wrong&"):
        assert codes in answer(visit(f"{route}level={level}"))


def test_the_studys_opening_has_a_cost():
    assert "0.59 guesses a game" in text(visit("shop-strategies"))
    assert "15,452" in text(visit("shop-strategies?first=rrrrr"))
    assert "21,208" in text(visit("shop-strategies?one-number=1"))
