"""The manual's examples run, and it covers the commands and the tables."""

import re
import shlex
import subprocess
import sys

import click
import pytest

from analytics import catalogue
from analytics.openings import stored as openings
from analytics.openings.reading import TEMPLATE
from analytics.shop import stored as shop
from dashboard.cli import root
from tests.support.processes import ROOT

PAGES = {
    page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
EXAMPLES = [
    pytest.param(language, code, id=f"{name}-{language}")
    for name, page in sorted(PAGES.items())
    for language, code in re.findall(r"```(sh|python|sql)\n(.*?)```", page, re.DOTALL)
]


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_examples_run(language, code, store, cli, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.csv").write_text(TEMPLATE)
    if language == "sql":
        assert len(store.read(code))
    elif language == "python":
        exec(code, {})
        assert capsys.readouterr().out
    else:
        for line in code.splitlines():
            program, *arguments = shlex.split(line)
            assert (program, cli("", *arguments).code) == ("tabletop-odds", 0)


def commands(group=root, words=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_every_command_and_option_is_documented(name, command):
    manual = PAGES["commands.md"] + PAGES["snakes.md"]
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
    assert f"`{name}" in manual and [flag for flag in flags if flag not in manual] == []


def test_every_table_and_column_is_documented():
    kept = (shop.PROVEN_TABLE, openings.DATASET_TABLE, openings.GAME_TABLE)
    for table in (*(artefact.table for artefact in catalogue.ARTEFACTS), *kept):
        row = re.search(rf"^\| `{table.name}` .*\| (.*) \|$", PAGES["store.md"], re.MULTILINE)
        assert re.findall(r"`(\w+)`", row[1]) == list(table.columns)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    targets = re.findall(r"\]\((?!https:)([^)#]+)", PAGES[name])
    assert [target for target in targets if not (folder / target).exists()] == []


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "dashboard.cli", "--help"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "snakes" in done.stdout
    assert not re.search(
        r"\| +(numba|numpy|pandas|streamlit|duckdb|rich)$", done.stderr, re.MULTILINE
    )
