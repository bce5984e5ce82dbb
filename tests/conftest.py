import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from analytics import catalogue
from db import Store
from tests.support.processes import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.path.is_relative_to(ROOT / "tests" / "browser"):
        item.add_marker("browser")


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_store(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETOP_ODDS_STORE", str(tmp_path_factory.mktemp("none") / "none.duckdb"))
        patch.delenv("TABLETOP_ODDS_DATASETS", raising=False)
        patch.delenv("TABLETOP_ODDS_DEBUG", raising=False)
        yield


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A full store, built once. Tests that change it take `store` instead."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder  # Workers share it.
    store = Store(folder / "built" / "odds.duckdb")
    with FileLock(folder / "building.lock"):
        if not store.stamp:
            catalogue.build(store)
    return store


@pytest.fixture
def store(built, tmp_path, monkeypatch):
    """A copy of the full store, which commands and pages find by themselves."""
    path = tmp_path / "odds.duckdb"
    shutil.copy(built.path, path)
    monkeypatch.setenv("TABLETOP_ODDS_STORE", str(path))
    return Store(path)


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return folder


@pytest.fixture
def cli(capsys):
    from tests.support.commands import Commands

    return Commands(capsys)
