"""A club's files, given to the command as its organiser would."""

from pathlib import Path

import pytest

from analytics.openings import read_games, stored
from db import Store
from tests.support.wording import says

FILES = Path(__file__).with_name("seasons")
TOWNS = ["Białystok", "Gdańsk", "Kraków", "Toruń", "Łódź"]
HEADER = "date,first_player,second_player,first_homeworld,second_homeworld,first_score\n"


class Club:
    def __init__(self, cli, folder):
        self.cli, self.folder = cli, folder
        self.store = Store(folder / "club.duckdb")

    def give(self, name, options=""):
        file = self.folder / name if name.endswith(".csv") else FILES / f"{name}.csv"
        return self.cli(f"openings import --name club {options}", file, "--store", self.store.path)

    def took(self, name, options=""):
        done = self.give(name, options)
        assert done.code == 0, done.err
        return self.games

    def refusal(self, name, options=""):
        before = self.store.stamp
        done = self.give(name, options)
        assert (done.code, done.out, self.store.stamp) == (2, "", before)
        return done.err

    def write(self, row, encoding="utf-8"):
        (self.folder / "week.csv").write_bytes(f"{HEADER}{row},SM,LL,1\n".encode(encoding))
        return "week.csv"

    @property
    def games(self):
        return stored.dataset(self.store, "club")


@pytest.fixture
def club(cli, tmp_path):
    return Club(cli, tmp_path)


def last_day(games):
    return f"{games.rows['date'].max():%Y-%m-%d}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "options", "games"),
    [
        ("last_evening_redated", "--mend", 15),
        ("one_name_mended", "--mend", 15),
        ("one_name_mended", "--add --all", 16),
        ("one_row_deleted", "--mend", 14),
        ("next_week", "--add", 18),
        ("next_week", "--replace --force", 3),
        ("one_name_mended", "--replace", 15),
    ],
)
def test_a_season_changes(club, file, options, games):
    club.took("season")
    assert club.took(file, options).games == games
    if "--add" not in options:
        assert club.games.fingerprint == read_games(FILES / f"{file}.csv").fingerprint


def test_a_refusal_lists_the_games_and_names_the_command(club):
    club.took("season")
    said = club.refusal("last_evening_redated", "--add")
    assert (said.count("2026-04-01"), said.count("2026-03-31")) == (5, 5)
    assert "--mend" in said and "--add --all" in said
    said = club.refusal("one_name_mended", "--add")
    assert said.count("2026-03-24") == 2 and "“player33”" in said and "“player3”" in said
    said = club.refusal("next_week", "--replace")
    assert "15 of the 15" in said and "--add" in said and "--force" in said


def test_mending_lists_what_it_took_out_and_writes_nothing_twice(club):
    club.took("season")
    said = club.give("one_row_deleted", "--mend").out
    assert said.count("2026-") == 1 and "2026-03-24" in said and "player2" in said
    before = club.store.stamp
    assert "Taken out" not in club.give("one_row_deleted", "--mend").out
    assert club.store.stamp == before


@pytest.mark.parametrize("options", ["--mend --add", "--all", "--add --force", "--mend"])
def test_options_that_make_no_sense_start_nothing(club, options):
    assert club.refusal("season", options) and club.store.stamp is None


@pytest.mark.slow
def test_a_dataset_remembers_the_order_of_its_dates(club):
    said = club.refusal("next_week_day_first")
    assert "2026-04-07" in said and "2026-07-04" in said and "--dates day-first" in said
    club.took("season_day_first")
    games = club.took("next_week_day_first", "--add")
    assert (games.games, last_day(games)) == (18, "2026-04-07")
    club.took(club.write("2026-04-14,a,b"), "--add")
    assert last_day(club.took(club.write("05/06/2026,c,d"), "--add")) == "2026-06-05"


@pytest.mark.slow
def test_the_order_may_be_given_once(club, cli):
    games = club.took("next_week_day_first", "--dates day-first")
    assert (games.games, last_day(games)) == (3, "2026-04-07")
    assert last_day(club.took(club.write("05/06/2026,c,d"), "--add")) == "2026-06-05"
    for command in ("analyse", "players"):
        line = f"openings {command} --dates day-first"
        assert cli.json(line, FILES / "next_week_day_first.csv")["games"] == 3


@pytest.mark.slow
def test_a_rematch_later_that_evening_counts(club):
    club.took("game_at_seven")
    assert "--add" in club.refusal("rematch_at_nine")
    for _ in range(2):
        assert club.took("rematch_at_nine", "--add").rows["time"].tolist() == ["19:05", "21:10"]


def test_files_that_are_refused(club):
    said = club.refusal("dates_both_ways")
    assert "Line 3" in said and "line 2" in said
    assert "no games" in club.refusal("header_only")


@pytest.mark.slow
def test_a_dataset_remembers_its_encoding(club):
    assert club.took("towns_windows_1250").players == TOWNS
    for day, encoding in ((14, "cp1250"), (21, "utf-8"), (28, "cp1250")):
        week = club.write(f"2026-04-{day},Toruń,Kraków", encoding)
        assert club.took(week, "--add").players == TOWNS


def test_an_encoding_may_be_given_once(club):
    club.took(club.write("2026-04-07,Šiauliai,Kaunas", "cp1257"), "--encoding windows-1257")
    games = club.took(club.write("2026-04-14,Panevėžys,Šiauliai", "cp1257"), "--add")
    assert games.players == ["Kaunas", "Panevėžys", "Šiauliai"]


@pytest.mark.slow
def test_names_that_were_kept_garbled_are_mended_and_never_doubled(club):
    club.took("towns_windows_1250", "--encoding windows-1252")
    assert "another encoding" in club.refusal(club.write("2026-04-14,Toruń,Kraków"), "--add")
    assert club.took("towns_windows_1250", "--mend --encoding windows-1250").players == TOWNS


def test_short_games_count_in_the_ranking(cli):
    leader = cli.json("openings players", FILES / "short_games.csv")["players"][0]
    assert (leader["name"], leader["wins"], leader["games"]) == ("player1", 3, 4)


def test_a_folders_files_take_the_order_that_is_given(small_store, cli, tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "club.csv").write_text(f"{HEADER}07/04/2026,a,b,SM,LL,1\n")
    cli.json("build --dates day-first --datasets", folder)
    (folder / "club.csv").write_text(f"{HEADER}07/04/2026,a,b,SM,LL,1\n05/06/2026,a,b,SM,LL,1\n")
    cli.json("build --datasets", folder)
    assert last_day(stored.dataset(small_store, "club")) == "2026-06-05"


def test_names_and_a_winner_are_enough(club, cli):
    file = FILES / "names_and_winner.csv"
    assert club.took("names_and_winner").fingerprint == read_games(file).fingerprint
    ranked = cli.json("openings players", file)
    leader = ranked["players"][0]
    assert (ranked["games"], len(ranked["players"])) == (10, 4)
    assert (leader["name"], leader["wins"], leader["games"]) == ("player1", 4, 5)
    refusal = cli("openings analyse", file)
    assert refusal.code == 2 and says(refusal.err, "10 games", "homeworlds")


@pytest.mark.slow
def test_a_season_with_and_without_homeworlds(club, cli):
    club.took("names_and_winner")
    games = club.took(club.write("2026-05-05,player4,player2"), "--add")
    assert games.rows.loc[3, ["first_player", "first", "wins"]].tolist() == ["player4", "SM", 1]
    before = club.store.stamp
    for options in ("--add", "--mend"):
        assert club.took("names_and_winner", options).games == 10 and club.store.stamp == before
    assert club.took("season", "--add").games == 25
    analysed = cli.json("openings analyse --dataset club --store", club.store.path)
    assert (analysed["games"], analysed["skipped"]) == (16, 9)
    assert cli.json("openings players --dataset club --store", club.store.path)["games"] == 25


@pytest.mark.parametrize("more", ["", "2026-05-26,Sam,Al,Al,B1 Y2 G3,\n"])
def test_names_come_back_from_the_folder_and_the_export(small_store, cli, tmp_path, more):
    (folder := tmp_path / "games").mkdir()
    names = (FILES / "names_and_winner.csv").read_text()
    (folder / "all.csv").write_text(names.replace("winner", "winner,p1_hw,p2_hw") + more)
    cli.json("build --datasets", folder)
    [export] = small_store.export(tmp_path, "csv", "opening_games")
    fingerprint = read_games(folder / "all.csv").fingerprint
    assert stored.dataset(small_store, "all").fingerprint == fingerprint
    assert read_games(export).fingerprint == fingerprint
