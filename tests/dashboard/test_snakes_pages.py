import pytest

from tests.support.pages import answer, messages, text, visit

pytestmark = pytest.mark.usefixtures("store")


@pytest.mark.parametrize(
    ("rounds", "said"),
    [
        (40, "Only 1 two-player game in 210 lasts 40 rounds or more"),
        (14, "ordinary"),
        (5, "is over within 5 rounds"),
        (3, "the shortest possible takes 4 rounds"),
    ],
)
def test_was_our_game_unusual(rounds, said):
    assert said in answer(visit("snakes").slider(key="rounds").set_value(rounds).run())


def test_players_compared_and_seats():
    words = text(visit("snakes?compare=3-4&view=at-least"))
    assert "3 players 12.1" in words and "4 players 10.9" in words and "Player 1 52%" in words


def test_boards_and_finishes():
    assert "43.3 rounds" in answer(visit("snakes?board=classic&finish=bounce&players=1"))


def test_extreme_games(store):
    least, most = store.query(
        "SELECT min(rounds), max(rounds) FROM snake_games WHERE players = 3"
    ).iloc[0]
    assert f"took {least} rounds and the longest {most}" in answer(visit("snakes-games?players=3"))


def test_sliders_change_the_layout():
    app = visit("snakes-board")
    app.slider(key="jump-end").set_value(59).run()
    assert "your board" in answer(app) and app.query_params["jumps"].startswith("2-59.")
    edited = answer(app)
    app.slider(key="jump-start").set_value(6).run()
    assert "Square 6 starts two jumps" in messages(app.warning) and answer(app) == edited
    assert answer(app.slider(key="squares").set_value(90).run()) != edited
