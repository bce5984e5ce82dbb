"""Importing and fitting many games, as whole commands.

The leagues are simulated, with one player for every 50 games.
"""

import tempfile
from pathlib import Path

from analytics.openings.league import simulate_league
from analytics.openings.reading import write_games
from tests.benchmarks.measure import report, watched
from tests.support.processes import COMMAND


def run(_options):
    smaller = {}
    with tempfile.TemporaryDirectory() as folder:
        for games in (100_000, 1_000_000):
            file, store = Path(folder, "games.csv"), Path(folder, f"{games}.duckdb")
            file.write_text(write_games(simulate_league(games, games // 50).dataset))
            for what, words in (
                ("Import", ["import", file, "--name", "league"]),
                ("Skill fit", ["analyse", "--dataset", "league", "--model", "skill"]),
            ):
                took, peak = watched([*COMMAND, "openings", *words, "--store", store])
                growth = took / smaller[what] if what in smaller else None
                smaller.setdefault(what, took)
                figures = f"{took:.1f} s, {peak:,.0f} MB"
                report(f"{what}, {games:,} games", figures, growth, at_most=growth and 12)
