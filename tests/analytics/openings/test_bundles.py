"""Folders and zips."""

import pytest

from analytics import InputError
from analytics.openings import read_games
from analytics.openings.reading import parse
from tests.analytics.openings.test_reading import ODD, zipped
from tests.analytics.test_files import KINDS, workbook
from tests.support.logs import log
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase, says


@pytest.fixture(params=["folder", "zip"])
def bundled(request, tmp_path):
    def read(files):
        if request.param == "zip":
            return parse(zipped(files), "all.zip")
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        return read_games(tmp_path)

    return read


@pytest.mark.parametrize("name", ["README", "club/Read me.txt", "readme.md", "LICENSE-MIT"])
def test_a_readme_is_not_a_skipped_game(bundled, name):
    games = bundled({"1.raw": ODD, "2.txt": log(), name: "Our games", "Thumbs.db": "\0"})
    assert (games.games, games.skipped) == (2, ())
    [note] = games.notes
    assert says(note, f"“{name}”", "left out")


def test_an_example_in_a_readme_is_not_a_game(bundled):
    assert bundled({"1.raw": ODD, "README.md": f"Logs look so:\n{log()}"}).games == 1


@pytest.mark.parametrize("damaged", [ODD[:30], ODD[-60:], "", b"\0\1\2"])
def test_a_damaged_transcript_is_skipped(bundled, damaged):
    games = bundled({"1.raw": ODD, "2.raw": damaged, "README": "Our games"})
    assert (games.games, [each.place for each in games.skipped]) == (1, ["2.raw"])


@pytest.mark.parametrize("others", [{}, {"2.raw": "?"}])
@pytest.mark.parametrize("table", [{"a.csv": TWO_GAMES}, {"a.xlsx": workbook(KINDS["games"][0])}])
def test_one_table_is_read(bundled, table, others):
    games = bundled(table | others | {"README.md": "first,second,result\nSM,LL,1"})
    assert (games.games, [each.place for each in games.skipped]) == (2, list(others))


def test_several_tables_are_refused(bundled):
    with pytest.raises(InputError, match=phrase("2 tables", "“a.csv”", "“b.csv”")):
        bundled({"a.csv": TWO_GAMES, "b.csv": TWO_GAMES})


def test_a_table_among_logs_is_skipped_as_a_table(bundled):
    games = bundled({"a.csv": TWO_GAMES, "b.txt": log()})
    assert games.games == 1 and says(games.skipped[0].reason, "table", "by itself")


@pytest.mark.parametrize("count", [0, 1, 3])
def test_another_sites_logs_are_refused_with_our_formats(bundled, count):
    files = {f"{n}.hwl": "Players: player1,player2\nh,b1A,y2A,g3A,1" for n in range(count)}
    with pytest.raises(InputError, match=r"tables of games.* logs.* transcripts"):
        bundled(files)


def test_a_transcript_saved_again_with_more_chat_counts_once(bundled):
    games = bundled({"1.raw": ODD, "1 again.raw": ODD + "\tplayer1: thanks\n"})
    assert (games.rows["game_id"].tolist(), len(games.skipped)) == (["sdg:1"], 1)
