import pandas as pd

from analytics.openings import read_games
from analytics.openings.dataset import Dataset
from analytics.openings.scouting import Habit, Scout, commonest

COLUMNS = "first_player second_player first second first_homeworld second_homeworld games wins"
GAMES = Dataset(
    pd.DataFrame(
        [
            ("player1", "player2", "SM", "SL", "B1 Y2 G3", "R1 B3 G3", 1, 1),
            ("player1", "player3", "SM", "SL", "Y2 B1 G3", "R1 B3 G3", 2, 1),
            ("player1", "player3", "LL", "SL", None, None, 1, 0),
            ("player2", "player1", "SL", "ML", "R1 B3 G3", "B3 Y2 G3", 1, 0),
            ("player3", "player1", "SL", "MM", "R1 B3 G3", "B2 Y2 G3", 1, 0.5),
        ],
        columns=COLUMNS.split(),
    )
)


def test_habits_are_the_players_own_whatever_the_order_of_the_stars():
    scout = Scout(GAMES, "player1")
    assert scout.habits("first") == [Habit("SM", "B1 Y2 G3", 3, 2), Habit("LL", None, 1, 0)]
    assert [habit.homeworld for habit in commonest(scout.habits("second"))] == [
        "Y2 B3 G3",
        "B2 Y2 G3",
    ]


def test_records_are_from_the_players_side():
    scout = Scout(GAMES, "player1")
    assert (scout.record(), scout.record("second")) == ((6, 3.5), (2, 1.5))
    assert scout.record(opponent="player3") == (4, 1.5)
    assert Scout(GAMES, "player3").record(opponent="player1") == (4, 2.5)
    assert scout.opponents() == ["player3", "player2"]


def test_replies_are_to_one_opening():
    scout = Scout(GAMES, "player3")
    assert scout.faced() == {"SM": (2, 1), "LL": (1, 1)}
    assert (scout.replies("SM"), scout.replies("SS")) == ([Habit("SL", "R1 B3 G3", 2, 1)], [])


def test_a_game_counts_only_for_what_it_gives():
    rows = [
        ("player1", "player2", None, None, 1, 1),
        ("player3", "player1", None, None, 2, 2),
        ("player1", "player2", None, "SL", 4, 3),
        ("player3", "player1", "SM", None, 8, 1),
        ("player3", "player1", None, "ML", 16, 6),
        ("player2", "player1", "SM", "LL", 32, 2),
    ]
    columns = ["first_player", "second_player", "first", "second", "games", "wins"]
    scout = Scout(Dataset(pd.DataFrame(rows, columns=columns)), "player1")
    assert (scout.record(), scout.record(opponent="player3")) == ((63, 51), (26, 17))
    assert (scout.record("first"), scout.record("second", "player3")) == ((4, 3), (24, 17))
    assert scout.habits("first") == []
    assert scout.habits("second") == [Habit("LL", None, 32, 30), Habit("ML", None, 16, 10)]
    assert (scout.faced(), scout.replies("SM")) == ({"SM": (32, 30)}, [Habit("LL", None, 32, 30)])


def test_names_and_a_winner_give_a_record_and_no_seat():
    rows = {"first_player": ["player1"], "second_player": "player2", "games": 1, "wins": 1}
    scout = Scout(Dataset(pd.DataFrame(rows)), "player1")
    assert (scout.record(), scout.opponents()) == ((1, 1), ["player2"])
    assert (scout.record("first"), scout.habits("first"), scout.faced()) == ((0, 0), [], {})


def test_a_player_of_the_archive(shared):
    scout = Scout(read_games(shared / "outside" / "sdg_games.csv").narrowed(), "player054")
    assert (scout.record("first"), scout.record("second")) == ((232, 138), (236, 125))
    usual = scout.habits("first")[0]
    assert (usual.pieces, usual.games) == ("B1 Y2 G3", 63)
