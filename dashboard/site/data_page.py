"""/data: where each number came from, and downloads."""

from contextlib import nullcontext
from functools import partial

import streamlit as st

from analytics.openings.stored import ARTEFACTS, built_in
from dashboard.server.budget import remembered, turn
from dashboard.server.storage import store
from dashboard.site.questions import Data
from dashboard.state import controls
from dashboard.state.links import setting
from dashboard.ui import html, page, words
from db import Record

MOST_CSV_ROWS = 300_000  # Larger tables come as Parquet alone; `export` writes any as CSV.
MANY_ROWS = 100_000  # Writing more waits for a turn.


def show(state: Data) -> None:
    records = store().records()
    labels = {name: words.capital(record.about) for name, record in records.items()}
    controls.menu("Look at a table", labels, state.table, setting("table"))
    _one_table(records[state.table])
    rows = ((r.about, f"{r.rows:,}", r.source) for r in records.values())
    table = html.table(("Holds", "Rows", "Source"), rows)
    page.show(html.stack(html.section("All the tables"), table))


def _one_table(record: Record) -> None:
    seed = "" if record.seed is None else f", seed {record.seed}"
    page.say(
        f"**{record.name}** has {record.rows:,} rows. {record.source} (version {record.version}"
        f"{seed}). Its content hash begins {record.content_hash[:12]}."
    )
    if record.name in (table.name for table in ARTEFACTS):
        page.say(_why_fractions())
    columns = store().columns(record.name).fillna("")
    is_large = record.rows > MOST_CSV_ROWS or _has_lists(record.name)
    with st.container(horizontal=True):
        for file_format, label in (("csv", "CSV"), ("parquet", "Parquet"))[int(is_large) :]:
            file = partial(_file, record.name, file_format, record.content_hash)
            page.download(f"Download {label}", file, f"{record.name}.{file_format}")
    first = store().preview(record.name, 1).fillna("").to_numpy().ravel().tolist()
    rows = zip(columns["name"], columns["about"], first or [""] * len(columns), strict=True)
    page.show(html.table(("Column", "Meaning", "First row"), rows))


def _why_fractions() -> str:
    example = built_in(store()).rows.iloc[0]
    games, wins = example["games"], example["wins"]
    return (
        "**Why wins are not whole.** The source gives each pair’s games and a rounded win rate, so "
        f"wins are that rate times the games: {wins / games:.3f} × {games:,} = {wins:g}."
    )


@remembered(4)
def _file(name: str, file_format: str, content_hash: str) -> bytes:
    is_heavy = store().records()[name].rows > MANY_ROWS or _has_lists(name)
    with turn() if is_heavy else nullcontext():
        return store().download(name, file_format)


def _has_lists(name: str) -> bool:
    return bool(store().columns(name)["type"].str.endswith("[]").any())
