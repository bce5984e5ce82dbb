"""The store's export and the pages' downloads escape formulas by one rule."""

import csv

import pytest

from analytics.openings import read_games, reading, stored
from analytics.openings.dataset import Dataset
from db import formulas
from tests.support.tables import TWO_GAMES

RUN = ["=1+1", "+44", "-x", "@home", " =1", "\n@a", "\tplain", "\rplain"]
NOT_RUN = ["plain", "a=b", "'tis", "O'Neill", " x", "1-2"]


@pytest.mark.parametrize("text", RUN + NOT_RUN)
def test_only_what_would_run_is_escaped_and_it_comes_back(text):
    assert formulas.escaped(text) == (f"'{text}" if text in RUN else text)
    assert formulas.unescaped(formulas.escaped(text)) == text


def test_the_export_escapes_as_a_download_does(store, tmp_path):
    rows = reading.parse(TWO_GAMES.encode(), "").rows
    texts = RUN + NOT_RUN
    stored.keep(store, "club", Dataset(rows.iloc[[0] * len(texts)].assign(game_id=texts)))
    with store.export(tmp_path, "csv", "opening_games")[0].open(newline="") as file:
        exported = [row["game_id"] for row in csv.DictReader(file)]
    assert sorted(exported) == sorted(map(formulas.escaped, texts))


def test_exported_names_and_ids_read_back(store, tmp_path):
    rows = reading.parse(TWO_GAMES.replace("player1", "=1+1").encode(), "").rows
    stored.keep(store, "club", Dataset(rows.assign(game_id=["-7", "@8"])))
    again = read_games(store.export(tmp_path, "csv", "opening_games")[0])
    assert again.players == ["=1+1", "player2"]
    assert again.rows["game_id"].tolist() == ["-7", "@8"]
