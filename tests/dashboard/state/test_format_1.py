"""What format 1 of the browser's storage kept opens whole.

`format_1.json` is the `localStorage` of Chromium after real use of that release. Never change it.
"""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics.snakes import Board
from dashboard.site.mine import backup, listings
from dashboard.state import links
from tests.dashboard.state.test_round_trip import ANY, TEXTS
from tests.support.states import level, own_board
from tests.support.storage import Browser, Tab

pytestmark = pytest.mark.usefixtures("store")
REAL = json.loads(Path(__file__).with_name("format_1.json").read_text(encoding="utf-8"))


def kept(topic, values, *history):
    return {f"tabletop-odds/1/{topic}": json.dumps({"values": values, "history": history})}


def test_its_board_rules_and_game_open_with_their_history():
    tab = Tab(Browser(REAL), "snakes-live")
    table = tab.state.table
    assert table.layout == Board(30, {3: 17, 25: 6}, finish="bounce")
    assert (table.players, table.roll_again, tab.state.squares) == (3, True, [17, 4, 0])
    assert tab.visit.open_thing.name == "My board" and not tab.visit.complaints
    assert tab.undo().state.squares == [17, 0, 0]


def test_its_guessing_games_and_box_open_even_at_a_level_that_only_undo_led_to():
    tab = Tab(Browser(REAL), "shop")
    assert links.write(tab.state) == {"level": "bulls-and-cows", "clues": "0123-1-1"}
    mastermind = tab.do(level("classic", tab.visit.things)).state
    assert "black" in mastermind.box and len(mastermind.clues) == 1
    assert tab.go("shop-strategies").state.box == mastermind.box
    assert len(tab.go("shop-play").state.guesses) == 1


def test_it_happens_once_even_in_two_tabs_at_the_same_time():
    one, other = (Tab(Browser(REAL), "mine").browser for _ in range(2))
    assert not one.stored.keys() & (REAL.keys() | other.stored.keys())
    both = Tab(Browser(one.stored | other.stored), "mine").browser
    assert len(both.stored) == 5 and both.names == one.names
    stored = dict(both.stored)
    assert Tab(both, "mine").browser.stored == stored


def test_nothing_is_dropped_until_it_has_been_stored():
    browser = Browser(REAL)
    browser.is_full = True
    tab = Tab(browser, "snakes").sync()
    assert browser.stored == REAL and len(tab.visit.unkept) == 5
    assert tab.state.table.layout.squares == 30


def test_a_board_that_was_put_away_is_a_thing_too():
    values = {"board": "classic", "players": "3", "mine": "family.bounce.5.30.0.3-17"}
    tab = Tab(Browser(kept("snakes", values)), "snakes")
    assert tab.visit.open_thing.name == "My Chutes and Ladders" and tab.state.table.mine is None
    ours = next(thing for thing in tab.visit.things if thing.name == "My board")
    table = tab.do(own_board(ours)).state.table
    assert (table.layout, table.players) == (Board(30, {3: 17}, finish="bounce"), 3)


def test_a_board_that_only_undo_led_back_to_is_a_thing_too():
    browser = Browser(kept("snakes", {}, {"squares": "30", "jumps": "3-17"}))
    assert Tab(browser, "snakes").state.table.layout.jumps == ((3, 17),)


@pytest.mark.parametrize("text", ["", "{", "3", '{"values": {"players": 3}, "history": []}'])
def test_a_damaged_entry_is_left_alone(text):
    stored = {"tabletop-odds/1/snakes": text, "tabletop-odds/2/ab/cd": text}
    assert Tab(Browser(stored), "snakes").browser.stored == stored


@given(st.sampled_from(["board", "solver-game", "coached-game"]), st.data())
def test_any_values_at_all_migrate_open_and_can_be_saved_and_restored(kind, data):
    state = listings.LISTINGS[kind].state
    names = st.lists(st.sampled_from(sorted(links.names(state))), unique=True, max_size=6)

    def values():
        texts = {name: st.sampled_from(TEXTS.get(name, ["1"])) | ANY for name in data.draw(names)}
        return data.draw(st.fixed_dictionaries(texts))

    tab = Tab(Browser(kept(state.TOPIC, values(), values(), values())), state.TOPIC)
    things = tab.visit.things
    assert len(backup.read(backup.write(things).encode())) == len(things)
    assert "tabletop-odds/1/" not in "".join(tab.browser.stored)
