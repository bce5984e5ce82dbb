"""The Python reference has every public name with its arguments, and every field of a result."""

import importlib
import inspect
import re

import pytest

from analytics import InputError
from tests.support.processes import ROOT
from tests.support.tables import TWO_GAMES

PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")
MODULES = ("analytics", "analytics.snakes", "analytics.shop", "analytics.openings", "dashboard")


def reference(module):
    """The module's part of the Python reference: each heading, with the text under it."""
    part = PAGE.split(f"\n## `{module}`\n")[1].split("\n## ")[0]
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


@pytest.mark.slow
def test_results_have_their_documented_fields(tmp_path):
    snakes, codes, homeworlds = map(importlib.import_module, MODULES[1:4])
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
    tables = dict(re.findall(r"### Result: (.*)\n([^#]*)", PAGE))
    assert tables.keys() == results.keys()
    for heading, table in tables.items():
        first_cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
        fields = re.findall(r"`(\w+)[^`]*`", first_cells)
        assert fields and [each for each in fields if not hasattr(results[heading], each)] == []
