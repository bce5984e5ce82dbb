from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import duckdb
import pandas as pd
import pytest

from analytics import catalogue
from analytics.openings import stored


def change(store, sql):
    with duckdb.connect(store.path) as connection:
        connection.execute(sql)


def test_a_second_build_does_nothing(store):
    before = store.stamp
    assert catalogue.build(store) == []
    assert store.stamp == before


def test_a_dropped_table_is_rebuilt(store):
    change(store, "DROP TABLE snake_jumps")
    assert catalogue.build(store) == ["snake_jumps"]


def test_every_table_and_column_is_documented(built):
    for kind in ("tables", "columns"):
        rows = built.query(f"SELECT comment FROM duckdb_{kind}() WHERE database_name = 'store'")
        assert len(rows) and rows["comment"].notna().all()


def test_rewording_recomputes_nothing(store, monkeypatch):
    def never():
        raise AssertionError("It was recomputed.")

    def reworded(artefact):
        columns = {name: (kind, "New words") for name, kind in artefact.table.types.items()}
        table = replace(artefact.table, about="New words", columns=columns)
        needs = tuple(map(reworded, artefact.needs))
        return replace(artefact, table=table, source="New words", needs=needs, make=never)

    hashes = {name: record.content_hash for name, record in store.records().items()}
    monkeypatch.setattr(catalogue, "ARTEFACTS", list(map(reworded, catalogue.ARTEFACTS)))
    assert catalogue.build(store) == []
    for name, record in store.records().items():
        assert {record.about, record.source, *store.columns(name)["about"]} == {"New words"}
        assert record.content_hash == hashes[name]


def test_a_column_of_another_type_is_another_recipe():
    counts = stored.COUNT_TABLE
    table = replace(counts.table, columns={**counts.table.columns, "games": ("INTEGER", "")})
    assert replace(counts, table=table).recipe != counts.recipe


def test_rows_are_inserted_by_column_name(small_store, games, cli, monkeypatch):
    store = small_store
    cli.json("openings import", games, "--name", "usual")
    backwards = dict(reversed(stored.GAME_TABLE.columns.items()))
    monkeypatch.setattr(stored.tables, "GAME_TABLE", replace(stored.GAME_TABLE, columns=backwards))
    cli.json("openings import", games, "--name", "backwards")
    assert stored.dataset(store, "backwards").rows.equals(stored.dataset(store, "usual").rows)


def test_records_are_written_and_read_by_column_name(store):
    before = store.records()
    backwards = ", ".join(reversed(store.columns("artefacts")["name"].tolist()))
    change(store, f"CREATE OR REPLACE TABLE artefacts AS SELECT {backwards} FROM artefacts")
    change(store, "DROP TABLE snake_jumps")
    assert catalogue.build(store) == ["snake_jumps"]
    assert store.records() == before


def test_a_failed_write_changes_nothing(small_store):
    store = small_store
    before = store.path.read_bytes()
    with pytest.raises(KeyError), store.writing() as writer:
        writer.replace(replace(catalogue.ARTEFACTS[0], version=9), pd.DataFrame({"wrong": [1]}))
    assert store.path.read_bytes() == before


def test_threads_get_their_own_answers(built):
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda n: built.read("SELECT ?::INT", n).iloc[0, 0], range(64)))
    assert found == list(range(64))
