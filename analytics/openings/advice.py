"""From beliefs about the cells to a table and a recommendation."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from analytics.errors import check_between
from analytics.openings.counts import CELLS, Counts, built_in_rows, tally
from analytics.openings.homeworld import OPENINGS, universe
from analytics.openings.posterior import Independent, Prior


@dataclass(frozen=True)
class Advice:
    """`first` has the highest worth: its mean win rate against the best reply to it.

    `p_best` is the chance that an opening's true worth is highest, and `p_reply` the chance that
    its reply really is the best. Pairs with no games take no part.
    """

    first: str
    worth: dict[str, float]
    p_best: dict[str, float]
    replies: dict[str, str]
    p_reply: dict[str, float]


@dataclass(frozen=True, eq=False)
class Analysis:
    games: int
    cells: pd.DataFrame
    advice: Advice


def cell_table(belief: Independent, level: float) -> pd.DataFrame:
    """A row for each pair, with an equal-tailed interval. A pair with no games has no estimates."""
    check_between("The interval's level", level, 0, 1)
    counts = belief.counts
    estimates = {
        "mean": belief.mean,
        "lower": belief.quantile((1 - level) / 2),
        "upper": belief.quantile((1 + level) / 2),
        "p_favoured": belief.p_favoured,
    }
    return CELLS.to_frame(index=False).assign(
        games=counts.games.ravel().astype(np.int64),
        wins=counts.wins.ravel(),
        **{name: np.where(counts.played, v, np.nan).ravel() for name, v in estimates.items()},
        universe=[universe(*pair) for pair in CELLS],
    )


def advise(belief: Independent) -> Advice:
    means = np.where(belief.counts.played, belief.mean, np.inf)
    best = {row: int(means[row].argmin()) for row in np.flatnonzero(belief.counts.played.any(1))}
    worth = {OPENINGS[row]: float(means[row, reply]) for row, reply in best.items()}
    p_best = dict(zip(OPENINGS, belief.p_best.tolist(), strict=True))
    return Advice(
        first=max(worth, key=lambda opening: (round(worth[opening], 12), p_best[opening])),
        worth=worth,
        p_best=p_best,
        replies={OPENINGS[row]: OPENINGS[reply] for row, reply in best.items()},
        p_reply={OPENINGS[row]: float(belief.p_best_reply[row, r]) for row, r in best.items()},
    )


def analyse(
    counts: Counts | None = None, prior: Prior | None = None, level: float = 0.9
) -> Analysis:
    """Estimates and advice, by default for the built-in games under a uniform prior."""
    belief = Independent(counts or tally(built_in_rows()), prior or Prior())
    return Analysis(int(belief.counts.games.sum()), cell_table(belief, level), advise(belief))
