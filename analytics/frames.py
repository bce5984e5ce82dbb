"""Results as pandas frames, and as HTML for a notebook.

pandas is imported at first use, since it would double the time that some commands take.
"""

from collections.abc import Iterable, Mapping
from html import escape
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS = 60
# Jupyter would typeset what stands between two dollar signs in a user's text.
NOT_MATHS = "tex2jax_ignore mathjax_ignore"


def frame(columns: Mapping[str, Any], index: str | None = None) -> "pd.DataFrame":
    """`index` names the column that labels the rows."""
    import pandas as pd

    table = pd.DataFrame(columns)
    return table.set_index(index) if index else table


def series(values: Any, name: str, labels: Iterable[int], label_name: str) -> "pd.Series":
    return frame({label_name: labels, name: values}, label_name)[name]


def distribution(histogram: Mapping[int, int], of: str, counted: str) -> "pd.DataFrame":
    """A row for each number from 1: its count, and the shares `exactly`, `at_least`, `at_most`."""
    numbers = range(1, max(histogram) + 1)
    counts = np.array([histogram.get(number, 0) for number in numbers])
    columns = {
        of: numbers,
        counted: counts,
        "exactly": counts / counts.sum(),
        "at_least": counts[::-1].cumsum()[::-1] / counts.sum(),
        "at_most": counts.cumsum() / counts.sum(),
    }
    return frame(columns, of)


def shown(title: str, facts: Mapping[str, object], *more: "pd.DataFrame | str | None") -> str:
    """A table of the facts that are not None, then any more tables and sentences, all escaped."""
    known = {name: _written(fact) for name, fact in facts.items() if fact is not None}
    table = frame({"name": list(known), "fact": list(known.values())}, "name").rename_axis(None)
    parts = [f"<p><b>{escape(title)}</b></p>", table.to_html(header=False, border=0)]
    parts += [_html(each) for each in more if each is not None and len(each)]
    return f'<div class="{NOT_MATHS}">{"".join(parts)}</div>'


def fields(result: object, names: str) -> dict[str, object]:
    """The facts with these names, which have spaces between."""
    return {name: getattr(result, name) for name in names.split()}


def _html(part: "pd.DataFrame | str") -> str:
    if isinstance(part, str):
        return f"<p>{escape(part)}</p>"
    is_labelled = any(part.index.names)
    return (part.reset_index() if is_labelled else part).to_html(
        index=False,
        border=0,
        na_rep="",
        float_format=_written,
        max_rows=MOST_ROWS,
        show_dimensions="truncate",
    )


def _written(fact: object) -> str:
    if isinstance(fact, tuple):
        return ", ".join(map(_written, fact)) or "none"
    if isinstance(fact, float):
        return f"{fact:,.6g}"
    return f"{fact:,}" if type(fact) is int else str(fact)
