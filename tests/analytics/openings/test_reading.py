import io
import zipfile

import pandas as pd
import pytest
from pytest import approx

from analytics import InputError
from analytics.openings import analyse, read_games
from analytics.openings.dataset import built_in
from analytics.openings.reading import TEMPLATE, parse, write_games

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
        "games,wins,stars and ships\n20,11,(b1 y3 g3) (r2 b2 g3)",
    ],
)
def test_counts(text):
    counts = read(text).counts
    assert (counts.games.sum(), counts.games[1, 4], counts.wins[1, 4]) == approx((20, 20, 11))


def test_totals_are_said_to_be_left_out():
    assert read("first,second,games,wins\nSL,MM,2,1\nTotal,,2,1").notes == (
        "The totals at the foot, on line 3, were left out.",
    )


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("SL,MM,20,21,", "Line 2: there are more wins"),
        ("SL,MM,-2,0,", "Line 2: the games must be"),
        ("SL,MM,20,,55", "0.55 or 55%"),
        ("SL,MM,20,,nan", "neither the wins nor the rate"),
        ("SL,MM,inf,1,", "not a number"),
        ("SL,MM,20,2,0.9", "disagree"),
        ("SL,MM,20,,0,55", "more cells than the header"),
        ("SL,MM,4000,1.234,", "thousands or a fraction"),
        ("SL,MM,20,1,\nSL,XL,5,1,", "Line 3: “XL” is not a homeworld"),
        ("Total,,20,1,\nSL,MM,20,1,", "Line 2 looks like a total"),
        ("SL,MM,600000,1,\nSL,MM,600000,1,", "limit of 1,000,000"),
        ("SL,QQ,1,1,\n" * 10, "faults on 7 more lines"),
        ("", "no games"),
    ],
)
def test_malformed_counts(rows, cause):
    with pytest.raises(InputError, match=cause):
        read(f"first,second,games,wins,rate\n{rows}")


def test_single_games_come_back_from_their_download():
    games = read(TEMPLATE.replace("player1", "=SUM(A1)"))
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
    reasons = expected.pop("skipped_because").dropna().to_dict()
    # This one reads "Homeworld B3 R1 G3 Y2", which is not a one-star homeworld.
    assert {s.place: s.reason for s in games.skipped} == reasons | {
        "256.raw": "four-piece homeworld"
    }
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
