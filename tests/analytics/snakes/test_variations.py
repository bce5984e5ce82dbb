from dataclasses import asdict

import pytest
from hypothesis import given, settings

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse
from analytics.snakes.variations import RuleChange, compare, rule_changes
from tests.analytics.snakes.test_properties import games
from tests.support.wording import says


def compared(game):
    return compare(game, analyse(game))


def settings_of(game):
    return asdict(game.rules) | {"finish": game.board.finish}


def test_the_classic_board_for_three_agrees_with_figures_computed_elsewhere():
    comparison = compared(Game(BOARDS["classic"], players=3))
    means = {change: outlook.length.mean for change, outlook in comparison.variations}
    expected = {
        ("roll_again", True): 18.005885,
        ("finish", "overshoot"): 19.793686,
        None: 21.728051,
        ("finish", "bounce"): 22.697806,
    }
    assert list(means)[:4] == list(expected)
    assert [means[change] for change in expected] == pytest.approx(list(expected.values()))


def test_a_rule_under_which_games_never_end_is_left_out_with_the_cause():
    refused = compared(Game(BOARDS["classic"])).refused
    assert list(refused) == [("dice", 2)]
    assert says(refused["dice", 2], "square 99", "never finish")


def test_a_loop_of_chained_jumps_leaves_the_other_rules_to_compare():
    comparison = compared(Game(Board(30, {5: 20, 20: 5})))
    assert "loop" in comparison.refused["chain", True] and len(comparison.variations) > 5


def test_a_change_that_makes_no_difference_comes_after_the_game_as_given():
    game = Game(Board(3), Rules(die=1), players=1)
    order = [each.change for each in compared(game).variations]
    assert order.index(None) + 1 == order.index(("finish", "exact"))


def test_giving_up_the_extra_roll_gives_up_the_rule_for_three_sixes():
    game = Game(rules=Rules(roll_again=True, three_sixes="cancel"))
    assert RuleChange("roll_again", False).applied_to(game) == Game()


@settings(max_examples=60)
@given(games())
def test_each_change_changes_its_own_rule_and_no_other(game):
    for change in rule_changes(game):
        try:
            after = settings_of(change.applied_to(game))
        except InputError:
            continue
        differing = {rule for rule, value in settings_of(game).items() if after[rule] != value}
        assert differing - {"three_sixes"} == {change.rule} - {"three_sixes"}
        assert after[change.rule] == change.value != settings_of(game)[change.rule]
