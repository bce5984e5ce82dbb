"""Which colours win: each combination of star colours and ship, with shrinkage.

logit P(first wins) = the first move + the sizes' cell + the first's colours and ship size − the
second's. A game is one observation, so two seats with the same colours say nothing about them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from scipy import special

from analytics.arrays import Floats, Ints
from analytics.errors import InputError
from analytics.lazy import lazy
from analytics.openings import homeworld, skill
from analytics.openings.belief import DRAWS, SEED
from analytics.openings.counts import SHAPE
from analytics.openings.dataset import HOMEWORLD_COLUMNS, Dataset
from analytics.openings.homeworld import COMBINATIONS, SHIP_SIZES
from analytics.openings.picks import CAUTION, FEW
from analytics.openings.regression import Effects, Fit, contrast, fit, indicator

# The places of the model's groups of effects. Those from TASTE_GROUP on are about the players.
COLOUR_GROUP, SHIP_GROUP, FIRST_MOVE_GROUP, SIZES_GROUP, TASTE_GROUP = range(5)
TRAITS = (*COMBINATIONS, *SHIP_SIZES)
RECORD = ["games", "wins", "expected"]
LEAST_SHARE = 0.1  # Of their games, that colours need in a seat to be advised for it.


@dataclass(frozen=True, eq=False)
class Colours:
    """What is believed of each trait: a combination of colours, or a size of ship.

    `edges` has a column of draws for each: its log odds over what people usually pick. One that
    nobody played keeps its prior.

    `matchups` has a row for each two whole homeworlds that met: their `first` and `second` sizes,
    `games` and first player's `wins`; the wins that the model `expected`; and how many of those it
    puts down to `skill`.
    """

    edges: pd.DataFrame
    matchups: pd.DataFrame
    log_odds: dict[str, float]  # The fitted effects, in the form that others publish them.
    first_move: float

    def ranking(self, level: float) -> pd.DataFrame:
        """Surest first: colours, seats, share, raw score, mean, lower, upper and p_best."""
        rates = special.expit(self.edges[list(COMBINATIONS)])
        best = rates.idxmax(axis=1).value_counts(normalize=True)
        tally = self._seats.groupby("colours")[["games", "wins"]].sum()
        table = pd.DataFrame(
            {
                "seats": tally["games"],
                "share": tally["games"] / tally["games"].sum(),
                "score": tally["wins"] / tally["games"],
                "mean": rates.mean(),
                "lower": rates.quantile((1 - level) / 2),
                "upper": rates.quantile((1 + level) / 2),
                "p_best": best.reindex(COMBINATIONS, fill_value=0),
            }
        )
        order = sorted(tally.index, key=self._floors.__getitem__, reverse=True)
        return table.loc[order].astype({"seats": int}).rename_axis("colours").reset_index()

    def homeworld(self, sizes: str, seat: str = "first", taken: Sequence[str] = ()) -> str:
        """The surest colours and ship on these star sizes, once some pieces are `taken`."""
        return max(self.homeworlds(sizes, taken), key=lambda pieces: self.standing(pieces, seat))

    def homeworlds(self, opening: str, taken: Sequence[str] = ()) -> Iterator[str]:
        """Each combination on these sizes, in its most played arrangement that the bank allows."""
        for combination, ship in product(COMBINATIONS, self._ships):
            ways = homeworld.arrangements(combination, opening, ship)
            allowed = [way for way in ways if homeworld.bank_has([*taken, *way.split()])]
            if allowed:
                yield max(allowed, key=self.times_played)

    def standing(self, pieces: str, seat: str) -> tuple[bool, float]:
        """Whether these colours suit the seat, and the edge that the pieces very likely reach."""
        combination, ship = traits(pieces)
        return self.suits(combination, seat), self._floors[combination] + self._floors[ship]

    def suits(self, combination: str, seat: str) -> bool:
        """Whether they were played, and not almost only from the other seat.

        Colours that people keep for a reply may work only as one. But they are still worth a try
        where all of this seat's own are surely worse than usual.
        """
        own = self._seats_own[seat]
        return combination in (own if any(self._ceilings[c] > 0 for c in own) else self.log_odds)

    def times_played(self, pieces: str) -> int:
        return self._times_played.get(pieces, 0)

    def times_alike(self, pieces: str) -> int:
        """How often these colours were played with this size of ship, on stars of any sizes."""
        own = traits(pieces)
        return sum(times for other, times in self._times_played.items() if traits(other) == own)

    def times_opened(self, pieces: str) -> int:
        return int(self.matchups["games"][self.matchups[HOMEWORLD_COLUMNS[0]] == pieces].sum())

    def leads(self, combination: str) -> bool:
        """Whether these colours are very likely better than the usual ones."""
        return self._floors[combination] > 0

    def edge(self, pieces: str) -> Floats:
        """Draws of this homeworld's log odds over the usual colours and ship."""
        return self.edges[list(traits(pieces))].to_numpy().sum(axis=1)

    def games_behind(self, combination: str) -> int:
        """The games in which just one side had these colours. No others tell of them."""
        with_them = self._seats["pieces"][self._seats["colours"] == combination]
        first, second = (self.matchups[seat].isin(with_them) for seat in HOMEWORLD_COLUMNS)
        return int(self.matchups["games"][first != second].sum())

    @lazy
    def by_homeworld(self) -> pd.DataFrame:
        """Each homeworld's `games`, `wins` and `expected` wins, over both seats."""
        return self._seats.groupby("pieces")[RECORD].sum()

    @lazy
    def _floors(self) -> dict[str, float]:
        return self.edges.quantile(CAUTION).to_dict()

    @lazy
    def _seats(self) -> pd.DataFrame:
        """A row for each homeworld in each seat, with that seat's own wins."""
        first, second = (
            self.matchups.groupby(seat)[RECORD].sum().rename_axis("pieces").reset_index()
            for seat in HOMEWORLD_COLUMNS
        )
        second["wins"] = second["games"] - second["wins"]
        second["expected"] = second["games"] - second["expected"]
        seats = pd.concat([first.assign(seat="first"), second.assign(seat="second")])
        pieces = seats["pieces"].astype(str)
        return seats.assign(pieces=pieces, colours=pieces.map(homeworld.colours))

    @lazy
    def _ceilings(self) -> dict[str, float]:
        return self.edges.quantile(1 - CAUTION).to_dict()

    @lazy
    def _seats_own(self) -> dict[str, set[str]]:
        games = self._seats.pivot_table("games", "colours", "seat", "sum", fill_value=0)
        total = games.sum(axis=1)
        return {
            seat: set(games.index[(total < FEW) | (games[seat] >= LEAST_SHARE * total)])
            for seat in games
        }

    @lazy
    def _times_played(self) -> dict[str, int]:
        return self.by_homeworld["games"].to_dict()

    @lazy
    def _ships(self) -> list[str]:
        return sorted({traits(pieces)[1] for pieces in self._times_played})


def traits(pieces: str) -> tuple[str, str]:
    """A homeworld's combination of colours, and the size of its ship."""
    return homeworld.colours(pieces), pieces[-1]


def has_colours(dataset: Dataset) -> bool:
    return bool(dataset.giving(HOMEWORLD_COLUMNS).any())


def with_colours(dataset: Dataset) -> Dataset:
    """The games whose colours are known, with the rest counted as skipped."""
    if not has_colours(dataset):
        raise InputError(
            "These games give only star sizes; colours need homeworlds such as B1 Y2 G3. "
            "The command “tabletop-odds openings fetch bga” gets public games that have them."
        )
    return dataset.only(dataset.giving(HOMEWORLD_COLUMNS), "no colours")


def fit_colours(dataset: Dataset, with_skill: bool = False) -> Colours:
    """Fit the model to the games that have colours; `with_skill`, it allows for their players too.

    Raises InputError if no game has colours.
    """
    coloured = with_colours(dataset)
    rows, with_skill = coloured.rows, with_skill and skill.can_adjust_for_skill(coloured)
    if not with_skill:
        rows = (
            rows.groupby(["first", "second", *HOMEWORLD_COLUMNS])[["games", "wins"]]
            .sum()
            .reset_index()
        )
    games, wins = rows["games"].to_numpy(float), rows["wins"].to_numpy()
    combinations = _coded(rows, homeworld.colours, COMBINATIONS)
    ships = _coded(rows, lambda pieces: pieces[-1], SHIP_SIZES)
    first, second = skill.opening_codes(rows)
    cells = first * SHAPE[1] + second
    groups = [
        Effects(contrast(*combinations, len(COMBINATIONS))),
        Effects(contrast(*ships, len(SHIP_SIZES)), 1.0),
        Effects(indicator(np.zeros(len(rows), int), 1), skill.WIDE),
        Effects(indicator(cells, skill.CELL_COUNT), 0.3),
    ]
    if with_skill:
        groups += skill.strengths(coloured, combinations, index=TASTE_GROUP)
    fitted = fit(groups, wins, games, leading=min(TASTE_GROUP + 1, len(groups)))

    parts = [group.design @ effects for group, effects in zip(groups, fitted.effects, strict=True)]
    del groups  # They are larger than the rows.
    expected = games * special.expit(sum(parts))
    between_equals = games * special.expit(sum(parts[:TASTE_GROUP]))
    shares = _shares(combinations, games, COMBINATIONS), _shares(ships, games, SHIP_SIZES)
    log_odds = pd.Series(fitted.effects[COLOUR_GROUP], COMBINATIONS)[shares[COLOUR_GROUP] > 0]
    return Colours(
        _edges(fitted, shares),
        _matchups(rows.assign(expected=expected, skill=expected - between_equals)),
        log_odds.to_dict(),
        float(np.average(parts[FIRST_MOVE_GROUP] + parts[SIZES_GROUP], weights=games)),
    )


def _coded(
    rows: pd.DataFrame, trait: Callable[[str], str], kinds: Sequence[str]
) -> tuple[Ints, Ints]:
    """Each seat's trait, as its place among the kinds."""
    first, second = (
        np.array([kinds.index(trait(each)) for each in column.categories], np.int32)[column.codes]
        for column in (rows[seat].cat for seat in HOMEWORLD_COLUMNS)
    )
    return first, second


def _shares(seats: tuple[Ints, Ints], games: Floats, kinds: Sequence[str]) -> Floats:
    counts = np.bincount(np.concatenate(seats), np.tile(games, 2), len(kinds))
    return counts / counts.sum()


def _edges(fitted: Fit, shares: tuple[Floats, Floats]) -> pd.DataFrame:
    """Colours and ships are drawn together, since few games cannot tell their effects apart."""
    generator = np.random.default_rng([SEED, 1])  # Apart from the draws for the star sizes.
    centre = np.concatenate(fitted.effects[:FIRST_MOVE_GROUP])
    covariance = fitted.covariance[: len(TRAITS), : len(TRAITS)]
    draws = generator.multivariate_normal(centre, covariance, DRAWS, method="cholesky")
    for group in (COLOUR_GROUP, SHIP_GROUP):
        effects = draws[:, fitted.span(group)]
        effects -= (effects @ shares[group])[:, None]
    return pd.DataFrame(draws, columns=TRAITS)


def _matchups(rows: pd.DataFrame) -> pd.DataFrame:
    """One homeworld counts as one, whichever of its stars was written first."""
    keys, sums = ["first", "second", *HOMEWORLD_COLUMNS], ["games", "wins", "expected", "skill"]
    tidied = rows.assign(**{seat: _tidied(rows[seat]) for seat in HOMEWORLD_COLUMNS})
    return tidied.groupby(keys)[sums].sum().reset_index()


def _tidied(homeworlds: pd.Series) -> pd.Categorical:
    """They stay categories, since text for every row would take many times the memory."""
    codes, spellings = homeworlds.cat.categories.map(homeworld.tidied).factorize(sort=True)
    return pd.Categorical.from_codes(codes[homeworlds.cat.codes], spellings)
