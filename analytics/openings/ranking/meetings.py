"""Who met whom, and with what result: all that a ranking takes from the games."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from analytics.arrays import Floats, Ints
from analytics.lazy import lazy
from analytics.openings.dataset import Dataset
from analytics.openings.skill import player_codes


@dataclass(frozen=True, eq=False)
class Meetings:
    """For each first and second player who met, by number: the games, and the first's wins.

    `seated` is 1 where the first is known to have moved first, and otherwise 0.
    """

    players: int
    first: Ints
    second: Ints
    seated: Floats
    games: Floats
    wins: Floats

    @lazy
    def played(self) -> Floats:
        """Each player's games."""
        return self.by_player(self.games, self.games)

    @lazy
    def won(self) -> Floats:
        return self.by_player(self.wins, self.games - self.wins)

    @lazy
    def keenness(self) -> Floats:
        """The log of each player's games, less its average."""
        return np.log(self.played) - np.log(self.played).mean()

    @lazy
    def groups(self) -> Ints:
        """A number for each player, shared by all whom a chain of opponents links to them."""
        shape = (self.players, self.players)
        links = sparse.csr_array((self.games, (self.first, self.second)), shape)
        return connected_components(links, directed=False)[1]

    def by_player(self, as_first: Floats, as_second: Floats) -> Floats:
        """Each player's total, of values that the meetings give to their two players."""
        going_first = np.bincount(self.first, as_first, self.players)
        going_second = np.bincount(self.second, as_second, self.players)
        return np.add(going_first, going_second, dtype=float)


def meetings_in(dataset: Dataset) -> Meetings:
    """Every game must name both players. The order of the rows does not matter.

    A game with neither opening has no known seats, so its players go in order of number.
    """
    rows, players = dataset.rows, len(dataset.players)
    one, other = player_codes(dataset)
    games, wins_of_one = rows["games"].to_numpy(), rows["wins"].to_numpy()
    is_seated = rows["first"].notna().to_numpy() | rows["second"].notna().to_numpy()
    is_turned = ~is_seated & (one > other)
    first, second = np.where(is_turned, other, one), np.where(is_turned, one, other)
    wins = np.where(is_turned, games - wins_of_one, wins_of_one)

    shape = (players, players, 2)
    keys = np.ravel_multi_index((first, second, is_seated), shape)
    distinct, meeting = np.unique(keys, return_inverse=True)
    first, second, seated = np.unravel_index(distinct, shape)
    return Meetings(
        players,
        first.astype(np.int32),
        second.astype(np.int32),
        seated.astype(float),
        games=np.bincount(meeting, games).astype(float),
        wins=np.bincount(meeting, wins).astype(float),
    )
