"""Commands for the store: build, info, verify and export."""

import os
from pathlib import Path

import click

from analytics.errors import InputError
from analytics.phrases import listed, quoted
from dashboard import terminal
from dashboard.ui.words import capital, counted


def prepare_for_pages() -> None:
    """Give the pages the chosen store, and build what it lacks, as a first visit would."""
    from dashboard.server import storage

    os.environ["TABLETOP_ODDS_STORE"] = str(terminal.chosen_store().path)
    if not storage.is_ready():
        with terminal.progress() as report:
            storage.build(report)


@click.command(epilog="Example: tabletop-odds build --datasets games")
@click.option("--fresh", is_flag=True, help="Remake every derived table. Imports are kept.")
@click.option(
    "--datasets",
    metavar="DIR",
    help="Keep each file in DIR as a Homeworlds dataset; else TABLETOP_ODDS_DATASETS.",
)
@terminal.dates
@terminal.encoding
@terminal.common
def build(fresh: bool, datasets: str | None) -> None:
    """Make the store, or refresh what is missing or stale."""
    from analytics import catalogue

    store = terminal.chosen_store()
    with terminal.progress() as report:
        built = catalogue.build(store, report, fresh=fresh)
    imported = _take_in(datasets)
    steps = [f"built {counted(len(built), 'table')}"] if built else []
    if imported:
        steps.append(f"imported {listed(map(quoted, imported))}")
    done = ", and ".join(steps) or "nothing to do"
    terminal.answer(
        {"built": built, "store": str(store.path), "datasets": imported},
        f"{capital(done)}: {store.path} is up to date.",
    )


def _take_in(path: str | None) -> list[str]:
    """The names imported from the folder of datasets. A bad file is an error, after the rest."""
    from analytics.openings.stored import folder

    if not (datasets := folder.find(path)):
        return []
    report = folder.take_in(terminal.chosen_store(), datasets, terminal.stated_habits())
    for notice in report.notices:
        terminal.notice(notice)
    if report.problems:
        raise InputError(" ".join([*report.problems, "All else in the store is up to date."]))
    return report.written


@click.command(epilog="Example: tabletop-odds info --json")
@terminal.common
def info() -> None:
    """List the store's tables."""
    store = terminal.chosen_store()
    records = store.records().values()
    version = store.format_version()
    keys = ("name", "rows", "content_hash", "derived", "source", "seed", "version")
    terminal.answer(
        {
            "format_version": version,
            "store": str(store.path),
            "artefacts": [{key: getattr(record, key) for key in keys} for record in records],
        },
        f"{store.path}: format {version}, {store.path.stat().st_size / 1e6:.1f} MB.",
        terminal.table(
            ("Table", "Rows", "Hash", "Holds"),
            ((r.name, f"{r.rows:,}", r.content_hash[:10], r.about) for r in records),
        ),
    )


@click.command(epilog="Example: tabletop-odds verify --store odds.duckdb")
@terminal.common
def verify() -> None:
    """Recompute the derived tables and compare them with the store's."""
    from analytics import catalogue

    with terminal.progress() as report:
        problems = catalogue.verify(terminal.chosen_store(), report)
    terminal.answer(
        {"ok": not problems, "problems": problems},
        *(f"{name}: {problem}" for name, problem in problems.items()),
        "`tabletop-odds build --fresh` remakes the derived tables."
        if problems
        else "Every table is as it should be.",
    )
    if problems:
        terminal.say_no()


@click.command(epilog="Example: tabletop-odds export tables --format parquet")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "parquet"]),
    default="csv",
    help="The kind of file to write.",
)
@terminal.common
def export(folder: Path, file_format: str) -> None:
    """Write every table into DIR."""
    store = terminal.chosen_store()
    folder = folder.expanduser()  # As DuckDB would.
    store.check_sound()  # Or a damaged store would leave half an export.
    files = store.export(folder, file_format)
    terminal.answer(
        {"files": [str(file) for file in files]},
        f"Wrote {counted(len(files), 'file')} to {folder}.",
    )


COMMANDS = (build, info, verify, export)
