"""What is the visitor's stays theirs: each rule of things and views, by example."""

from dataclasses import replace
from functools import partial

import pytest

from analytics.snakes import BOARDS, Board
from dashboard.shop import card
from dashboard.shop.state.play import COACHED_GAME, Play
from dashboard.shop.state.solver import SOLVER_GAME, Solver
from dashboard.site.mine.state import Mine
from dashboard.snakes.answers import headlines, new_boards
from dashboard.snakes.state.editor import Wish
from dashboard.snakes.state.entry import Entry
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import BOARD, Table
from dashboard.state import links, things
from dashboard.state.actions import Keep
from tests.support.states import built_in, colours, level, own_board, rolls, rule, squares
from tests.support.storage import Browser, Tab

pytestmark = pytest.mark.usefixtures("store")
OURS = Board(30, {3: 17, 25: 6}, finish="bounce")
FRIENDS = "snakes?squares=40&jumps=4-30&players=4"
BOX = ("red", "black", "yellow", "blue", "green", "orange")


def keep(_):
    return Keep()


def clue(state):
    return state.typed("1,1", offered=state.game.codes // 3)


@pytest.fixture
def tab():
    """With a board of their own, entered first."""
    entering = Tab(Browser(), "snakes-enter")
    finish = rule(finish="bounce")
    return entering.do(partial(Entry.blank, squares=30), *squares(3, 17, 25, 6), finish)


def test_each_kind_keeps_all_of_its_pages_values_but_the_half_done():
    assert BOARD.names == links.names(Live) - {"mine"}
    assert SOLVER_GAME.names == links.names(Solver) - Solver.HALF_DONE
    assert COACHED_GAME.names == links.names(Play) - Play.HALF_DONE


def test_a_friends_link_and_then_a_built_in_board_change_nothing(tab):
    before = dict(tab.browser.stored)
    tab.go(FRIENDS).do(lambda state: replace(state, rounds=9))
    tab.do(built_in("classic")).reload()
    assert tab.browser.stored == before
    assert Tab(tab.browser, "snakes").state.table.layout == OURS


@pytest.mark.parametrize(
    ("link", "actions", "name"),
    [
        (FRIENDS, [rule(pace=30)], "Board from a link"),
        (FRIENDS, [keep], "Board from a link"),
        ("snakes-board?board=classic", squares(2, 50), "My Chutes and Ladders"),
        ("snakes-live?check=0000", rolls(2), "My 60-square board"),
        ("snakes-board", [lambda s: new_boards.loaded(s, "4>9", None, 20, None)], "Loaded board"),
        ("snakes-enter", [Entry.begun_again, partial(Entry.blank, squares=50)], "My board 2"),
    ],
)
def test_editing_what_is_not_theirs_makes_a_thing_and_undo_takes_it_away(tab, link, actions, name):
    before = dict(tab.browser.stored)
    assert tab.go(link).do(*actions).visit.open_thing.name == name
    assert tab.browser.stored.items() > before.items()
    assert tab.undo().browser.stored == before


def test_a_design_is_a_new_board_under_the_same_rules_with_no_game(tab):
    tab.go("snakes-live").do(*rolls(2))
    ours, wish = tab.browser.values_of("My board"), Wish(8, "rounds", snakes=2, ladders=2)
    tab.go("snakes-board").do(lambda state: replace(state, wish=wish), new_boards.designed)
    assert tab.browser.values_of("My board") == ours
    assert tab.visit.open_thing.name == "Designed board" and tab.state.board.finish == "bounce"
    assert tab.go("snakes-live").state.tokens == ()


def test_a_new_board_has_nothing_of_the_last(tab):
    tab.do(rule(players=5, roll_again=True, pace=30), partial(Entry.blank, squares=50))
    assert tab.state.table == Table().for_another(Board(50))


def test_an_earlier_address_shows_the_thing_as_it_is_now(tab):
    earlier = tab.go("snakes").link
    tab.go("snakes-enter").do(*squares(9, 20))
    before = dict(tab.browser.stored)
    assert len(tab.go(earlier).state.table.layout.jumps) == 3 and tab.browser.stored == before
    assert Tab(Browser(), earlier).state.table.layout == OURS


def test_an_address_that_was_changed_is_only_a_link(tab):
    tab.go(tab.go("snakes").link.replace("squares=30", "squares=31"))
    assert tab.state.table.layout.squares == 31 and tab.visit.open_thing is None


def test_one_board_says_nothing_about_another(tab):
    game = tab.go("snakes-live").do(rule(players=3), *rolls(2, 3, 4)).state
    ours = tab.visit.open_thing
    assert tab.go("snakes").do(built_in("family")).state.table.layout == BOARDS["family"]
    assert tab.go("snakes-live").state == Live()
    assert tab.go("snakes").do(own_board(ours)).go("snakes-live").state == game
    assert tab.go(FRIENDS).go("snakes-live").state.tokens == ()


def test_a_friends_board_is_not_compared_with_a_built_in_one(tab):
    said = headlines.change(tab.go(FRIENDS).go("snakes-board").state).sentence
    assert "than before" not in said


def test_undo_goes_back_through_a_boards_edits_next_week(tab):
    next_week = Tab(tab.browser, "snakes-enter").undo().undo()
    assert next_week.state.board == Board(30, {3: 17})
    assert Tab(tab.browser, "snakes-enter").undo().state.board == Board(30)


@pytest.mark.parametrize("route", ["snakes", "snakes-games", "snakes-live"])
def test_undo_takes_no_jump_away_on_a_page_that_cannot_put_it_back(tab, route):
    tab.go("snakes-live").do(*rolls(1, 1))
    for there in (tab.go(route), Tab(tab.browser, route)):
        for _ in range(8):
            there.sync().undo()
        assert there.state.table.layout == replace(OURS, finish="overshoot")
        assert not there.visit.can_undo and tab.browser.names == ["My board"]


def test_undo_on_another_page_leaves_a_new_board_and_takes_back_its_own_steps(tab):
    tab.do(partial(Entry.blank, squares=50)).go("snakes").do(rule(players=5)).undo().undo()
    assert tab.state.table.players == 2 and tab.browser.names == ["My board", "My board 2"]
    assert tab.do(built_in("classic")).undo().state.table.layout == Board(50)


def test_a_deleted_board_comes_back_with_its_history(tab):
    ours = tab.visit.open_thing
    tab.go("mine").do(partial(Mine.deleted, thing_id=ours.id)).reload().undo()
    assert [thing.content for thing in tab.browser.things] == [ours.content]


def test_an_older_tab_follows_and_its_undo_never_skips_the_others_work(tab):
    Tab(tab.browser, "snakes-enter").do(*squares(9, 20, 28, 11))
    assert len(tab.sync().state.board.jumps) == 4
    assert len(tab.undo().state.board.jumps) == 3 and tab.browser.names == ["My board"]


def test_a_stale_tab_makes_a_copy_and_goes_on_with_it(tab):
    Tab(tab.browser, "snakes-enter").do(*squares(9, 20))
    tab.do(*squares(10, 21)).sync()
    assert "another tab" in tab.visit.message.text
    tab.do(*squares(11, 22))
    assert tab.browser.values_of("My board")["jumps"] == "3-17.9-20.25-6"
    assert tab.browser.values_of("My board (copy)")["jumps"] == "3-17.10-21.11-22.25-6"


def test_a_tab_that_looks_in_the_middle_of_a_write_makes_no_copy(tab):
    other, before = Tab(tab.browser, "snakes"), dict(tab.browser.stored)
    after = dict(tab.do(*squares(9, 20)).browser.stored)
    tab.browser.stored |= before
    assert len(other.sync().state.table.layout.jumps) == 3
    assert tab.browser.stored == after


def test_a_stale_delete_spares_the_newer_work(tab):
    stale = Tab(tab.browser, "mine")
    tab.do(*squares(9, 20))
    stale.do(partial(Mine.deleted, thing_id=tab.visit.open_thing.id))
    assert "9-20" in tab.browser.values_of("My board")["jumps"]


def test_a_board_deleted_in_another_tab_stays_on_the_screen_to_be_kept(tab):
    Tab(tab.browser, "mine").do(partial(Mine.deleted, thing_id=tab.visit.open_thing.id))
    assert "was deleted" in tab.sync().visit.message.text and tab.state.board == OURS
    assert tab.do(keep).browser.names == ["Board from a link"]


def test_a_failed_write_is_known_and_loses_neither_revision(tab):
    before, tab.browser.is_full = dict(tab.browser.stored), True
    thing = tab.do(*squares(9, 20)).sync().visit.open_thing
    assert tab.visit.unkept == {thing.id} and tab.browser.stored == before
    assert "thing=" not in tab.link and "9-20" in tab.link
    assert tab.wake().visit.open_thing == thing
    tab.browser.is_full = False
    assert not tab.sync().sync().visit.unkept and list(tab.browser.things) == [thing]


def test_past_the_limit_a_new_thing_is_refused(tab, monkeypatch):
    monkeypatch.setattr(things, "MOST_THINGS", 1)
    assert not tab.go(FRIENDS).tries(keep) and "1 things at most" in tab.visit.message.text


@pytest.mark.parametrize(("route", "move"), [("shop", clue), ("shop-play", Play.guessed)])
def test_each_guessing_game_has_its_own_box_and_game(route, move):
    tab = Tab(Browser(), f"{route}?level=classic")
    mastermind = tab.do(*colours("black", "purple"), move).state
    bulls = tab.do(level("bulls-and-cows", tab.visit.things), move).state
    before = dict(tab.browser.stored)
    assert tab.do(level("classic", tab.visit.things)).state == mastermind
    next_week = Tab(tab.browser, route)
    assert next_week.state == bulls
    assert next_week.do(level("classic", tab.visit.things)).state == mastermind
    assert tab.browser.stored == before and len(before) == 3


def test_a_games_name_on_the_home_page_opens_the_visitors_own():
    tab = Tab(Browser(), "shop?level=classic")
    mastermind = tab.do(*colours("black", "purple"), clue).state
    beginner = tab.do(level("beginner", tab.visit.things), lambda s: s.typed("rpy=010")).state
    for name, game in (("Mastermind", mastermind), ("Purble Shop", beginner)):
        query = "&".join(map("=".join, card.editions(tab.visit.things)[name].items()))
        assert tab.go(f"shop?{query}").state == game


def test_the_box_serves_all_three_pages_and_leaves_games_under_way_alone():
    tab = Tab(Browser(), "shop?level=classic")
    game = tab.do(clue).state
    tab.go("shop-strategies?level=classic").do(*colours("black", "purple"))
    assert Tab(tab.browser, "shop-play").state.box == BOX
    assert tab.go("shop").state == game
    assert tab.state.restarted().as_own(tab.visit.things).box == BOX


def test_a_friends_box_never_takes_the_place_of_their_own():
    tab = Tab(Browser(), "shop?level=classic").do(*colours("black", "purple"))
    before = dict(tab.browser.stored)
    tab.go("shop?level=classic&box=red-pink-yellow-blue-green-grey").do(*colours("red", "cyan"))
    assert "cyan" in tab.state.box and tab.browser.stored == before
    tab.do(clue, *colours("grey", "brown"))
    assert tab.browser.stored.items() > before.items()
    assert Tab(tab.browser, "shop-play").state.box == BOX


def test_undo_takes_a_swap_back_in_the_box_too():
    tab = Tab(Browser(), "shop?level=classic").do(*colours("black", "purple"), clue)
    tab.do(*colours("white", "red")).undo()
    assert tab.browser.values_of("Mastermind box")["box"] == "-".join(BOX)
