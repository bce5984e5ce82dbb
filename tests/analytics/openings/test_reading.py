import io
import re
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from pytest import approx

from analytics import InputError
from analytics.openings import analyse, read_games
from analytics.openings.dataset import built_in
from analytics.openings.reading import parse, write_games
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says

HEAD = "Homeworlds Online (SDG# 1)\nStarted: 2020.2.3, Ended: 2020.2.9\n"
TWO = HEAD + "Participants: player1 (S), Player2 (N)\nWinner: PLAYER2\n\n"
ODD = TWO + (
    "1) player1: Pass\n\tplayer1: homeworld r1 r1 r1\nhomeworld y1 y1 y1\n9) player1: Build G1\n\n"
    "2) player2: h b3 y1 g3 Home\n\n3) PLAYER1: \nHomeworld R2 B2 G3 *\n\n4) player2: B G1 Home\n"
)
SKIPPED = {
    "one-star homeworld": TWO + "1) player1: Homeworld B2 - G3 *\n2) player2: H B1 Y2 G3\n",
    "no two homeworlds": TWO + "1) player1: H B1 Y2 G3\n\tplayer2: Homeworld B1 Y2 G3\n",
    "not two players": HEAD + "Participants: player1 (S), player2 (N), player3 (E)\n",
    "no winner": ODD.replace("Winner: PLAYER2\n", ""),
    "not a transcript": "Read me",
    "a copy of another": ODD,
}


def read(text):
    return parse(text.encode(), "file")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "first,second,games,wins\nSL,MM,20,11",
        "first,second,games,wins\nLS,mm,12,7\nsl,(2 2),8,4",
        "p1_wr,n,p1_hw,p2_hw\n55%,20,SL,MM",
        "First;Second;Games;Win rate (%)\nlarge small;medium medium;20;55",
        "P1 winrate , P1 wins , games , starsizes\n0.55 , 11.0 , 20 , (3 1) (2 "
        "2)\n0.55,11,20,Overall",
        "first,second,games,win %\nSL,MM,20,0.55",
        "first,second,games,wins,draws\nSL,MM,20,9,4",
        "first,second,games,wins,draw,losses\nSL,MM,20,9,4,7",
        "first,second,games,wins,draws,win %\nSL,MM,20,8,6,40%",
        "first,second,games,Wins %\nSL,MM,20,55",
        "first,second,first_score,games\nGoldilocks,MM,1,11\nSL,MM,0,9",
        "games,wins,stars and ships\n20,11,(b1 y3 g3) (r2 b2 g3)",
    ],
)
def test_counts(text):
    counts = read(text).counts
    assert (counts.games.sum(), counts.games[1, 4], counts.wins[1, 4]) == approx((20, 20, 11))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("{}\nSL,MM,2,1\nTotal,,2,1", ["Line 3", "“Total, 2, 1”"]),
        ("Week 12\n{}\nSL,MM,2,1", ["Line 1", "“Week 12”"]),
        ("{}\n# week 2\nSL,MM,2,1", ["Line 2", "“# week 2”"]),
        ("{},turns,note\nSL,MM,2,1,18,", ["column", "“turns”"]),
        (",{}\n0,SL,MM,2,1", ["column", "“(no name)”"]),
    ],
)
def test_a_number_that_is_not_used_is_named(text, named):
    games = read(text.format("first,second,games,wins"))
    [note] = games.notes
    assert games.games == 2 and says(note, *named, "left out")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SM,SL,20,1\nfirst,second,games,wins\nSL,MM,2,1", phrase("Line 1", "may be", "game")),
        ("first;second;games;wins\n# SM,SL,20,1\nSL;MM;2;1", phrase("Line 2", "may be", "game")),
        ('first,second,result,note\nSM,LL,1,"oh\nSM,LL,0,no', "Line 2 has an unclosed"),
        ("first;second;games;wins;draws\nMM;LL;2.345;1.300;20", "thousands or a fraction"),
        ("first;second;games;wins\nMM;LL;1.200;1.000", "thousands or a fraction"),
        ("first;second;games;rate\nMM;LL;20,000;0,550", "units or thousands"),
        ("first,second,games,rate,\nMM,LL,20,0,55", phrase("more cells", "header")),
        ("first,second,games,wins,losses\nMM,LL,20,11,5", "do not add up"),
        ("first,second,games,wins,draws\nMM,LL,20,19,2", "do not add up"),
        ("first,second,games,wins,draws\nMM,LL,20,11.5,1", "wins, as whole numbers"),
        ("first,second,games,wins,Draw %\nMM,LL,20,11,5", "“Draw %” may change the results"),
        ("first,second,result,n\nMM,LL,1,90", "“n” may change"),
        ("first,second,games,wins\nMM,LL,100,60%", "wins are a percentage"),
        ("first,second,games,wins,D\nMM,LL,9,1,1\nMM,SS,9,1,2", "“D” may change"),
        ("games,first,second,winner\n101,MM,LL,1\n102,MM,LL,2\n104,SS,LL,1", "“games” may change"),
        ("p1,p2,first,second,winner,Went first\na,b,MM,LL,a,b", "“Went first” may change"),
        ("first,second,first_score,second_score\nMM,LL,1,1", phrase("not add up", "1")),
        ("first,second,result,winner\nMM,LL,1,second", phrase("winner", "score", "disagree")),
        ("p1,p2,first,second,winner\nnorth,south,MM,LL,east", "one of its players"),
        ("p1,p2,first,second,result\nnorth,North,MM,LL,1", phrase("Line 2", "cannot play")),
        ("first,second,result\nG3 G3 B1,G3 Y2 G3,1", phrase("Line 2", "bank", "three", "G3")),
    ],
)
def test_what_might_be_data_is_never_left_out(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_rows_grouped_by_result_come_back_from_their_download():
    games = read("Player 1,Player 2,first,second,winner,games\na,b,SL,MM,A,90\na,b,SL,MM,draw,10")
    assert (games.games, games.counts.wins.sum(), games.players) == (100, 95, ["a", "b"])
    assert read(write_games(games)).fingerprint == games.fingerprint


def test_games_that_are_only_numbered_count_once():
    assert read("games,first,second,result\n1,SL,MM,1\n2,SL,MM,1\n3,SL,MM,0").games == 3


def test_a_transcript_without_its_title_is_not_lost():
    untitled = ODD.replace("player1", "player3").replace("PLAYER1", "player3").partition("\n")[2]
    assert read(untitled + ODD).games == 2
    [skipped] = read(ODD.replace("SDG# 1", "SDG# 2") + ODD + untitled).skipped
    assert says(skipped.reason, "run together", "no title")


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("draw_heading", {("MM", "LL"): (100, 50)}),
        ("grouped_by_result", {("SM", "SL"): (100, 90), ("MM", "LL"): (100, 20)}),
        ("opening_names", {("SM", "ML"): (20, 12), ("SL", "SM"): (10, 4)}),
        ("winner_by_name", {("SM", "ML"): (1, 1), ("SL", "SM"): (1, 0)}),
        ("numbered_players", {("SM", "ML"): (1, 1), ("SL", "SM"): (1, 0)}),
        ("thousands_with_draws", phrase("Line 2", "wins", "thousands")),
        ("thousand_wins", phrase("Line 2", "wins", "thousands")),
        ("two_digit_years", phrase("Line 2", "day first", "year first")),
        ("per_cent_heading", phrase("Line 2", "rate", "per cent", "fraction")),
        ("against_oneself", phrase("Line 2", "cannot", "themselves")),
        ("four_of_a_piece", phrase("Line 2", "bank", "three")),
    ],
)
def test_the_reference_tables(name, outcome):
    file = Path(__file__).with_name("tables") / f"{name}.csv"
    if isinstance(outcome, re.Pattern):
        with pytest.raises(InputError, match=outcome):
            read_games(file)
        return
    games = read_games(file)
    played = analyse(games).cells.query("games > 0").itertuples()
    assert {(cell.first, cell.second): (cell.games, cell.wins) for cell in played} == outcome
    assert len(games.players) == (2 if games.games == 2 else 0) and not games.notes


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("SL,MM,20,21,", phrase("Line 2", "more wins")),
        ("SL,MM,-2,0,", phrase("Line 2", "games must")),
        ("SL,MM,20,,55", "0.55 or 55%"),
        ("SL,MM,20,,nan", phrase("neither", "wins", "rate")),
        ("SL,MM,inf,1,", "not a number"),
        ("SL,MM,20,2,0.9", "disagree"),
        ("SL,MM,20,,0,55", phrase("more cells", "header")),
        ("SL,MM,4000,1.234,", "thousands or a fraction"),
        ("SL,MM,20,1,\nSL,XL,5,1,", phrase("Line 3", "“XL”", "not", "homeworld")),
        ("Total,,20,1,\nSL,MM,20,1,", phrase("Line 2", "total")),
        ("SL,MM,600000,1,\nSL,MM,600000,1,", "limit of 1,000,000"),
        ("SL,QQ,1,1,\n" * 10, "Line 2: .* 10 lines"),
        ("", "no games"),
    ],
)
def test_malformed_counts(rows, cause):
    with pytest.raises(InputError, match=cause):
        read(f"first,second,games,wins,rate\n{rows}")


def test_single_games_come_back_from_their_download():
    games = read(TWO_GAMES.replace("player1", "=SUM(A1)"))
    assert (games.games, games.counts.wins.sum(), games.players[0]) == (2, 1.5, "=SUM(A1)")
    assert ",=" not in write_games(games)
    for each in (games, built_in()):
        assert read(write_games(each)).counts.wins == approx(each.counts.wins)
    assert read(write_games(games)).fingerprint == games.fingerprint


def test_a_transcript_full_of_oddities():
    game = read(ODD).rows.iloc[0]
    assert (game["first_player"], game["first_homeworld"], game["second"]) == (
        "Player2",
        "B3 Y1 G3",
        "MM",
    )
    assert (game["wins"], game["turns"], str(game["date"].date())) == (1, 2, "2020-02-03")


@pytest.mark.parametrize("name", ["Y2", "Star1", "* Y2", "y2 r1"])
def test_a_word_after_the_third_piece_is_a_name(name):
    game = read(TWO + f"1) player1: Homeworld B3 R1 G3 {name}\n2) player2: H R2 B1 G3\n").rows
    assert game.loc[0, ["first", "first_homeworld"]].tolist() == ["SL", "B3 R1 G3"]


def test_transcripts_in_a_zip_or_a_folder(tmp_path):
    files = {"0": ODD, **SKIPPED, ".hidden": "x"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for games in (parse(zipped(files), "all.zip"), read_games(tmp_path)):
        assert games.games == 1
        assert {(each.place, each.reason) for each in games.skipped} == {
            (why, why) for why in SKIPPED
        }


@pytest.mark.parametrize("name", ["bga_opening_wins.txt", "bga_colour_wins.csv"])
def test_the_boardgamearena_files(shared, name):
    counts = read_games(shared / "outside" / name).counts
    assert (counts.games == built_in().counts.games).all() and counts.wins.sum() == 2533.5


def test_the_archives_transcripts(shared):
    games = read_games(shared / "outside" / "sdg_transcripts.zip")
    expected = pd.read_csv(shared / "outside" / "sdg_transcripts_expected.csv", index_col="file")
    # The table has this one wrong. It reads "Homeworld B3 R1 G3 Y2", and Y2 is only a name.
    expected.loc["256.raw"] = [None, "player603", "player053", "B3 R1 G3", "R2 B1 G3", 1, 18]
    reasons = expected.pop("skipped_because").dropna().to_dict()
    assert {s.place: s.reason for s in games.skipped} == reasons
    used = expected.dropna().rename(columns={"first_score": "wins"})
    assert games.rows[used.columns].to_numpy().tolist() == used.to_numpy().tolist()


def test_a_bad_last_game_is_not_taken_for_a_total_or_a_comment():
    for first in ("Mean player", "# 2"):
        with pytest.raises(InputError, match="Line 3"):
            read(f"first_player,first,second,first_score\nplayer1,SM,LL,1\n{first},SX,LL,1")


def test_games_without_colours_are_reported():
    games = read("n,won,first,second,first_score\n1,1,SM,LL,1\n2,2,B1 Y2 G3,B3 R2 G3,1")
    found = analyse(games, by="colours")
    assert (games.games, found.games, found.skipped[0].reason) == (2, 1, "no colours")


@pytest.mark.parametrize(("rates", "wins"), [("1% 0.5%", 3), ("1 50", 102), ("1 50%", None)])
def test_a_win_per_cent_of_one_is_never_every_game(rates, wins):
    text = "first,second,games,win %\n" + "".join(f"SM,LL,200,{r}\n" for r in rates.split())
    if wins is None:
        with pytest.raises(InputError, match=phrase("Line 2", "rate", "per cent")):
            read(text)
    else:
        assert read(text).counts.wins.sum() == pytest.approx(wins)


@pytest.mark.parametrize("header", ["first,second,games,wins", "first,second,p1,p2,winner,date"])
def test_a_header_alone_has_no_games(header):
    with pytest.raises(InputError, match="no games"):
        read(f"{header}\n")


def test_every_kind_of_bad_row_is_named_at_once():
    rows = [
        "2026-03-17,a,b,SM,LL,1,12",
        "2026-03-17,a,b,XX,LL,1,12",
        "2026-03-17,a,A,SM,LL,1,12",
        "2026-03-17,a,b,SM,LL,won?,12",
        "2026-13-17,a,b,SM,LL,1,12",
        "2026-03-17,a,b,SM,LL,1,12,5",
        "2026-03-17,a,b,SM,LL,1,many",
        "2026-03-17,b,b,SM,LL,1,12",
    ]
    with pytest.raises(InputError) as refusal:
        read("\n".join(["date,p1,p2,first,second,result,turns", *rows]))
    assert re.findall(r"Line (\d)", str(refusal.value)) == list("345678")
    assert says(str(refusal.value), "2 lines", "fault")
