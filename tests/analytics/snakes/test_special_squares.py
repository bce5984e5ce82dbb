"""Special squares: the exact answer, the simulator and a brute force, and what is refused."""

import math
import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

import numpy as np
import pytest
from pytest import approx

from analytics import InputError
from analytics.snakes import (
    BOARDS,
    Board,
    Game,
    Rules,
    analyse,
    crowd,
    design,
    live,
    pair,
    simulate,
)
from analytics.snakes.analysis import Analyst
from analytics.snakes.board import FINISHES
from analytics.snakes.chain import Chain
from analytics.snakes.exact import QUICK, Effort
from analytics.snakes.insight import worths
from analytics.snakes.maps import rounds_after_landing, token_after
from analytics.snakes.playthrough import fair_rolls, play, play_many, results
from analytics.snakes.referee import Referee, best_rolls
from analytics.snakes.rules import THREE_SIXES
from analytics.snakes.steps import step
from tests.support import brute_force
from tests.support.games import loaded_rolls, played_out

SIXES = [{}, *({"roll_again": True, "three_sixes": third} for third in THREE_SIXES)]
SWITCHES = ("six_to_start", "knock_off", "chain")
MIXES = [
    (finish, sixes | dict(zip(SWITCHES, switches, strict=True)))
    for finish, sixes, *switches in product(FINISHES, SIXES, *[(False, True)] * len(SWITCHES))
]
EVERY_MIX = range(len(MIXES))
SOME_MIXES = EVERY_MIX[3::13]
GOOSE = BOARDS["goose"]


def random_game(mix, players, squares=13):
    """A short game under this mix of rules, on a seeded board with every kind of square."""
    finish, rules = MIXES[mix]
    for attempt in range(100):
        pick = random.Random(f"{mix} {players} {attempt}")
        kinds = ["miss", "miss2", "again", "repeat", "hold"]
        kinds += pick.choices(["again", "repeat", "hold"], k=2)
        *places, foot, head = pick.sample(range(1, squares), len(kinds) + 2)
        jumps = {start: pick.randint(1, squares) for start in (foot, head)}
        special = zip(places, kinds, strict=True)
        die, dice = pick.choice([(2, 1), (3, 1), (6, 1), (2, 2), (6, 2)])
        first = [(1, 3, pick.randint(1, squares)), (6, 6, pick.randint(1, squares))]
        with suppress(InputError):
            board = Board(squares, jumps, 0, pick.randint(0, 1), finish, special, first)
            game = Game(board, Rules(die, dice, **rules), players)
            if Analyst(game, Effort(work=1e8)).outlook().length.quantile(0.999) < 150:
                return game
    raise AssertionError("Every board was refused.")


def assert_agree(outlook, truth, noise=0.0):
    """`noise` is how far a simulated chance may be out."""
    near = {"abs": noise + 1e-7}
    rounds = outlook.length.sd * 2 * noise + 1e-7
    assert outlook.length.mean == approx(truth.mean_rounds, abs=rounds)
    assert outlook.mean_turns == approx(truth.mean_turns, abs=(rounds + noise) * truth.players)
    assert outlook.seat_wins == approx(truth.seat_wins, **near)
    assert outlook.p_stuck == approx(sum(truth.stuck), **near)
    for turns in (1, 4, 11, 30, 10_000):
        assert outlook.p_within(turns, pace=60) == approx(sum(truth.won[:turns]), **near)


def check_three_ways(game):
    truth, exact = brute_force.truth(game), analyse(game)
    assert exact.method == "exact"
    assert_agree(exact, truth)
    assert_agree(simulate(game, 40_000, threads=1).outlook, truth, noise=0.012)
    first_end = np.flatnonzero(np.add(truth.won, truth.stuck))[0]
    assert exact.min_rounds == first_end // game.players + 1


@pytest.mark.parametrize("mix", SOME_MIXES)
def test_three_ways_agree(mix):
    check_three_ways(random_game(mix, players=1 + mix % 2))


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_three_ways_agree_under_every_mix_of_rules(players):
    for mix in EVERY_MIX:
        check_three_ways(random_game(mix, players))


@pytest.mark.slow
@pytest.mark.parametrize("mix", SOME_MIXES)
def test_three_players_are_exact_unless_they_can_meet(mix):
    game = random_game(mix, players=3, squares=10)
    assert_agree(found := Analyst(game, QUICK).outlook(), brute_force.truth(game), noise=0.01)
    assert found.method == "simulated" and found.mean_margin > 0
    holds = [special for special in game.board.special if special.kind == "hold"]
    apart = Game(game.board.without(*holds), replace(game.rules, knock_off=False), 3)
    assert_agree(analyse(apart), brute_force.truth(apart))


def test_eight_players_are_exact_with_no_hold():
    board = GOOSE.without((31, "hold"), (52, "hold"))
    exact, played = analyse(Game(board, players=8)), simulate(Game(board, players=8)).outlook
    assert exact.method == "exact"
    assert played.length.mean == approx(exact.length.mean, abs=2 * played.mean_margin)


@pytest.mark.slow
def test_a_whole_live_game_agrees_with_the_playthrough_at_every_roll():
    for mix, seed in product(EVERY_MIX, range(3)):
        game = replace(random_game(mix, players=1), players=1 + (mix + seed) % 4)
        position, rolls = live.Position.opening(game), list(loaded_rolls(game, seed))
        steps = played_out(game, rolls)
        for roll, (seat, _, squares) in zip(rolls, steps, strict=False):
            assert live.to_roll(game, position).mover + 1 == seat
            position = live.after(game, position, roll)
            live.check(game, position)
            assert [game.square(token) for token in position.tokens] == squares
        assert live.is_over(game, position) or len(steps) == len(rolls)


@pytest.mark.parametrize("mix", SOME_MIXES)
def test_the_rolls_average_to_the_position(mix):
    game = random_game(mix, players=2)
    position, referee = live.Position.opening(game), Referee(Analyst(game))
    for roll in islice(loaded_rolls(game, mix), 4):
        position = live.to_roll(game, position)
        if live.is_over(game, position):
            break
        now = referee.standing(position)
        then = [live.after(game, position, each) for each in game.throws.rolls]
        standings = [referee.standing(each) for each in then]
        figures = [
            (*standing.seat_wins, standing.p_stuck, standing.turns + (not each.is_rolling))
            for each, standing in zip(then, standings, strict=True)
        ]
        assert game.throws.chances @ figures == approx([*now.seat_wins, now.p_stuck, now.turns])
        position = live.after(game, position, roll)


@pytest.mark.parametrize("mix", SOME_MIXES)
def test_working_back_from_the_end_agrees_with_following_a_position(mix):
    game = random_game(mix, players=2)
    opening = live.Position.opening(game)
    standing, outlook = Referee(Analyst(game)).standing(opening), analyse(game)
    assert (*standing.seat_wins, standing.p_stuck) == approx((*outlook.seat_wins, outlook.p_stuck))
    assert standing.rounds(opening) == approx(outlook.length.mean)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3])
@pytest.mark.parametrize("mix", SOME_MIXES)
def test_the_playthrough_and_the_times_taken_agree_with_the_analysis(mix, players):
    game, games = random_game(mix, players), 3_000
    length = Analyst(game, QUICK).outlook().length
    rounds = results(play_many(game, games, seed=1))["rounds"]
    assert rounds.mean() == approx(length.mean, abs=5 * length.sd / math.sqrt(games))
    game = replace(game, rules=replace(game.rules, three_sixes="play", chain=False))
    dice, taken = fair_rolls(game, 2), np.zeros((games, game.goal + 1))
    for counts in taken:
        thrown, is_in = [], [not game.rules.six_to_start] * players
        for move in play(game, (thrown.append(roll) or roll for roll in dice)):
            was_in = is_in[move.seat - 1]
            if not move.roll and move.from_square != move.to_square:
                is_in[move.seat - 1] = not game.rules.six_to_start
            elif not was_in:
                is_in[move.seat - 1] = move.roll == game.rules.six
            elif move.roll and (made := step(game, move.from_square, thrown[-1])):
                jumped = [made.landed] if made.rests != made.landed else []
                acted = [made.rests] if made.special else []
                np.add.at(counts, [*made.repeats, *jumped, *acted], 1)
    for worth in worths(game, Effort(work=1e8)):
        counts = taken[:, worth.feature[0]]
        assert worth.taken == approx(counts.mean(), abs=5 * counts.std() / math.sqrt(games) + 0.02)


def test_a_special_squares_worth_is_what_it_adds():
    game = random_game(0, players=2)
    for worth in worths(game):
        without = replace(game, board=game.board.without(worth.feature))
        added = brute_force.truth(game).mean_rounds - brute_force.truth(without).mean_rounds
        assert worth.rounds == approx(added, abs=1e-7)


@pytest.mark.slow
@pytest.mark.parametrize("mix", SOME_MIXES)
def test_the_maps(mix):
    for players in (1, 2, 3):
        game = random_game(mix, players)
        found = token_after(game, 3, Effort(work=1e8))
        true = brute_force.squares_after(game, 3)
        assert found.values == approx(true, abs=2 * found.margin + 1e-9)
    chain = Chain(random_game(mix, 2))
    left, opening = pair.turns_left(chain, 5_000)
    tally = crowd.play(chain, Effort(work=1e8), finishers=2)
    means, margins = crowd.ratio(tally.to_go, tally.ended)
    often = tally.ended.sum(axis=0) > 1000
    assert (abs(means - left) <= 3 * margins + 1e-6)[often].all()
    assert tally.ended.sum() / tally.last.sum() == approx(opening, rel=0.02)


def test_the_rounds_left_count_what_the_square_does():
    board = Board(9, special={2: "miss2", 4: "again", 6: "repeat"})
    game, plain = Game(board, Rules(die=1), 1), Game(Board(9), Rules(die=1), 1)
    added = rounds_after_landing(game).values - rounds_after_landing(plain).values
    assert added == approx([0, 0, 0, -2, -2, -1, math.nan, 0, 0, 0], nan_ok=True)


def test_simulated_rolls_leave_out_the_turns_that_have_none():
    game = Game(Board(5, special={2: "miss3"}), Rules(die=1), 1)
    played = simulate(game, 10)
    assert (played.histogram, played.rolls) == ({8: 10}, 50)


@pytest.mark.parametrize(
    ("finish", "square", "roll", "rests"),
    [("bounce", 23, 4, 29), ("bounce", 28, 5, 22), ("exact", 23, 4, 27), ("overshoot", 23, 4, 30)],
)
def test_a_repeat_near_the_finish(finish, square, roll, rests):
    game = Game(Board(30, finish=finish, special={27: "repeat"}))
    assert step(game, square, roll).rests == rests


def test_a_jump_that_ends_on_a_repeat_rests_there():
    assert step(Game(Board(30, {3: 7}, special={7: "repeat"})), 0, 3).rests == 7


def test_goose_brings_its_dice_and_its_first_throws():
    game = Game(GOOSE)
    given = Rules(), Rules(knock_off=True), Rules(dice=1)
    assert [Game(GOOSE, rules).rules.dice for rules in given] == [2, 2, 1]
    opening = live.Position.opening(game)
    assert [live.after(game, opening, faces).tokens[0] for faces in [(6, 3), (4, 5)]] == [26, 53]
    assert live.after(game, live.Position((1, 0)), 9).tokens[0] == 10
    with pytest.raises(InputError, match="3 and 6 or 4 and 5"):
        live.after(game, opening, 9)
    assert not Game(GOOSE, Rules(die=8, dice=2)).throws.first


def test_tokens_that_are_given_have_just_landed():
    game = Game(GOOSE, players=3)
    missing, freed, held = game.states([19, 31, 31])
    assert game.space.waits[[missing, freed, held]].tolist() == [1, 0, 1]
    with pytest.raises(InputError, match="Every token is held"):
        analyse(Game(GOOSE), [31, 52])


def test_a_lone_player_does_not_hope_to_be_held():
    game = Game(Board(12, special={3: "hold"}), players=1)
    assert best_rolls(game, Referee(Analyst(game)).prospects(live.Position((0,)))) == [4, 5, 6]


def test_the_tail_of_a_long_game_counts_towards_the_time():
    outlook = analyse(Game(Board(2, start=1, finish="exact"), Rules(die=100), players=3))
    assert outlook.length.followed < 10
    assert [outlook.p_within(n, 60) for n in (99, 100)] == approx([1 - 0.99**99, 1 - 0.99**100])
    assert outlook.endings.turns_for(0.9) == approx(math.log(0.1, 0.99))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board(30, special={9: "nap"}), "miss2 to miss9, again, repeat or hold"),
        (lambda: Board(30, special={9: "miss10"}), "miss2 to miss9"),
        (lambda: Board(30, special={30: "miss"}), "it is the finish"),
        (lambda: Board(30, special={31: "miss"}), "the last square is 30"),
        (lambda: Board(30, special={0: "hold"}), "off the board"),
        (lambda: Board(30, {9: 2}, special={9: "miss"}), "the snake from 9 to 2 starts there"),
        (lambda: Board(30, special=[(9, "miss"), (9, "hold")]), "Square 9 says both"),
        (lambda: Board(999, special=dict.fromkeys(range(1, 402), "miss")), "400"),
        (lambda: Board(30, first_throws=[(3, 7, 9)]), "1 to 6"),
        (lambda: Board(30, first_throws=[(3, 6, 31)]), "no room"),
        (lambda: Board(30, first_throws=[(3, 6, 9), (6, 3, 8)]), "two squares"),
        (
            lambda: Game(Board(9, {6: 4, 7: 4}, special={4: "again", 5: "again"}), Rules(die=2)),
            "squares 4 and 5 would roll again for ever",
        ),
        (
            lambda: Game(Board(4, start=1, finish="bounce", special={1: "repeat"})),
            "square 1 would move again from it for ever",
        ),
        (
            lambda: analyse(Game(Board(9, {5: 1, 6: 1}, special={4: "hold"}), Rules(die=2))),
            "never ends",
        ),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_designer_keeps_special_squares_and_ends_nine_games_in_ten_in_time(players):
    board = Board(60, special={9: "miss", 26: "again", 33: "repeat", 40: "hold"})
    found = design(Game(board, players=players), 5, 5, within=4 * players, seed=1)
    ended = found.outlook.endings
    assert found.met and found.board.special == board.special
    assert 0.9 <= ended.within(ended.won + ended.stuck, 24 * players) < 0.92
