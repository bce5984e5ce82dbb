"""Long commands show progress on standard error, and quick ones show none."""

import json
import threading

import pytest

from analytics.progress import reported_to, task
from dashboard import terminal
from tests.support.commands import Commands
from tests.support.tables import TWO_GAMES

READING = "Reading the games"
LONG = {
    "shop solve --features 3 --colours 4": "Searching",
    "shop evaluate --features 3 --colours 4": "Evaluating",
    "shop optimise --features 3 --colours 4 --fresh": "Searching",
    "snakes analyse": "Analysing",
    "snakes simulate --games 10": "Preparing to play",
    "snakes design --squares 30 --mean-rounds 8": "Designing",
}


class Slow:
    """Stands for the end of work that outlasts so many pauses."""

    def __init__(self, pauses):
        self.left, self.pauses = pauses, []

    def wait(self, seconds):
        self.pauses.append(seconds)
        return len(self.pauses) > self.left


@pytest.mark.parametrize("line", LONG)
def test_a_long_command_shows_progress_beside_clean_json(line, capsys, monkeypatch):
    show = terminal._show_lines

    def show_at_the_end(status, is_over):
        is_over.wait()
        status.report(0, 0, "")
        show(status, Slow(1))

    monkeypatch.setattr(terminal, "_show_lines", show_at_the_end)
    done = Commands(capsys)(line, "--json")
    assert json.loads(done.out)
    assert done.err.startswith(f"{LONG[line]}: ")


def test_quick_work_is_silent_and_leaves_no_thread(capsys, monkeypatch):
    monkeypatch.setattr(terminal, "BEFORE_A_LINE", 3600)
    before = set(threading.enumerate())
    with terminal.working("Working"), task("Counting", 4) as advance:
        advance(1)
    assert capsys.readouterr() == ("", "")
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("show", [terminal._show_lines, terminal._show_a_bar])
def test_the_task_and_its_share_are_shown_after_a_moment(show, capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    status, slow = terminal._Status("Working"), Slow(2)
    with reported_to(status.report), task("Counting", 4) as advance:
        advance(1)
        show(status, slow)
    out, err = capsys.readouterr()
    assert not out and "Counting" in err and "25%" in err
    assert slow.pauses[0] >= 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "stage"),
    [
        ("analyse", "Analysing"),
        ("players", "Ranking the players"),
        ("import --name club", "Storing the games"),
        ("import --name club --replace", "Storing the games"),
        ("import --name club --add", "Storing the games"),
    ],
)
def test_the_openings_commands_show_each_stage(line, stage, tmp_path, store, capsys, monkeypatch):
    show = terminal._show_lines

    def show_at_the_end(status, is_over):
        is_over.wait()
        show(status, Slow(1))

    monkeypatch.setattr(terminal, "_show_lines", show_at_the_end)
    (file := tmp_path / "games.csv").write_text(TWO_GAMES)
    done = Commands(capsys)(f"openings {line}", file, "--json")
    assert json.loads(done.out)
    assert [each.partition(":")[0] for each in done.err.split("\n")[:2]] == [READING, stage]
