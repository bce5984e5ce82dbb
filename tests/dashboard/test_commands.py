import io

import pandas as pd
import pytest
from pytest import approx

from tests.support.tables import TWO_GAMES
from tests.support.wording import says


def test_snakes_analyse(cli):
    found = cli.json("snakes analyse --at-least 40")
    assert (found["mean_rounds"], found["p_at_least"]) == approx((14.391302343, 4.76921534e-3))
    assert (found["median_rounds"], found["min_rounds"], len(found["seat_wins"])) == (13, 4, 2)
    assert "39.2 rounds" in cli("snakes analyse classic --players 1").out


def test_snakes_simulate(cli):
    found = cli.json("snakes simulate --games 5000 --seed 3 --players 3")
    assert found["games"] == sum(found["histogram"].values()) == 5000
    assert found["mean_rounds"] == approx(12.11, abs=0.3)
    assert found["rolls"] > 5000 and found["seconds"] > 0


def test_shop_solve(cli):
    found = cli.json("shop solve --strategy entropy --clue 'red red red red red=1,0'")
    assert (found["remaining"], len(found["candidates"]), found["proven"]) == (1280, 5, False)
    assert found["recommendation"] == ["red", "purple", "purple", "yellow", "yellow"]


def test_clues_that_no_code_fits(cli):
    found = cli.json("shop solve --clue rrrrr=1,0 --clue ppppp=1,0 --clue rrrrr=2,0", code=1)
    assert (found["remaining"], found["suspects"]) == (0, [1, 3])


def test_playing_in_the_terminal_with_own_symbols(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("nonsense\n000\nundo\nx y z=110\n111\n"))
    done = cli("shop solve --level beginner --names x,y,z --interactive")
    assert done.code == 0
    assert "Guess next: x y x" in done.out and "Solved in 2 guesses" in done.out
    assert "should be 3 digits" in done.err


def test_undo_in_the_terminal_says_when_there_is_nothing_to_undo(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("undo\n111\n"))
    done = cli("shop solve --level beginner --interactive")
    assert "no clue to undo" in done.err and done.out.count("Guess next") == 1


def test_optimal_is_the_default_advice(cli):
    found = cli.json("shop solve")
    assert (found["recommendation"], found["proven"]) == (
        ["red", "red", "purple", "purple", "yellow"],
        True,
    )
    assert (found["expected_guesses"], found["most_guesses"]) == (13496 / 3125, 6)


def test_mending_a_clue_in_the_terminal(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("rrr=100\nrpp=000\nfix 2 100\n111\n"))
    done = cli("shop solve --level beginner --interactive")
    assert "clue 2 is 100" in done.out and "Solved in 3 guesses" in done.out


@pytest.mark.slow
def test_proven_trees_are_kept_and_used(cli, store):
    assert cli.json("shop optimise")["seconds"] == 0
    for line, total in (
        ("--features 4 --colours 5", 2463),
        ("--level classic --max-guesses 5", 5626),
    ):
        first, again = (cli.json(f"shop optimise {line}") for _ in range(2))
        assert first["total_guesses"] == again["total_guesses"] == first["lower_bound"] == total
        assert first["seconds"] > again["seconds"] == 0
    assert (
        cli.json("shop evaluate --strategy optimal --features 4 --colours 5")["total_guesses"]
        == 2463
    )
    none = cli.json("shop optimise --level classic --max-guesses 4", code=1)
    assert (none["proven"], none["total_guesses"]) == (True, None)


def test_shop_evaluate(cli):
    found = cli.json("shop evaluate --strategy entropy --first 'red red red red red'")
    assert (found["total_guesses"], found["worst"], found["histogram"]["1"]) == (15452, 7, 1)


def test_openings_against_a_homeworld(cli, tmp_path):
    (tmp_path / "games.csv").write_text(TWO_GAMES)
    asked = "openings analyse --by colours", tmp_path / "games.csv", "--against", "B1 Y2 G3"
    found = cli.json(*asked)
    advice = found["advice"]
    assert (advice["games"], advice["thin"], advice["reply_thin"]) == (1, True, True)
    assert advice["reply_homeworld"] is None  # The only reply that was tried lost.
    out = cli(*asked).out
    assert says(out, "too few", "reply", "B1 Y2 G3") and "star and a" not in out
    (tmp_path / "games.csv").write_text(
        "first_homeworld,second_homeworld,winner,games\nB1 Y2 G3,B3 R2 G3,second,20\n"
    )
    found = cli.json(*asked)
    offered = found["advice"]["reply_homeworld"]
    assert offered == found["replies"][0]["homeworld"] and f"{offered} is a" in cli(*asked).out
    assert "Against LL, reply SL" in cli("openings analyse --against LL").out
    assert "not a homeworld" in cli.refused("openings analyse --against B1")


def test_openings_analyse(cli):
    found = cli.json("openings analyse")
    assert (found["games"], len(found["cells"]), found["advice"]["first"]) == (4928, 36, "MM")
    assert cli.json("openings analyse --prior 2,2")["cells"][3]["mean"] == approx(4.001 / 7)


def row_counts(info):
    return {artefact["name"]: artefact["rows"] for artefact in info["artefacts"]}


def test_info(cli, store):
    info = cli.json("info")
    assert (info["format_version"], row_counts(info)["snake_games"]) == (5, 7500)


@pytest.mark.slow
def test_a_whole_store_is_verified(cli, store):
    assert cli.json("verify")["ok"]


@pytest.mark.slow
def test_an_export_has_every_row(cli, store, tmp_path):
    rows = row_counts(cli.json("info"))
    for kind, read in (("csv", pd.read_csv), ("parquet", pd.read_parquet)):
        assert cli("export", tmp_path / "it's", "--format", kind).code == 0
        assert {n: len(read(tmp_path / "it's" / f"{n}.{kind}")) for n in rows} == rows


@pytest.mark.slow
def test_an_export_to_the_home_folder(cli, store, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert cli("export ~/out").code == 0 and (tmp_path / "out" / "artefacts.csv").exists()


def test_a_margin_stays_between_no_chance_and_certainty(cli):
    said = cli("snakes simulate --squares 3 --jumps 1>2 --die 1 --games 100").out
    assert "100% (96.3% to 100.0%), 0% (0.0% to 3.7%)" in said


def test_the_store_flag_goes_before_or_after_the_command(cli, built):
    assert cli.json("info --store", built.path) == cli.json("--store", built.path, "info")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("info", "no store yet"),
        ("snakes analyse --players 9", "from 1 to 8"),
        ("snakes analyse --players two", "not a valid integer"),
        ("snakes analyse --finish near", "overshoot, exact or bounce"),
        ("snakes simulate --games 0", "number of games"),
        ("shop solve --features 9 --colours 9", "limit is 32,768"),
        ("shop solve --features 3", "both --features and --colours"),
        ("shop evaluate --strategy luck", "entropy"),
        ("openings analyse --prior 1", "two numbers"),
        ("openings analyse --level 90", "below 1"),
        ("nonsense", "No such command"),
    ],
)
def test_bad_input_is_one_line(cli, line, cause):
    assert cause in cli.refused(line)


def test_inline_jumps_rules_and_positions(cli):
    found = cli.json("snakes analyse --jumps '1>3' --squares 3 --die 2 --players 1")
    assert (found["mean_rounds"], found["board"]["squares"]) == (1.5, 3)
    assert cli.json("snakes analyse --from 37,45")["seat_wins"][0] == approx(0.554807347)
    assert "95% interval" in cli("snakes analyse --players 3 --knock-off").out
    assert "--squares" in cli.refused("snakes analyse --jumps '2>15'")


@pytest.mark.slow
def test_a_designed_board_loads_again(cli, tmp_path):
    file = tmp_path / "ours.json"
    made = cli.json(
        "snakes design --squares 60 --snakes 5 --ladders 4 --mean-rounds 15 --output", file
    )
    assert made["mean_rounds"] == approx(15, rel=0.01) and len(made["jumps"]) == 9
    assert cli.json("snakes analyse", file)["mean_rounds"] == made["mean_rounds"]
    assert "there already" in cli.refused("snakes design --minutes 5 --output", file)
    assert not cli.json("snakes design --snakes 0 --ladders 0 --mean-rounds 3", code=1)["met"]


@pytest.mark.slow
def test_importing_games(cli, store, tmp_path):
    file, other = tmp_path / "club.csv", tmp_path / "other.csv"
    file.write_text(TWO_GAMES + "2025-04-01,player1,player2,B1 Y2 G3,B3 R2 G3,0,3\n")
    other.write_text(TWO_GAMES)
    name = "o'clock\"; DROP TABLE artefacts; --"
    found = cli.json("openings import", file, "--name", name)
    assert (found["imported"], found["skipped"]) == (3, 0)
    before = store.stamp
    assert cli.json("openings import", file, "--name", name)["imported"] == 0
    assert "choose another name" in cli.refused("openings import", other, "--name", name)
    other.write_text(TWO_GAMES + "2025-04-01,player1,player2,B1 Y2 G3,B3 R2,0,3\n")
    assert "Line 4" in cli.refused("openings import", other, "--name", "half")
    assert store.stamp == before
    for flags in ("", "--model skill --by colours --min-turns 0"):
        kept = cli.json(f"openings analyse {flags} --dataset", name)
        assert kept == cli.json(f"openings analyse {flags}", file)
    assert kept["games"] == 3 and len(kept["advice"]["homeworld"].split()) == 3
    assert says(cli("openings analyse", file).out, "Skipped 1", "fewer", "8 turns")


@pytest.mark.slow
def test_exported_games_read_back_with_their_players(cli, store, tmp_path):
    (tmp_path / "games.csv").write_text(TWO_GAMES)
    cli.json("openings import", tmp_path / "games.csv", "--name", "club")
    cli.json("export", tmp_path / "out")
    back = cli.json("openings import", tmp_path / "out" / "opening_games.csv", "--name", "club")
    assert (back["imported"], back["games"]) == (0, 2)
