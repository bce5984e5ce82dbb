"""Tables in which names and a winner are enough, and homeworlds may be blank."""

import pandas as pd
import pytest

from analytics import InputError
from analytics.openings import analyse
from analytics.openings.dataset import Dataset
from analytics.openings.league import simulate_league
from analytics.openings.reading import TEMPLATE, parse
from tests.analytics.openings.test_reading import read, zipped
from tests.analytics.openings.test_writing import assert_comes_back
from tests.analytics.test_files import book_of
from tests.support.logs import log
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says

NAMES = "Player 1,Player 2,winner\n"
FULL = "first_player,second_player,winner,first_homeworld,second_homeworld\n"


def results(games):
    return games.rows[["first_player", "second_player", "wins"]].to_numpy().tolist()


@pytest.mark.parametrize(
    "players",
    [
        "Player 1,Player 2",
        "p1,p2",
        "first,second",
        "Player A,Player B",
        "player,opponent",
        "first_player,second_player",
    ],
)
@pytest.mark.parametrize(
    ("result", "cells"),
    [("winner", "sam Sam draw"), ("result", "W L D"), ("score", "1-0 0-1 ½-½")],
)
def test_headings_as_clubs_write_them(players, result, cells):
    rows = "Sam,Al,{}\nAl,Sam,{}\nAl,Jo,{}".format(*cells.split())
    games = read(f"{players},{result}\n{rows}")
    assert results(games) == [["Sam", "Al", 1], ["Al", "Sam", 0], ["Al", "Jo", 0.5]]
    assert not (games.has("first") or games.skipped)
    assert bool(games.notes) == (players == "first,second")
    assert_comes_back(games)


def test_a_sheet_of_winners_and_losers():
    games = read("Our ladder, spring\nLoser,Winner\nAl,Sam\nloser,winner\nSum,Al\nTotal,2")
    assert results(games) == [["Sam", "Al", 1], ["Al", "Sum", 1]] and len(games.notes) == 2


@pytest.mark.parametrize(
    ("rows", "scores"),
    [
        ("Sam,Al,Al\nSum,Al,Sum", [0, 1]),
        ("Sum,All,All\nTotal,Mean,draw", [0, 0.5]),
        ("Sam,1,Sam\nSum,1,1", [1, 0]),
        ("second,Al,second\nAl,Jo,Jo", [1, 0]),
        ("3,1,1\n3,4,3\n2,1,2", [0, 1, 1]),
        ("draw,Al,Al\nNan,Al,Nan", [0, 1]),
        ("SM,JD,JD\nJD,AB,JD\nAB,SM,SM", [0, 1, 0]),
        ("Sam,Al,first\nSam,Al,2", [1, 0]),
    ],
)
def test_players_whose_names_are_other_words(rows, scores):
    games = read(NAMES + rows)
    assert games.rows["wins"].tolist() == scores and not (games.notes or games.has("first"))
    assert_comes_back(games)


def test_a_score_settles_what_a_winner_leaves_open():
    games = read("p1,p2,winner,score\ndraw,Al,draw,1\ndraw,Al,draw,0.5")
    assert games.rows["wins"].tolist() == [1, 0.5]


@pytest.mark.parametrize("line", ["Total,,2", "Total,2,2", "Sum,-,-", "# Sam and Al were late"])
def test_totals_and_comments_are_left_out(line):
    games = read(f"{NAMES}Sam,Al,Sam\nAl,Jo,draw\n{line}")
    [note] = games.notes
    assert games.games == 2 and says(note, "Line 4", "left out")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NAMES + "draw,Al,draw\nAl,Jo,Jo", phrase("Line 2", "name", "first_score")),
        (NAMES + "Al,1,1\nAl,Jo,2", phrase("Line 2", "name", "first_score")),
        (NAMES + "Sam,Al,Sam\nSum,Al,Sun", phrase("Line 3", "one of its players")),
        (NAMES + "Sam,Al,Sam\nTotal,,1\nAl,Jo,Jo", phrase("Line 3", "total")),
        (f"Sam,Al,Al\n{NAMES}Sam,Al,Sam", phrase("Line 1", "may be", "game")),
        ("p1;p2;winner\nSam;Al;Al\n# Sam,Jo,draw", phrase("Line 3", "may be", "game")),
        ('p1,p2,winner,note\nSam,Al,Al,"oh\nJo,Al,Jo,no', phrase("Line 2", "unclosed")),
        ("p1,p2,score\nSM,Al,1\nAl,Jo,0", "not a homeworld.*first_player"),
        ("first,second,result\nB1 Y2,B3 R2,1", phrase("Line 2", "not a homeworld")),
        ("p1,p2,games,wins\nSam,Al,9,4", phrase("“Sam”", "not a homeworld")),
        ("Player 2,winner\nSam,Al", phrase("no column", "first_player")),
        ("first,second,games,wins\nSM,,9,4", phrase("Line 2", "nothing under")),
        ("p1,p2,first,second,games,score,wins\na,b,SM,LL,1,1,\na,b,,,9,,4", "Line 3.*counts"),
        (FULL + "Sam,Al,Al,SM,XL", phrase("Line 2", "“XL”", "not a homeworld")),
        (
            "p1,p2,winner,first_hw,secnd_hw\nSam,Al,Al,SM,LL",
            phrase("no column", "second_homeworld"),
        ),
        ("p1,p2,winner,hw one,hw two\nSam,Al,Al,12,33", phrase("“hw one”", "homeworlds")),
        ("p1,p2,winner,mine,yours\nSam,Al,Al,B1 Y2 G3,LL", phrase("“mine”", "homeworlds")),
        ("player,opponent,first,second,winner\nSam,Al,SM,LL,Al", "first_player"),
        ("player,opponent,result\nSam,Al,win\nAl,Sam,loss", phrase("two rows", "each player")),
        ("winner,loser\nSam,Al\ndraw,Al", phrase("Line 3", "draw")),
        ("winner,loser\nSam,Al\nWeek 2", phrase("Line 3", "loser")),
        ("winner,loser\nSam,Al\n# week 2, rain", phrase("Line 3", "comment")),
        ("winner,loser,result\nSam,Al,draw", phrase("Line 2", "disagree")),
        (log() + NAMES + "Sam,Al,Al", phrase("may be", "game", "separate")),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_bare_seats_still_head_homeworlds():
    games = read(NAMES + "SM,LL,first\nB1 Y2 G3,Banker,2")
    assert games.counts.games.sum() == 2 and not games.players


def test_a_spare_column_of_numbers_is_no_homeworld():
    [note] = read("p1,p2,winner,table\nSam,Al,Al,12").notes
    assert says(note, "“table”", "left out")


def test_blank_homeworlds_and_rows_of_no_use():
    rows = ["a,b,a,SM,LL", "a,b,a,,LL", "a,b,b,B1 Y2 G3,?", "a,b,b,-,n/a", "a,,a,SM,", ",,1,SM,LL"]
    text = FULL + "\n".join(rows)
    for games in (read(text), parse(zipped({"a.csv": text, "b.txt": "Hello"}), "")):
        assert (games.games, games.with_openings().games) == (5, 2)
        assert games.skipped[0].place == "line 6" and says(games.skipped[0].reason, "neither")
    assert_comes_back(read(text))
    assert_comes_back(read(FULL + rows[1]))


def test_the_sheet_with_names_is_found_and_a_second_is_not_lost():
    names = [["winner", "loser"], ["Sam", "Al"]]
    standings = [["Player", "Games", "Score"], ["Sam", 1, 1]]
    assert parse(book_of(standings=standings, games=names), "").players == ["Al", "Sam"]
    with pytest.raises(InputError, match=phrase("tables", "“spring”", "“autumn”")):
        parse(book_of(spring=names, autumn=names), "")


@pytest.mark.parametrize("by", ["sizes", "colours"])
@pytest.mark.parametrize("model", [None, "independent", "pooled"])
def test_only_games_with_both_openings_are_analysed(by, model):
    full = simulate_league(games=60, players=5).dataset
    others = read(FULL + "player1,Al,Al,,\nplayer2,Al,Al,B1 Y2 G3,")
    mixed = Dataset(pd.concat([others.rows, full.rows]))
    found, expected = (
        analyse(games, by=by, model=model, against="B1 Y2 G3") for games in (mixed, full)
    )
    pd.testing.assert_frame_equal(found.cells, expected.cells)
    assert (found.games, found.reply_homeworld) == (60, expected.reply_homeworld)
    assert [skip.games for skip in found.skipped] == [2] and full.with_openings() is full
    with pytest.raises(InputError, match=phrase("2 games", "homeworlds")):
        analyse(others, by=by, model=model)


@pytest.mark.parametrize(
    "text",
    [
        TEMPLATE,
        TEMPLATE.upper(),
        TEMPLATE.replace("2025-03-21", "3/21/25").replace("2025-03-28", "3/28/25"),
        TEMPLATE.replace("2025-03-21", "45737").replace("2025-03-28", "28.03.2025 00:00"),
        "\n".join(",".join(line.split(",")[:4]) for line in TEMPLATE.splitlines()),
        TWO_GAMES.replace("03-20", "03-21").replace("03-27", "03-28"),  # The earlier template.
    ],
)
def test_the_template_alone_has_no_games(text):
    with pytest.raises(InputError, match=phrase("no games", "template")):
        read(text)


def test_the_templates_examples_are_left_out_from_among_games():
    games = read(TEMPLATE + "2026-01-06,Sam,Al,Al\n2025-03-21,player1,player2,player2")
    assert results(games) == [["Sam", "Al", 0], ["player1", "player2", 0]]
    assert len(games.notes) == 2 and says(games.notes[1], "Line 3", "template")
