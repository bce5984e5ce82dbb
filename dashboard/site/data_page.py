"""/data: where each number came from, and downloads."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from analytics.openings.stored import ARTEFACTS as OPENING_TABLES
from analytics.openings.stored import built_in
from dashboard.server import pool, storage
from dashboard.server.cache import cached
from dashboard.server.storage import store
from dashboard.site.questions import Data
from dashboard.state import controls
from dashboard.state.links import setting
from dashboard.ui import html, page, words
from db import Record

MOST_CSV_ROWS = 300_000  # Larger tables come as Parquet alone; `export` writes any as CSV.
MOST_LIGHT_ROWS = 100_000


def show(state: Data) -> None:
    records = store().records()
    labels = {name: _title(name) for name in records}
    controls.menu("Look at a table", labels, state.table, setting("table"))
    record = records[state.table]
    _describe(record)
    _offer_downloads(record)
    page.show(_columns(record.name))
    rows = ((_summary(each), f"{each.rows:,}") for each in records.values())
    page.show(html.stack(html.section("All the tables"), html.table(("Table", "Rows"), rows)))


def _title(name: str) -> str:
    """Short enough for a phone's menu, which a table's description is not."""
    return words.capital(name.replace("_", " "))


def _source(record: Record) -> str:
    return f"Source: {words.without_backticks(record.source)}"


def _summary(record: Record) -> Markup:
    about = words.without_backticks(record.about)
    title = html.paragraph(f"**{_title(record.name)}.** {about}.")
    return title + html.note(f"{_source(record)}.")


def _describe(record: Record) -> None:
    about = words.without_backticks(record.about)
    seed = "" if record.seed is None else f", with seed {record.seed}"
    page.show(
        html.paragraph(f"**{about}.** {_source(record)}{seed}."),
        html.note(
            f"The table {record.name} has {words.counted(record.rows, 'row')}. This is version "
            f"{record.version} of it, and its checksum begins {record.content_hash[:12]}."
        ),
    )
    if record.name in (table.name for table in OPENING_TABLES):
        page.say(_why_fractions())


def _offer_downloads(record: Record) -> None:
    is_large = record.rows > MOST_CSV_ROWS or _has_lists(record.name)
    formats = {"parquet": "Parquet"} if is_large else {"csv": "CSV", "parquet": "Parquet"}
    with st.container(horizontal=True):
        for file_format, label in formats.items():
            file = partial(_file, record.name, file_format, record.content_hash)
            page.download(f"Download {label}", file, f"{record.name}.{file_format}")


def _columns(name: str) -> Markup:
    columns = store().columns(name).fillna("")
    meanings = map(words.without_backticks, columns["about"])
    first_row = store().preview(name, 1).fillna("").to_numpy().ravel().tolist()
    rows = zip(columns["name"], meanings, first_row or [""] * len(columns), strict=True)
    table = html.table(("Column", "Meaning", "First row"), rows)
    return html.tag("div", table, class_="table-columns")


def _why_fractions() -> str:
    example = built_in(store()).rows.iloc[0]
    games, wins = example["games"], example["wins"]
    return (
        "**Why wins are not whole.** The source gives each pair’s games and a rounded win rate, so "
        f"wins are that rate times the games: {wins / games:.3f} × {games:,} = {wins:g}."
    )


@cached
def _file(name: str, file_format: str, content_hash: str) -> bytes:
    is_heavy = store().records()[name].rows > MOST_LIGHT_ROWS or _has_lists(name)
    return pool.run_if(is_heavy, storage.download, store(), name, file_format)


def _has_lists(name: str) -> bool:
    return bool(store().columns(name)["type"].str.endswith("[]").any())
