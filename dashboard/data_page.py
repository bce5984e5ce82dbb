"""/data: where each number came from, and downloads."""

from functools import partial

import streamlit as st

from analytics import InputError
from dashboard import links
from dashboard.budget import remembered
from dashboard.storage import store
from dashboard.ui import controls, html, page
from db import Record

MOST_CSV_ROWS = 300_000  # Larger tables come as Parquet alone; `export` writes any as CSV.
TABLE = links.Param("table", "snake_lengths", str)


def show() -> None:
    links.follow(TABLE)
    records = store().records()
    if TABLE.get() not in records:
        links.discard(InputError("This store has no such table."), TABLE)
    page.question("Where did each number come from?")
    page.answer(
        f"From one DuckDB file of **{len(records)} tables** and "
        f"**{sum(record.rows for record in records.values()):,} rows**, each with its source.",
        "What you make with a slider is worked out on the spot by the same code.",
    )
    labels = {name: record.about for name, record in records.items()}
    controls.menu("Look at a table", labels, **controls.linked(TABLE))
    _one_table(records[TABLE.get()])
    page.section("All the tables")
    rows = ((r.about, f"{r.rows:,}", r.source) for r in records.values())
    page.show(html.table(("Holds", "Rows", "Source"), rows))


def _one_table(record: Record) -> None:
    seed = "" if record.seed is None else f", seed {record.seed}"
    page.say(
        f"**{record.name}** has {record.rows:,} rows. {record.source} (version {record.version}"
        f"{seed}). Its content hash begins {record.content_hash[:12]}."
    )
    columns = store().columns(record.name).fillna("")
    is_large = record.rows > MOST_CSV_ROWS or columns["type"].str.endswith("[]").any()
    with st.container(horizontal=True):
        for file_format, label in (("csv", "CSV"), ("parquet", "Parquet"))[int(is_large) :]:
            file = partial(_file, record.name, file_format, record.content_hash)
            page.download(f"Download {label}", file, f"{record.name}.{file_format}")
    first = store().preview(record.name, 1).fillna("").to_numpy().ravel().tolist()
    rows = zip(columns["name"], columns["about"], first or [""] * len(columns), strict=True)
    page.show(html.table(("Column", "Meaning", "First row"), rows))


@remembered(4)
def _file(name: str, file_format: str, content_hash: str) -> bytes:
    return store().download(name, file_format)
