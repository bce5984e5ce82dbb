"""Which colours win: each combination of star colours and ship, with shrinkage.

logit P(first wins) = the first move + the sizes' cell + the first's colours and ship size − the
second's. A game is one observation, so two seats with the same colours say nothing about them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special

from analytics.arrays import Floats, Ints
from analytics.errors import InputError
from analytics.openings import homeworld, skill
from analytics.openings.belief import DRAWS, SEED
from analytics.openings.counts import SHAPE
from analytics.openings.dataset import Dataset, Skipped
from analytics.openings.regression import Effects, contrast, fit, indicator

SEATS = ["first_homeworld", "second_homeworld"]
COLOURS, SHIPS, FIRST_MOVE, CELLS = range(4)
# Colours are ranked by this quantile, so that a lucky few games cannot top the list.
CAUTION = 0.05


@dataclass(frozen=True, eq=False)
class Colours:
    """`draws` are each combination's win rate against the colours that people usually pick."""

    table: pd.DataFrame
    draws: Floats
    log_odds: dict[str, float]  # The fitted effects, in the form that others publish them.
    first_move: float
    ship_size: int
    played: pd.Series  # Seats for each whole homeworld.

    def ranking(self, level: float) -> pd.DataFrame:
        """Surest first: colours, seats, share, raw score, mean, lower, upper and p_best."""
        lower, upper = np.quantile(self.draws, [(1 - level) / 2, (1 + level) / 2], axis=0)
        best = np.bincount(self.draws.argmax(axis=1), minlength=len(self.table)) / len(self.draws)
        ranked = self.table.assign(
            mean=self.draws.mean(axis=0), lower=lower, upper=upper, p_best=best
        )
        return ranked.iloc[self._order].reset_index(drop=True)

    def homeworld(self, opening: str) -> str:
        """The best colours and ship on these star sizes, arranged as they are most often played."""
        one, two, _, ship = self.table["colours"][self._order[0]]
        small, large = ("SML".index(size) + 1 for size in opening)
        ways = [(f"{a}{small}", f"{b}{large}") for a, b in ((one, two), (two, one))]
        last = f"{ship}{self.ship_size}"
        stars = max(
            ways,
            key=lambda way: sum(self.played.get(f"{a} {b} {last}", 0) for a, b in (way, way[::-1])),
        )
        return " ".join((*stars, last))

    @property
    def _order(self) -> Ints:
        return np.argsort(-np.quantile(self.draws, CAUTION, axis=0))


def has_colours(dataset: Dataset) -> bool:
    return bool(dataset.rows[SEATS].notna().all(axis=1).any())


def with_colours(dataset: Dataset) -> Dataset:
    """The games whose colours are known, with the rest counted as skipped."""
    if not has_colours(dataset):
        raise InputError(
            "These games give only star sizes; colours need homeworlds such as B1 Y2 G3."
        )
    rows = dataset.rows.dropna(subset=SEATS)
    lost = dataset.games - int(rows["games"].sum())
    return Dataset(rows, (*dataset.skipped, Skipped("", "no colours", lost))) if lost else dataset


def weigh_colours(dataset: Dataset, with_skill: bool = False) -> Colours:
    rows = with_colours(dataset).rows
    if not with_skill:
        rows = rows.groupby(["first", "second", *SEATS])[["games", "wins"]].sum().reset_index()
    names, combinations = _coded(rows, homeworld.colours)
    sizes, ships = _coded(rows, lambda pieces: pieces[-1])
    first, second = skill.opening_codes(rows)
    groups = [
        Effects(contrast(*combinations, len(names))),
        Effects(contrast(*ships, len(sizes)), 1.0),
        Effects(indicator(np.zeros(len(rows), int), 1), skill.WIDE),
        Effects(indicator(first * SHAPE[1] + second, skill.CELL_COUNT), 0.3),
    ]
    if with_skill:
        groups += skill.strengths(Dataset(rows), combinations, index=len(groups))
    games, wins = rows["games"].to_numpy(float), rows["wins"].to_numpy()
    fitted = fit(groups, wins, games, leading=min(CELLS + 2, len(groups)))
    seats = sum(np.bincount(codes, games, len(names)) for codes in combinations)
    points = np.bincount(combinations[0], wins, len(names)) + np.bincount(
        combinations[1], games - wins, len(names)
    )
    share = seats / (2 * games.sum())
    effects = fitted.sample(np.random.default_rng(SEED), DRAWS, COLOURS)
    score = points / np.maximum(seats, 1)
    return Colours(
        pd.DataFrame(
            {"colours": names, "seats": np.asarray(seats, int), "share": share, "score": score}
        ),
        special.expit(effects - (effects @ share)[:, None]),
        dict(zip(names, fitted.effects[COLOURS].tolist(), strict=True)),
        float(
            fitted.effects[FIRST_MOVE][0]
            + np.average(fitted.effects[CELLS][first * SHAPE[1] + second], weights=games)
        ),
        int(sizes[fitted.effects[SHIPS].argmax()]),
        pd.concat(rows.groupby(seat)["games"].sum().rename(index=str) for seat in SEATS)
        .groupby(level=0)
        .sum(),
    )


def _coded(rows: pd.DataFrame, trait: Callable[[str], str]) -> tuple[list[str], tuple[Ints, Ints]]:
    """The kinds of a trait that occur, and each seat's kind as a number."""
    columns = [rows[seat].cat.remove_unused_categories().cat for seat in SEATS]
    traits = [[trait(pieces) for pieces in column.categories] for column in columns]
    kinds = sorted({*traits[0], *traits[1]})
    first, second = (
        np.searchsorted(kinds, each)[column.codes]
        for each, column in zip(traits, columns, strict=True)
    )
    return kinds, (first, second)
