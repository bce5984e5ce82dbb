"""Which taps count, and when a widget is replaced."""

from functools import partial
from operator import attrgetter

from analytics.shop.rules import Clue
from dashboard.shop.state.solver import Solver
from dashboard.snakes.state.live import Live
from dashboard.state import actions
from dashboard.state.actions import Keys, Tap, WidgetUse
from dashboard.state.screen import TOO_LATE, Screen
from tests.support.states import built_in, destination, rule

ROLLS = Keys(
    {"undo": actions.undo, **{str(roll): partial(Live.rolled, roll=roll) for roll in range(1, 7)}},
    attrgetter("table"),
)
KEYPADS = Keys(
    {
        "green": partial(Solver.recoloured, offered=0, feature=4, colour=4),
        "clue": partial(Solver.replied, offered=0, reply=(1, 0)),
        "undo": actions.undo,
    },
    attrgetter("turn"),
)


def drawn(link, keys):
    screen = Screen()
    screen.open(*destination(link))
    return redrawn(screen, keys)


def redrawn(screen, keys, *taps):
    for tap in taps:
        screen.tap(tap)
    screen.catch_up()
    screen.begin_drawing()
    screen.offer("keys", keys)
    return screen


def burst(screen, *picks):
    """Taps on the picture that is on the screen now."""
    numbered = enumerate(picks, start=screen.taken + 1)
    return [Tap(number, screen.stamp, "keys", pick) for number, pick in numbered]


def test_a_burst_counts_in_order_and_each_tap_once():
    screen = drawn("snakes-live", ROLLS)
    taps = burst(screen, "2", "3", "4")
    for sent in (taps[:1], taps[:2], taps, taps):
        redrawn(screen, ROLLS, *sent)
    assert screen.visit.state.squares == [7, 4] and screen.visit.message is None


def test_nothing_is_replayed_into_a_new_session():
    taps = burst(drawn("snakes-live", ROLLS), "2", "3")
    screen = redrawn(drawn("snakes-live?tokens=3-4", ROLLS), ROLLS, *taps)
    assert screen.visit.state.squares == [3, 4] and screen.taken == 2


def test_a_tap_from_before_the_back_button_is_dropped():
    screen = drawn("snakes-live?tokens=3-4", ROLLS)
    taps = burst(screen, "2")
    screen.open(*destination("snakes-live?tokens=3-1"))
    assert redrawn(redrawn(screen, ROLLS), ROLLS, *taps).visit.state.squares == [3, 1]


def test_a_tap_that_comes_with_another_address_is_dropped_and_told():
    screen = drawn("snakes-live?tokens=3-4", ROLLS)
    screen.tap(*burst(screen, "2"))
    screen.open(*destination("snakes-live?tokens=3-1"))
    visit = redrawn(screen, ROLLS).visit
    assert (visit.state.squares, visit.message.text) == ([3, 1], TOO_LATE)


def test_a_clue_goes_to_the_guess_on_the_keypad_and_to_no_other():
    screen = drawn("shop", KEYPADS)
    redrawn(screen, KEYPADS, *burst(screen, "green", "clue", "clue", "green"))
    assert screen.visit.state == Solver(clues=(Clue(4, (1, 0)),))
    assert screen.visit.message.text == TOO_LATE


def test_after_undo_only_undo_works_on_an_old_picture():
    screen = drawn("shop", KEYPADS)
    for pick in ("clue", "green"):
        redrawn(screen, KEYPADS, *burst(screen, pick))
    redrawn(screen, KEYPADS, *burst(screen, "undo", "clue", "undo"))
    assert screen.visit.state == Solver()


def test_taps_and_widgets_that_arrive_together_keep_their_order():
    screen = drawn("snakes-live", ROLLS)
    before, after = burst(screen, "2", "3")
    screen.enter(WidgetUse("Whose turn", partial(Live.with_turn, seat=1)))
    redrawn(screen, ROLLS, before, after._replace(follows_a_widget=True))
    assert screen.visit.state.squares == [21, 1]  # 1 to 3, then the ladder on 6.


def test_a_widget_is_replaced_only_when_it_must_show_something_else():
    screen = Screen()
    first = screen.mirror("Round", (0, 9), 1)
    first.value = 4  # The visitor moved it.
    assert screen.mirror("Round", (0, 9), 4) is first
    keys = [screen.mirror("Round", *new).key for new in [((0, 20), 4), ((0, 20), 1)]]
    assert len({first.key, *keys, Screen().mirror("Round", (0, 9), 1).key}) == 4


def test_a_widget_that_was_out_of_view_starts_afresh():
    screen = drawn("snakes-live", ROLLS)
    first = screen.mirror("Jumps", "table", 1)
    assert redrawn(screen, ROLLS).mirror("Jumps", "table", 1) is first
    assert redrawn(redrawn(screen, ROLLS), ROLLS).mirror("Jumps", "table", 1) is not first


def test_a_tap_counts_when_the_browser_is_a_whole_board_of_taps_behind():
    screen = drawn("snakes-live?squares=400", ROLLS)
    first_stamp = screen.stamp
    next_stamp = redrawn(screen, ROLLS, *burst(screen, "1")).stamp
    for number in range(2, 40):
        redrawn(screen, ROLLS, Tap(number, first_stamp, "keys", "1"))
    before = screen.visit.state
    visit = redrawn(screen, ROLLS, Tap(40, next_stamp, "keys", "1")).visit
    assert (visit.state, visit.message) == (before.rolled(1), None)


def test_what_was_done_to_one_board_is_never_done_to_the_next():
    screen = drawn("snakes-live?tokens=3-4", ROLLS)
    (late_roll,) = burst(screen, "2")
    screen.enter(WidgetUse("Board", built_in("family")))
    screen.enter(WidgetUse("Players", rule(players=3)))
    visit = redrawn(screen, ROLLS, late_roll._replace(follows_a_widget=True)).visit
    assert (visit.state, len(visit.things), visit.message.text) == (Live(), 0, TOO_LATE)
