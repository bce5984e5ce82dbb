"""A live game and a replay on boards with special squares: links, controls and words."""

import random
from contextlib import suppress
from functools import partial

import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, live
from analytics.snakes.playthrough import fair_rolls, play
from dashboard.snakes.answers import move_words, standings
from dashboard.snakes.state.live import Live
from dashboard.snakes.state.table import Table
from dashboard.state import links
from tests.analytics.snakes.test_special_squares import SOME_MIXES, random_game
from tests.support.games import loaded_rolls
from tests.support.wording import says

GOOSE = Live(Table(board="goose"))


def read(**texts):
    return links.read(Live, texts, links.Reading(is_strict=True))


def after(state, *rolls):
    for roll in rolls:
        state = state.rolled(roll)
    return state


def last_roll(state):
    return move_words.last_roll(state.last, state.tokens[state.last.seat - 1])


@pytest.mark.parametrize("mix", SOME_MIXES)
def test_the_link_holds_the_position_at_every_roll(mix):
    game = random_game(mix, players=2)
    table = Table(players=3).with_layout(game.board).with_rules(game.rules)
    state, position = Live(table), live.Position.opening(table.game)
    for roll in loaded_rolls(game, mix, 60):
        if live.is_over(table.game, position):
            break
        position = live.after(table.game, position, roll)
        state = read(**links.write(state.rolled(roll)))
        assert state.position == position


def test_a_link_to_goose_has_two_dice_unless_it_says_otherwise():
    assert read(board="goose").table.rules.dice == 2
    assert read(board="goose", dice="1").table.rules.dice == 1
    assert links.write(read(board="goose", dice="2")) == {"board": "goose"}
    assert links.write(read(dice="1")) == {}


def test_a_missed_turn_is_told_and_passed_over():
    state = after(GOOSE.with_token(1, 16), 3)
    assert says(last_roll(state), "Player 1", "19", "sit out")
    assert says(move_words.turn_so_far(state.table.game, state.position), "Player 1", "misses 1")
    state = after(state, 2)
    assert says(move_words.turn_so_far(state.table.game, state.position), "Player 1", "sat out")
    state = after(state, 2)
    assert (state.last.seat, state.turn, state.waits) == (2, 1, (0, 0))


def test_a_token_is_held_until_another_takes_its_place():
    state = after(GOOSE.with_token(1, 29).with_token(2, 26), 2, 2, 3)
    assert (state.tokens, state.waits, state.turn) == ((31, 31), (0, 1), 1)
    assert says(last_roll(state), "Player 2", "freed player 1", "held")


@pytest.mark.parametrize("rolls", [(2, 2), (2, 2, 1)])
def test_a_sure_win_is_said_to_be_sure(rolls):
    state = after(Live(Table().with_layout(Board(4, special={2: "hold"}))), *rolls)
    assert says(standings.leader(state).sentence, "Player 1", "100%")


def test_when_all_are_held_nobody_wins():
    state = after(GOOSE.with_token(1, 29).with_token(2, 49), 2, 3)
    assert says(standings.leader(state).sentence, "Nobody wins")


def test_a_token_that_is_put_on_a_square_has_just_landed():
    assert read(board="goose", tokens="19-31").all_waits == [1, 1]
    both = GOOSE.with_token(2, 31).with_token(1, 31)
    assert both.all_waits == [0, 1] and both.with_wait(1, 1).all_waits == [1, 0]
    assert both.with_token(1, 32).all_waits == [0, 1]
    assert both.with_token(1, 4).with_token(2, 4).waits == ()


def test_whose_turn_is_who_rolls_next():
    landed = after(read(board="goose", players="3", tokens="12-10-11"), 7)
    with pytest.raises(InputError, match="Player 1 has to wait"):
        landed.with_roller(1)
    passed_over = after(landed, 2, 2)
    assert (passed_over.settled.mover, passed_over.settled.all_waits) == (2, [0, 0, 0])
    put_back = passed_over.with_roller(3).with_roller(2)
    assert after(put_back, 3, 3).position == after(passed_over, 3, 3).position


def test_typing_a_token_onto_the_inn_is_as_rolling_it_there():
    for turn, tokens in (("1", "12-10"), ("2", "10-12")):
        state = read(board="goose", tokens=tokens, turn=turn)
        assert state.with_token(int(turn), 19).position == state.rolled(7).position


def test_the_next_to_roll_is_not_said_to_miss_a_turn():
    state = read(board="goose", tokens="19-31")
    said = move_words.turn_so_far(state.table.game, state.position)
    assert (
        says(said, "Tap player 1’s roll")
        and says(said, "Player 2 is held")
        and "misses" not in said
    )


def test_the_moves_of_goose_are_told():
    game = Game(BOARDS["goose"])
    moves = play(game, [(3, 6), (2, 3), (2, 3), (4, 5), (1, 1)])
    told = [move_words.told(game, move) for move in moves]
    assert says(told[0], "straight to 26") and says(told[1], "to 5", "again to 10")
    assert says(told[2], "26 to 31", "held") and says(told[3], "10 to 19", "miss a turn")
    assert says(told[4], "Misses")


def test_a_game_that_ends_with_all_held_has_no_winner():
    game = Game(BOARDS["goose"])
    dice = fair_rolls(game, 1)
    for moves in (list(play(game, dice)) for _ in range(30)):
        is_won = moves[-1].to_square == game.goal
        assert ("won by" in move_words.result(game, moves)) == is_won


@pytest.mark.parametrize("players", [1, 2, 3])
def test_what_the_controls_show_is_all_that_decides_the_game(players):
    pick, state = random.Random(players), Live(Table(board="goose", players=players))
    for _ in range(300):
        seat, game = pick.randint(1, players), state.table.game
        changes = (
            partial(state.rolled, pick.choice((2, 3, 7, 12))),
            partial(state.with_token, seat, pick.choice((12, 16, 19, 19, 29, 31, 40))),
            partial(state.with_wait, seat, pick.randint(0, 1)),
            partial(state.with_roller, seat),
        )
        with suppress(InputError):
            state = pick.choice(changes)()
        shown = state.settled
        typed = Live(state.table, tokens=shown.tokens, turn=shown.mover, waits=shown.waits)
        assert typed.position == live.to_roll(game, state.position)
