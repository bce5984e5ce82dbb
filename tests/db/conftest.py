import shutil
from unittest.mock import patch

import pytest

from analytics import catalogue
from analytics.openings import stored
from db import Store
from tests.support.tables import TWO_GAMES


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games.csv").write_text(TWO_GAMES)
    return tmp_path / "games.csv"


@pytest.fixture(scope="session")
def small_built(tmp_path_factory):
    """A store of the Homeworlds tables alone. Each write reads a store through, so it is quick."""
    store = Store(tmp_path_factory.mktemp("small") / "odds.duckdb")
    with patch.object(catalogue, "ARTEFACTS", stored.ARTEFACTS):
        catalogue.build(store)
    return store


@pytest.fixture
def small_store(small_built, tmp_path, monkeypatch):
    """A copy of that, which commands and pages in this process find, and take for complete."""
    monkeypatch.setattr(catalogue, "ARTEFACTS", stored.ARTEFACTS)
    monkeypatch.setenv("TABLETOP_ODDS_STORE", str(tmp_path / "odds.duckdb"))
    return Store(shutil.copy(small_built.path, tmp_path / "odds.duckdb"))
