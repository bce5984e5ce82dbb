"""The one description of a figure, for its page, its saved picture and its link's card."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from dashboard.pictures.drawing import Bitmap, Drawing, flow
from dashboard.pictures.key import Entry
from dashboard.pictures.parts import Part
from dashboard.ui.charts import Chart

if TYPE_CHECKING:
    import pandas as pd


class Figure(NamedTuple):
    """A page shows the `body`, with the `note` below it. A body that is a Drawing has no page.

    The rest lets a picture be understood away from its page. `settings` are those that decide it.
    `source` begins with how it is known, as in "Exact". The `key` is for marks that the body does
    not explain itself. A `bitmap` lies on the body, which is then saved at its own size, so that no
    pixel is lost. A chart or a heatmap has `numbers`, which makes the table that it shows.
    """

    title: str
    body: Part | Chart | Drawing
    settings: str
    source: str
    key: Sequence[Entry] = ()
    note: str = ""
    bitmap: Bitmap | None = None
    numbers: Callable[[], "pd.DataFrame"] | None = None

    def body_on_paper(self) -> Drawing | Chart:
        return self.body.draw() if isinstance(self.body, Part) else self.body

    def key_on_paper(self, width: float, gap: float) -> Drawing:
        return flow((entry.draw() for entry in self.key), width, gap)


def headed(table: "pd.DataFrame", headings: Mapping[str, str]) -> "pd.DataFrame":
    """Those columns, in that order, under headings that a person can read."""
    return table[list(headings)].rename(columns=headings)
