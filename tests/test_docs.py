"""The manual's examples run, and it covers the commands and the tables."""

import re
import shlex
import subprocess
import sys

import click
import pytest

from analytics import catalogue
from analytics.openings import stored as openings
from analytics.shop import stored as shop
from dashboard.cli import root
from tests.support.processes import ROOT
from tests.support.tables import TWO_GAMES

FILES = {file.name: file for file in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
PAGES = {name: file.read_text("utf-8") for name, file in FILES.items()}
EXAMPLES = [
    pytest.param(language, code, id=f"{name}-{language}")
    for name, page in sorted(PAGES.items())
    for language, code in re.findall(r"```(sh|python|sql)\n(.*?)```", page, re.DOTALL)
]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_examples_run(language, code, store, cli, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.csv").write_text(TWO_GAMES)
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
    manual = PAGES["commands.md"]
    names = [each for option in command.params for each in option.opts + option.secondary_opts]
    flags = {each for each in names if each.startswith("--")}
    assert f"`{name}" in manual and flags - set(re.findall(r"--[\w-]+", manual)) == set()


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_every_commands_help_has_an_example_of_its_own(name, command, cli):
    shown = " ".join(cli(f"{name} --help").out.split())
    assert f"Example: tabletop-odds {name}" in shown
    flags = {flag for option in command.params for flag in option.opts + option.secondary_opts}
    assert set(re.findall(r"--[\w-]+", command.epilog)) <= flags


def test_every_table_and_column_is_documented():
    kept = (shop.PROVEN_TABLE, openings.DATASET_TABLE, openings.GAME_TABLE)
    for table in (*(artefact.table for artefact in catalogue.ARTEFACTS), *kept):
        row = re.search(rf"^\| `{table.name}` .*\| (.*) \|$", PAGES["store.md"], re.MULTILINE)
        assert re.findall(r"`(\w+)`", row[1]) == list(table.columns)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = FILES[name].parent
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        file = folder / (target or name)
        assert file.exists(), target
        assert not anchor or anchor in anchors(PAGES[file.name]), f"{file.name}#{anchor}"


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", page, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "dashboard.cli", "--help"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "snakes" in done.stdout
    assert not re.search(
        r"\| +(numba|numpy|pandas|streamlit|duckdb|rich)$", done.stderr, re.MULTILINE
    )
