import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse, design


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "count", "wish"),
    [
        (Game(Board(100, finish="exact"), players=1), 9, 39.2),
        (Game(Board(64, finish="bounce"), Rules(roll_again=True), 3), 5, 11),
        (Game(Board(80, finish="exact"), Rules(dice=2)), 6, 20),
        (Game(Board(48), Rules(knock_off=True), 3), 4, 14),
    ],
)
def test_a_design_meets_the_wish_and_looks_real(game, count, wish):
    found = design(game, count, count, mean_rounds=wish, seed=3)
    board, length = found.board, analyse(Game(found.board, game.rules, game.players)).length
    assert found.met and length.mean == pytest.approx(wish, rel=0.01)
    assert sorted(jump.kind for jump in board.jumps) == ["ladder"] * count + ["snake"] * count
    assert len({square for jump in board.jumps for square in jump}) == 4 * count
    assert all(board.place(a)[1] != board.place(b)[1] for a, b in board.jumps)
    assert {jump.start * 3 // board.squares for jump in board.jumps} == {0, 1, 2}
    if wish == 39.2:  # As long as the classic game, with fewer marathons.
        assert length.quantile(0.99) < analyse(Game(BOARDS["classic"], players=1)).length.quantile(
            0.99
        )


@pytest.mark.slow
def test_the_seed_decides_the_board():
    one, same, other = (design(Game(Board(36)), 3, 3, minutes=3, seed=s) for s in (1, 1, 2))
    assert one.board == same.board != other.board
    assert one.outlook.minutes() == pytest.approx(3, rel=0.01)


@pytest.mark.slow
def test_wishes_that_cannot_be_met():
    nearest = design(Game(Board(36)), 1, 1, mean_rounds=500)
    assert not nearest.met and nearest.outlook.length.mean > analyse(Game(Board(36))).length.mean
    with pytest.raises(InputError, match="do not fit"):
        design(Game(Board(20)), 9, 9, mean_rounds=9)
