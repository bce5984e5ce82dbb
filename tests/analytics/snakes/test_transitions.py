"""One turn's chances, against counting by hand, the exact length and the rolls one by one."""

import numpy as np
import pytest

from analytics import InputError
from analytics.snakes import BOARDS, Board, Game, Rules, analyse, transitions
from analytics.snakes.transitions import cell

SMALL = Board(14, {3: 9, 12: 2}, finish="exact", special={4: "miss2", 5: "again", 7: "repeat"})
GAMES = [
    *(Game(board, players=1) for board in BOARDS.values()),
    Game(SMALL, Rules(die=4, six_to_start=True), 1),
    Game(Board(12, {8: 2}, start=1, special={6: "hold"}), Rules(die=3, roll_again=True), 1),
    *(
        Game(SMALL, Rules(die=3, roll_again=True, three_sixes=rule, six_to_start=True), 1)
        for rule in ("play", "void", "cancel", "restart")
    ),
]


def test_a_plain_turn_is_as_counted_by_hand():
    table = transitions(Game(Board(5, {2: 4}, finish="exact"), Rules(die=3)))
    thirds = [[0, 1, 0, 1, 1, 0], [0, 0, 0, 1, 2, 0], [0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 1, 1]]
    thirds += [[0, 0, 0, 0, 2, 1], [0, 0, 0, 0, 0, 3]]
    assert table.to_numpy() == pytest.approx(np.array(thirds) / 3)


@pytest.mark.parametrize("game", GAMES)
def test_rows_are_the_squares_and_add_up_to_one(game):
    table = transitions(game)
    assert [*table.index] == [*table.columns] == [*range(game.board.lowest, game.goal + 1)]
    assert table.sum(axis=1).to_numpy() == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES)
def test_with_waits_its_powers_give_a_lone_tokens_length(game):
    table = transitions(game, waits=True)
    home = "needs a six" if game.rules.six_to_start else game.board.start
    over = [game.goal, *(f"{square}, held" for square in game.board.squares_of("hold"))]
    token, length = table.loc[home], analyse(game).length
    for turns in range(1, 30):
        assert token[over].sum() == pytest.approx(length.at_most(turns), abs=1e-12)
        token = token @ table


def test_a_row_is_a_turn_in_which_the_token_is_free_to_roll():
    waiting = Game(Board(9, special={2: "miss", 3: "hold"}), Rules(six_to_start=True))
    assert transitions(waiting).equals(transitions(Game(Board(9))))


@pytest.mark.parametrize("game", GAMES[3:])
def test_the_rolls_of_a_cell_add_up_to_it(game):
    table = transitions(game)
    for start in [*table.index[:3], *table.index[-3:]]:
        for end in table.columns[table.loc[start] > 0]:
            found = cell(game, start, end, most=1000)
            assert found.chance == table.loc[start, end]
            assert sum(way.chance for way in found.ways) == pytest.approx(found.chance, abs=1e-9)


def test_a_cell_names_its_rolls():
    def rolls(game, start, end):
        return [way.rolls for way in cell(game, start, end).ways]

    sixes = Game(BOARDS["classic"], Rules(roll_again=True, three_sixes="cancel"))
    assert rolls(sixes, 0, 14) == [(4,), (6, 6, 2)]
    assert rolls(sixes, 0, 0) == [(6, 6, 6)]
    assert rolls(sixes, 0, 99) == [] and rolls(sixes, 100, 100) == [()]
    assert rolls(Game(BOARDS["goose"]), 0, 53) == [((4, 5),)]
    assert cell(Game(BOARDS["goose"]), 1, 10).ways == (((9,), pytest.approx(4 / 36)),)


def test_rolls_without_end_leave_a_rest():
    found = cell(Game(BOARDS["classic"], Rules(roll_again=True)), 99, 100, most=2)
    assert [way.rolls for way in found.ways] == [(1,), (6, 1)]
    assert (found.chance, found.rest) == pytest.approx((1 / 5, 1 / 5 - 1 / 6 - 1 / 36))


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(InputError, match="from 1 to 60"):
        cell(Game(), 0, 3)
