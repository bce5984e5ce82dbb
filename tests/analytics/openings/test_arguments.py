"""A path, a DataFrame and what `read_games` gives are the same games."""

import pandas as pd
import pytest

from analytics import InputError
from analytics.openings import analyse, read_games
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games.csv").write_text(TWO_GAMES.replace("player2", 'o"ne'))
    return tmp_path / "games.csv"


@pytest.mark.slow
def test_a_path_or_a_frame_is_the_files_games(file):
    expected = analyse(read_games(file), model="skill", by="colours")
    frame = pd.read_csv(file, parse_dates=["date"])
    for games in (file, str(file), frame, frame.convert_dtypes(), frame.astype("category")):
        found = analyse(games, model="skill", by="colours")
        assert found.cells.equals(expected.cells) and found.homeworld == expected.homeworld


def test_a_frames_numbers_are_never_thousands():
    frame = pd.DataFrame({"first": ["MM"], "second": "LL", "games": 2000, "wins": 1.234})
    assert analyse(frame).cells["wins"].sum() == 1.234
    with pytest.raises(InputError, match=phrase("Line 2", "not", "whole number")):
        analyse(frame.assign(games=2.345))


def test_results_print_what_was_left_out(file):
    frame = pd.read_csv(file).assign(table=7)
    found = analyse(frame, min_turns=20)
    _, skipped, note = repr(found).splitlines()
    assert says(skipped, "Skipped 1", "fewer", "20 turns") and says(note, "“table”", "left out")
    assert says(repr(read_games(file)), "games 2", "players 2")
    assert says(repr(analyse()), "games 4,928", "first MM") and "p_best 0.5" in repr(analyse())
    assert len(repr(analyse().advice).splitlines()) == 8


@pytest.mark.parametrize("path", [None, 3, b"x", "", "a\0b", "x" * 5000])
def test_what_is_no_file_is_refused(path):
    with pytest.raises(InputError, match="Cannot read"):
        read_games(path)


def test_a_labelled_prior_goes_by_its_labels():
    labelled = analyse(prior=pd.Series({"losses": 2000, "wins": 3}))
    assert labelled.cells.equals(analyse(prior=(3, 2000)).cells)
    with pytest.raises(InputError, match="two numbers"):
        analyse(prior=pd.Series({"lost": 2000, "won": 3}))
