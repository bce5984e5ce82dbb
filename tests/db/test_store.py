from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import duckdb
import pandas as pd
import pytest

from analytics import catalogue
from db import migrations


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


def test_a_migration_keeps_the_tables(store, tmp_path, monkeypatch):
    script, records = tmp_path / "next.sql", store.records()
    script.write_text("CREATE TABLE later (x INTEGER);")
    monkeypatch.setattr(migrations, "SCRIPTS", [*migrations.SCRIPTS, script])
    assert not catalogue.is_ready(store)
    assert catalogue.build(store) == []
    assert store.format_version() == len(migrations.SCRIPTS)
    assert store.query("FROM later").empty and store.records() == records


def test_a_failed_write_changes_nothing(store):
    before = store.path.read_bytes()
    with pytest.raises(KeyError), store.writing() as writer:
        writer.replace(replace(catalogue.ARTEFACTS[0], version=9), pd.DataFrame({"wrong": [1]}))
    assert store.path.read_bytes() == before


def test_threads_get_their_own_answers(built):
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda n: built.read("SELECT ?::INT", n).iloc[0, 0], range(64)))
    assert found == list(range(64))
