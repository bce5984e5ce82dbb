import numpy as np
import pytest
from scipy import stats

from analytics.snakes import BOARDS, Board, Game, Rules, analyse, simulate, stored
from analytics.snakes._dice_kernel import fill_bits, roll
from analytics.snakes.playthrough import Move, play


@pytest.mark.parametrize("players", [1, 2, 8])
@pytest.mark.parametrize("board", stored.PLAIN)
def test_simulation_agrees_with_exact(board, players):
    game = Game(BOARDS[board], players=players)
    exact, played = analyse(game), simulate(game, 400_000, seed=1).outlook
    assert played.length.mean == pytest.approx(exact.length.mean, abs=2 * played.mean_margin)
    assert played.seat_wins == pytest.approx(exact.seat_wins, abs=0.003)


def test_a_seed_decides_the_result_and_threads_do_not():
    one, three, other = (
        simulate(Game(), 1_500_000, seed, threads=threads)
        for seed, threads in ((5, 1), (5, 3), (6, 1))
    )
    assert (one.histogram, one.rolls) == (three.histogram, three.rolls)
    assert one.outlook.seat_wins == three.outlook.seat_wins
    assert one.histogram != other.histogram
    assert sum(one.histogram.values()) == 1_500_000
    assert one.rolls == round(one.outlook.mean_turns * 1_500_000)


@pytest.mark.parametrize("faces", [2, 6, 7, 99])
def test_dice_are_fair_and_independent(faces):
    rolls = np.empty(2_000_000, np.uint8)
    roll(np.random.SFC64(faces).state["state"]["state"], faces, 1, rolls)
    pairs = np.bincount(rolls[::2].astype(int) * faces + rolls[1::2])
    assert len(pairs) == faces**2
    assert stats.chisquare(pairs).pvalue > 0.001


@pytest.mark.parametrize("game", stored.PLAYED)
def test_stored_games_replay_and_agree_with_exact(built, game):
    games, exact = stored.games(built, game), analyse(game).length
    assert len(games) == 2_500
    assert games["rounds"].mean() == pytest.approx(exact.mean, abs=4 * exact.sd / 50)
    moves = stored.moves(built, game.players, [7])[list(Move._fields)]
    assert list(play(game, moves["roll"])) == list(moves.itertuples(index=False))


def test_stored_distributions_are_the_exact_ones(built):
    where = "WHERE board = ? AND finish = ? AND players = ?"
    for game, key in list(stored.SOLVED.items())[::7]:
        fresh = analyse(game)
        lengths = built.query(f"FROM snake_lengths {where}", *key)
        seats = built.query(f"FROM snake_seats {where} ORDER BY seat", *key)
        assert lengths["at_least"].sum() == pytest.approx(fresh.length.mean, rel=1e-10)
        assert tuple(seats["wins"]) == pytest.approx(fresh.seat_wins)


def test_the_generator_is_numpys_sfc64():
    theirs, words = np.random.SFC64(7), np.empty(1000, np.uint64)
    state = theirs.state["state"]["state"].copy()
    for _ in range(2):
        fill_bits(state, words)
        assert np.array_equal(words, theirs.random_raw(1000))


def test_being_knocked_off_can_be_a_short_cut():
    game = Game(Board(100, [(2, 99)]), Rules(knock_off=True), 3)
    assert analyse(game, [20, 19, 18]).min_rounds == 3


def test_a_simulation_gives_the_same_games_however_it_is_sliced(monkeypatch):
    from analytics.snakes import _dice_kernel

    game = Game(rules=Rules(roll_again=True, knock_off=True), players=3)
    whole = simulate(game, 300).histogram
    monkeypatch.setattr(_dice_kernel, "WORK_OF_A_SLICE", 1)
    monkeypatch.setattr(_dice_kernel, "play_on", _dice_kernel.play_on.py_func)
    assert simulate(game, 300).histogram == whole
