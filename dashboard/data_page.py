"""/data: where each number came from, and downloads."""

import re
from functools import partial

import streamlit as st

from analytics import InputError
from dashboard import links
from dashboard.storage import store
from dashboard.ui import controls, html, page
from db import Record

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
    with st.container(horizontal=True):
        for file_format, label in (("csv", "CSV"), ("parquet", "Parquet")):
            name = re.sub(r"\W", "_", record.name) + f".{file_format}"
            page.download(
                f"Download {label}", partial(store().download, record.name, file_format), name
            )
    first = store().preview(record.name, 1).fillna("").to_numpy().ravel().tolist()
    columns = store().columns(record.name).fillna("")
    rows = zip(columns["name"], columns["about"], first or [""] * len(columns), strict=True)
    page.show(html.table(("Column", "Meaning", "First row"), rows))
