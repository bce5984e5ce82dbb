"""The manual's examples run, and it covers the commands, the tables and the Python names."""

import importlib
import inspect
import re
import shlex
import subprocess
import sys

import click
import pytest

from analytics import InputError, catalogue
from analytics.openings import stored as openings
from analytics.shop import stored as shop
from dashboard.cli import root
from tests.support.processes import ROOT
from tests.support.tables import TWO_GAMES

PAGES = {
    page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
MODULES = ("analytics", "analytics.snakes", "analytics.shop", "analytics.openings")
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
    manual = PAGES["commands.md"] + PAGES["snakes.md"]
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
    assert f"`{name}" in manual and [flag for flag in flags if flag not in manual] == []


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_every_commands_help_has_an_example_of_its_own(name, command, cli):
    shown = " ".join(cli(f"{name} --help").out.split())
    assert f"Example: tabletop-odds {name}" in shown
    flags = {flag for option in command.params for flag in option.opts + option.secondary_opts}
    assert set(re.findall(r"--[\w-]+", command.epilog)) <= flags


def reference(module):
    """The module's part of the Python reference: each heading, with the text under it."""
    part = PAGES["python.md"].split(f"\n## `{module}`\n")[1].split("\n## ")[0]
    return dict(entry.split("\n", 1) for entry in part.split("\n### ")[1:])


@pytest.mark.parametrize("name", MODULES)
def test_every_public_name_is_documented_with_its_arguments(name):
    module = importlib.import_module(name)
    entries = (re.fullmatch(r"`(\w+)(\(.*\))?`", heading) for heading in reference(name))
    documented = dict(entry.groups() for entry in entries if entry)
    assert sorted(documented) == sorted(module.__all__)
    for public, arguments in documented.items():
        value = getattr(module, public)
        if callable(value) and value is not InputError:
            written = eval(f"lambda {arguments[1:-1]}: None", vars(module).copy())
            assert parameters(written) == parameters(value)


def parameters(function):
    """Their names, kinds and defaults. A dataclass makes some of its defaults afresh."""
    fields = getattr(function, "__dataclass_fields__", {}).values()
    made = {each.name: each.default_factory() for each in fields if callable(each.default_factory)}
    given = inspect.signature(function).parameters.values()
    return [(each.name, each.kind, made.get(each.name, each.default)) for each in given]


def test_results_have_their_documented_fields(tmp_path):
    snakes, codes, homeworlds = map(importlib.import_module, MODULES[1:])
    (file := tmp_path / "games.csv").write_text(TWO_GAMES)
    race, puzzle = snakes.Game(), codes.Game(2, 3)
    results = {
        "`Outlook`": snakes.analyse(race),
        "`Length`": snakes.analyse(race).length,
        "`Simulation`": snakes.simulate(race, 10),
        "`Design`": snakes.design(race, 2, 2, mean_rounds=15),
        "`Advice` on a guess": codes.solve(puzzle),
        "`Evaluation`": codes.evaluate(puzzle),
        "`Optimum`": codes.optimise(puzzle),
        "`Dataset`": homeworlds.read_games(file),
        "`Analysis`": homeworlds.analyse(),
        "`Advice` on an opening": homeworlds.analyse().advice,
    }
    tables = dict(re.findall(r"### Result: (.*)\n([^#]*(?:#\w[^#]*)*)", PAGES["python.md"]))
    assert tables.keys() == results.keys()
    for heading, table in tables.items():
        first_cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
        fields = re.findall(r"`(\w+)[^`]*`", first_cells)
        assert fields and [each for each in fields if not hasattr(results[heading], each)] == []


def test_every_table_and_column_is_documented():
    kept = (shop.PROVEN_TABLE, openings.DATASET_TABLE, openings.GAME_TABLE)
    for table in (*(artefact.table for artefact in catalogue.ARTEFACTS), *kept):
        row = re.search(rf"^\| `{table.name}` .*\| (.*) \|$", PAGES["store.md"], re.MULTILINE)
        assert re.findall(r"`(\w+)`", row[1]) == list(table.columns)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        file = folder / (target or name)
        assert file.exists()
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
