import pytest

from analytics.openings.reading import TEMPLATE


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games.csv").write_text(TEMPLATE)
    return tmp_path / "games.csv"
