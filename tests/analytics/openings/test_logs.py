"""BoardGameArena logs, as people copy them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics import InputError
from analytics.openings import read_games
from analytics.openings.reading import parse
from tests.analytics.openings.test_reading import ODD, read
from tests.support.logs import AGREED, MOVES, ONE, TWO, log, newest_first, unnumbered
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says

FACTS = ["first_player", "second_player", "first_homeworld", "second_homeworld", "wins", "turns"]
TRUE = ["player1", "player2", "B1 Y2 G3", "R3 B2 Y3", 1, 4]
PAGE = (
    "Play now\nReplay Homeworlds #123456789\n1/1/2020 10:00 AM\n1st\tplayer1\t1\n2nd\tplayer2\t0\n"
    "Game log\n{}Help\n"
)
FALLEN = "{} has no ships in their homeworld and is eliminated.\n"


def facts(games):
    return games.rows[FACTS].to_numpy().tolist()


def dates(games):
    return games.rows["date"].dt.strftime("%Y-%m-%d").fillna("").tolist()


def reasons(games):
    return [each.reason for each in games.skipped]


def test_a_log():
    games = read(log())
    assert (facts(games), dates(games), games.notes) == ([TRUE], ["2024-03-21"], ())
    assert games.rows.loc[0, ["first", "second"]].tolist() == ["SM", "ML"]
    assert games.rows.loc[0, "game_id"] == "bga:3-21-2024-18:05:09"


def test_the_sites_own_log(shared):
    games = read_games(shared / "outside" / "bga_log.txt")
    assert facts(games) == [["player901", "player902", "R1 B3 G3", "G2 B3 Y3", 1, 25]]
    assert (dates(games), games.notes, games.skipped) == (["2022-06-29"], (), ())


COPIES = {
    "the whole page": PAGE.format,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" PM", "\u202fPM").replace(" ", "\xa0"),
    "marks of direction": lambda text: text.replace("/", "\u200e/\u200e"),
    "blank and indented lines": lambda text: text.replace("\n", " \n\n\t "),
    "stamps on their own lines": lambda text: text.replace(" :", " :\n"),
    "a line a move": lambda text: text.replace("PM\n", "PM "),
    "time left": lambda text: text.replace("turn.\n", "turn.\nplayer1 2 days player2 12:05\n"),
    "the older ending": lambda text: text.replace("The end of the game:", "End of game :"),
    "a day-first browser": lambda text: text.replace("3/21/2024 6:05:09 PM", "21/03/2024 18:05:09"),
    "newest first": newest_first,
}


@pytest.mark.parametrize("way", COPIES)
def test_logs_as_people_copy_them(way):
    games = read(COPIES[way](log()))
    assert games.rows.equals(read(log()).rows) and not games.skipped


@pytest.mark.parametrize("order", [str, newest_first])
def test_logs_without_their_numbers_have_no_date(order):
    other = log(AGREED).replace("player1", "player3")
    games = read(order(unnumbered(log() + other)))
    assert facts(games) == [TRUE, ["player3", *TRUE[1:4], 0.5, 4]]
    assert games.rows[["date", "game_id"]].isna().all(axis=None)
    [note] = games.notes
    assert says(note, "date", "kept without", "2")


@pytest.mark.parametrize("name", ["player 1", "Move 1", "pläyer-1.", "12.30 player", "=player1"])
def test_names(name):
    assert facts(read(log().replace("player1", name))) == [[name, *TRUE[1:]]]


@pytest.mark.parametrize(
    ("ending", "wins", "turns"),
    [
        (AGREED, 0.5, 4),
        ("player2 ends their turn.\nplayer1 concedes the game.\nEnd of game : player2 wins!", 0, 5),
        (FALLEN.format("player1") + "The end of the game: player2 wins!", 0, 5),
        (FALLEN.format("player1") + FALLEN.format("player2") + "End of game (tie)", 0.5, 5),
    ],
)
def test_endings(ending, wins, turns):
    games = read(log(ending))
    assert (facts(games), games.notes) == ([[*TRUE[:4], wins, turns]], ())


@pytest.mark.parametrize(
    ("ending", "wins"),
    [("End of game (tie)", 0.5), ("player2 is out of time.\nEnd of game : player1 wins!", 1)],
)
def test_a_result_that_the_moves_do_not_explain_is_told(ending, wins):
    games = read(log(ending))
    assert games.rows.loc[0, "wins"] == wins and "may have been abandoned" in games.notes[0]


def test_early_logs_end_only_a_pass_in_words():
    passes = (11, 18)
    moves = [move for at, move in enumerate(MOVES) if "ends" not in move or at in passes]
    assert facts(read(log(moves=moves))) == [TRUE]


def test_a_homeworld_chosen_again_counts_as_it_ended():
    again = [TWO.replace("r3", "r1"), "player2 restarts their turn."]
    assert facts(read(log(moves=[*MOVES[:2], *again, *MOVES[2:]]))) == [TRUE]


LINES = log().splitlines(True)
UNUSABLE = [
    ("".join(LINES[:-1]), "unfinished"),
    (log()[:-8], "unfinished"),
    ("".join(LINES[:5]), "unfinished"),
    ("".join(LINES[12:]), "no two homeworlds"),
    ("".join(LINES[:10] + LINES[18:]), "moves missing"),
    (unnumbered(log(moves=MOVES[:11] + MOVES[12:])), "moves missing"),
    (log("player2 proposes to abandon the game.\nEnd of game (tie)"), "abandoned"),
    (log().replace("player1 wins", "player2 wins"), "the moves contradict"),
    (log().replace("player1 wins", "player3 wins"), "not two players"),
    (log(moves=[ONE, TWO, TWO.replace("player2", "player3")]), "not two players"),
    (re.sub("[bry][123] (and|binary)", r"g3 \1", log()), "than the bank holds"),
    (log().replace("player1", "p" * 101), "more than 100 characters"),
]


@pytest.mark.parametrize(("text", "reason"), UNUSABLE, ids=[why for _, why in UNUSABLE])
def test_a_log_that_cannot_be_used_is_refused_or_skipped(text, reason):
    with pytest.raises(InputError, match=f"1 skipped .*{reason}"):
        read(text)
    games = read(text + log(AGREED))
    assert facts(games) == [[*TRUE[:4], 0.5, 4]] and reason in reasons(games)[0]


def test_an_unfinished_game_does_not_take_the_next_ones_winner():
    unfinished = "".join(LINES[:-3])
    for text in (
        unfinished + "".join(LINES[20:]),
        unnumbered(unfinished) + newest_first(unnumbered(log())),
        newest_first(unnumbered(log() + unfinished))[: -len(ONE + TWO + MOVES[0]) - 3],
    ):
        with pytest.raises(InputError, match="no games to use"):
            read(text)


def test_the_same_log_counts_once_and_a_rematch_alike_counts_too():
    abroad = log(start="22.3.2024, 03:35:09", later="04:00:00")
    games = read(log() + PAGE.format(log()) + abroad + unnumbered(log()))
    assert (games.games, reasons(games)) == (1, ["a copy of another"] * 3)
    games = read(log() + log(start="3/21/2024 6:20:41 PM") + log(start="3/22/2024 6:05:09 PM"))
    assert games.rows["game_id"].nunique() == games.games == 3


def test_a_transcripts_chat_is_not_a_log():
    games = read(ODD + "\tplayer1: next he builds a g1 ship in Alti.\nMove 3: oh, SM, LL, 1\n")
    assert (games.games, games.skipped) == (1, ())


def test_logs_among_transcripts():
    games = read(log() + ODD + log(AGREED) + ODD.replace("SDG# 1", "SDG# 2"))
    assert games.rows["wins"].tolist() == [1, 1, 0.5, 1] and not games.skipped
    assert games.rows["game_id"].str[:5].tolist() == ["bga:3", "sdg:1", "bga:3", "sdg:2"]


@pytest.mark.parametrize(
    ("starts", "date", "note"),
    [
        (["4/2/2025 9:00:00 AM"], "2025-04-02", ["month first", "American"]),
        (["02.04.2025, 09:00:00"], "2025-04-02", ["day first", "dots"]),
        (["02/04/2025 09:00:00"], "", ["day or month", "left out"]),
        (["2/4/2025, 9:00:00 am"], "", ["day or month"]),
        (["02/04/2025 09:00:00", "21/03/2025 10:00:01"], "2025-04-02", ["other logs"]),
        (["2/4/2025 9:00:00 AM", "21/3/2025 1:00:01 PM"], "2025-04-02", ["other logs"]),
        (["02/04/2025 09:00:00", "3/21/2025 1:00:01 PM"], "", ["day or month"]),
        (["31/02/2025 09:00:00"], "", ["date", "kept without"]),
    ],
)
def test_a_date_in_doubt_is_told(starts, date, note):
    games = read("".join(log(start=start) for start in starts))
    assert dates(games)[0] == date and says(games.notes[0], *note)


@pytest.mark.parametrize(
    ("start", "later"),
    [
        ("02/04/2025 09:00:00", "13/04/2025 09:00:00"),
        ("2025/4/2 9:00:00", "9:30:00"),
        ("2025-04-02 09:00:00", "09:30:00"),
    ],
)
def test_a_date_that_its_log_settles(start, later):
    games = read(log(start=start, later=later))
    assert (dates(games), games.notes) == (["2025-04-02"], ())
    assert games.rows.loc[0, "game_id"] == "bga:2-4-2025-09:00:00"


def test_a_later_days_date_is_not_the_start():
    text = log(later="3/22/2024 1:00:00 AM")
    assert dates(read(text[text.index(ONE) :])) == [""]


CHESS = "Move 1 :3/21/2024 6:05:09 PM\nplayer1 plays e4\nThe end of the game: player1 wins!\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CHESS, "no .*moves.* English.* another game"),
        ("Coup 1 :21/03/2024 18:05:09\nplayer1 fonde un monde: g3 b1 y2\n", "another language"),
        (log("Fin de la partie").replace("Move", "Coup"), "another language"),
        ("Players: player1,player2\nWinner: player1\nh,b1A,y2A,g3A,1\n", "nor a log"),
        ("homeworld b1 y2 g3 player1\nhomeworld r3 b2 y3 player2\npass\n", "nor a log"),
        ("date,winner\n2024-03-21,player1\n", "no column for first_player"),
        ("", "nor a log"),
    ],
)
def test_what_we_do_not_read_is_refused_with_what_we_do(text, cause):
    formats = "tables of games.* BoardGameArena logs.* SuperDuperGames transcripts"
    with pytest.raises(InputError, match=f"{cause}.* {formats}"):
        read(text)


def test_another_games_log_among_ours_is_skipped():
    games = read(CHESS + log() + CHESS)
    assert facts(games) == [TRUE] and len(games.skipped) == 2


def test_a_table_beside_a_log_is_not_lost():
    for text in (log() + TWO_GAMES, TWO_GAMES + log()):
        with pytest.raises(InputError, match=r"Line \d+"):
            read(text)


def test_a_table_that_quotes_a_log_is_a_table():
    assert read(f"first,second,result,note\nSM,LL,0,{ONE}\n").counts.wins.sum() == 0


def test_too_many_logs_are_refused():
    with pytest.raises(InputError, match=phrase("more games", "limit", "2")):
        parse((log() * 3).encode(), "", most_rows=2)


@st.composite
def damaged(draw, text):
    """With its start, its end or a stretch lost; or a line doubled, wrapped or spoiled.

    A stretch that is lost up to the last move's own lines leaves no gap in the numbers.
    """
    lines = text.splitlines(True)
    at, to = sorted(draw(st.integers(0, len(lines) - 1)) for _ in range(2))
    cut = draw(st.integers(0, len(lines[at]) - 1))
    junk = draw(st.sampled_from(["\n", "x", "?", "\ufffd", "\nSkip to content\n"]))
    before, line, after = lines[:at], lines[at], lines[at + 1 :]
    ways = [
        [*before, line[:cut]],
        [line[cut:], *after],
        before + lines[max(at, min(to, len(lines) - 3)) :],
        [*before, line, line, *after],
        [*before, line[:cut], junk, line[cut:], *after],
    ]
    return "".join(draw(st.sampled_from(ways)))


@pytest.mark.slow
@settings(max_examples=250)
@given(st.data(), st.sampled_from([(log(), 1), (log(AGREED), 0.5)]))
def test_a_damaged_log_gives_the_true_result_or_a_refusal(data, case):
    text, wins = case
    text = data.draw(damaged(text))
    with suppress(InputError):
        games = read(text)
        assert facts(games) == [[*TRUE[:4], wins, 4]], text
        assert dates(games) in (["2024-03-21"], [""]), text


@pytest.mark.slow
@settings(max_examples=150)
@given(st.data(), st.sampled_from([str, unnumbered, newest_first]))
def test_a_damaged_log_lends_nothing_to_its_neighbours(data, form):
    lost = log("The end of the game: player2 wins!", "4/20/2024 1:00:00 PM").replace("b1", "r1")
    text = form(log() + data.draw(damaged(lost)) + "\n" + log(AGREED).replace("b1", "g1"))
    with suppress(InputError):
        found = read(text).rows[["first_player", "first_homeworld", "wins"]]
        true = {("player1", f"{s} Y2 G3", wins) for s, wins in (("B1", 1), ("R1", 0), ("G1", 0.5))}
        assert set(found.itertuples(index=False, name=None)) <= true, text
