"""Charts are written as Vega-Lite, which nothing checks on a page, so it is done here."""

import json

import altair as alt
import pytest

from analytics import snakes
from dashboard.openings.figures import prior
from dashboard.shop.figures import strategies
from dashboard.snakes.figures import lengths
from dashboard.snakes.state.length import VIEWS
from tests.support.states import opened


@pytest.mark.usefixtures("store")
@pytest.mark.parametrize(
    ("figure", "link"),
    [
        (lengths.by_players, "snakes"),
        (lengths.before_and_after, "snakes-board"),
        (strategies.guesses_needed, "shop-strategies"),
        (prior.pull, "openings"),
        (prior.growing, "openings"),
    ],
)
def test_charts_are_valid_vega_lite_and_read_their_tables(figure, link):
    chart = figure(opened(link).state).body
    alt.LayerChart.validate(json.loads(json.dumps(chart.layout)))
    assert {layer["data"]["name"] for layer in chart.layout["layer"]} == set(chart.tables)
    for layer in chart.layout["layer"]:
        encoding = dict(layer["encoding"])
        channels = [*encoding.pop("tooltip", []), *encoding.values()]
        fields = {channel["field"] for channel in channels if "field" in channel}
        assert fields <= set(chart.tables[layer["data"]["name"]])


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_plots_what_it_says(view):
    outlook = snakes.analyse(snakes.Game())
    lines = lengths.chart({"2 players": outlook}, view).tables["lines"].set_index("Rounds")
    assert lines["Chance"][12] == pytest.approx(getattr(outlook.length, view.replace("-", "_"))(12))
