"""Games' ids, and downloads that read back as the same games."""

import csv

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.openings.dataset import Dataset, built_in
from analytics.openings.reading import write_games
from tests.analytics.openings.test_reading import ODD, read
from tests.support.logs import log
from tests.support.tables import TWO_GAMES
from tests.support.wording import says


def table(heading, *ids):
    return read(f"{heading},first,second,result\n" + "".join(f"{each},SM,LL,1\n" for each in ids))


def ids(games):
    return games.rows["game_id"].fillna("").tolist()


@pytest.mark.parametrize("heading", ["game_id", "Game ID", "id", "table_id"])
def test_a_tables_own_ids(heading):
    games = table(heading, "007", "12.0", "", "n/a", "3.98E+08", "a b")
    assert (ids(games), games.games, games.notes) == (["007", "12", "", "", "", "a b"], 6, ())


@pytest.mark.parametrize(
    ("heading", "cells"), [("id", "121"), ("table", "123"), ("game_id", ["x" * 101])]
)
def test_what_cannot_be_ids_is_left_out(heading, cells):
    games = table(heading, *cells)
    assert not games.has("game_id") and games.games == len(cells)
    [note] = games.notes
    assert says(note, f"“{heading}”", "left out")


def test_a_row_listed_twice_is_refused():
    with pytest.raises(InputError, match="Line 4 repeats"):
        table("game_id", 7, 8, 7)


def test_a_missing_name_is_told():
    games = read("p1,p2,first,second,result\nNone,NA,SM,LL,1\n,,SM,LL,0\nNone,,SM,LL,0")
    assert games.players == ["NA", "None"]
    [note] = games.notes
    assert says(note, "lack", "name", "kept", "2")


def test_a_row_with_neither_score_nor_wins_is_refused():
    with pytest.raises(InputError, match="Line 4"):
        read("first,second,games,first_score,wins\nSM,LL,1,1,\nSM,LL,9,,4\nSM,LL,9,,")


def assert_comes_back(games):
    text = write_games(games)
    back = read(text)
    assert back.rows.astype(object).equals(games.rows.astype(object)), text
    cells = [cell for row in csv.reader(text.splitlines()) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_season_from_every_source_comes_back():
    parts = [read(log() + ODD), read(TWO_GAMES), built_in(), table("id", "=1+1", "-5")]
    for games in (*parts, Dataset(pd.concat([part.rows for part in parts]))):
        assert_comes_back(games)


def test_counts_that_climb_are_not_taken_for_numbering():
    assert_comes_back(read("count,first,second,result\n1,SM,LL,1\n2,SM,LL,0\n3,SL,LL,1"))


HOMES = [
    {"first": "SM", "second": "LL"},
    {"first": "SM", "second": "ML", "first_homeworld": "B1 Y2 G3", "second_homeworld": "B3 R2 G3"},
]
RATINGS = st.sampled_from([1500, 1.234, 1612.125, 0, 1 / 3])
DETAILS = {
    "first_player": st.sampled_from(["player1", "=A1", "NA", "#1", 'a "b", c', "李"]),
    "second_player": st.sampled_from(["player2", "@b", "draw", "-", "Total", "a;b|c"]),
    "turns": st.integers(0, 50),
    "date": st.sampled_from([pd.Timestamp("2025-04-02")]),
    "time": st.sampled_from(["19:05", "09:30"]),
    "first_rating": RATINGS,
    "second_rating": RATINGS,
    "game_id": st.sampled_from(["sdg:1", "007", "=1", "+2", "1,5"]),
}


@st.composite
def rows(draw):
    games = draw(st.sampled_from([0, 1, 1, 2, 3, 2000]))
    row = draw(st.sampled_from(HOMES)) | {"games": games}
    if draw(st.booleans()):
        return row | {"wins": games * draw(st.sampled_from([0.000617, 1 / 3, 0.55]))}
    row["wins"] = games * draw(st.sampled_from([0, 0.5, 1]))
    row |= draw(st.fixed_dictionaries({}, optional=DETAILS))
    if row.keys() >= {"first_player", "second_player"}:
        for seat in draw(st.sets(st.sampled_from(["first", "second"]))):
            row |= {seat: None, f"{seat}_homeworld": None}
    return row


@pytest.mark.slow
@settings(max_examples=80)
@given(
    st.lists(
        rows(), min_size=1, max_size=4, unique_by=lambda row: row.get("game_id", id(row))
    ).filter(lambda some: some[0]["games"])
)
def test_any_games_come_back_from_their_download(some):
    assert_comes_back(Dataset(pd.DataFrame(some)))
