"""How long a game lasts and who wins it."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from analytics import frames
from analytics.arrays import Floats, Ints
from analytics.checks import as_between, as_list, as_whole
from analytics.errors import InputError
from analytics.lazy import lazy

if TYPE_CHECKING:
    import pandas as pd

Z_95 = 1.959964
PACE = 10  # Seconds a turn, unless the user says otherwise.
METHODS = ("exact", "simulated", "estimated")  # From the surest to the least sure.
TINY_SHARE = 1e-6  # Below this, 1 − share has lost too many of the share's digits.
LEFT_OUT = 1e-12  # The share of games that may be longer than a frame's last row.
MOST_ROWS = 1_000_000
SHARES_SHOWN = (0.1, 0.25, 0.5, 0.75, 0.9, 0.99)


@dataclass(frozen=True, eq=False)
class Length:
    """The distribution of a game's length in rounds.

    It has a `mean`, `sd`, `median` and `mode`. `exactly`, `at_least` and `at_most` take a whole
    number of rounds and give a chance, or take a range, a list or an array of them and give an
    array of chances; anything else raises InputError.

    Entry i of the arrays is for round i + 1. Beyond them, each round ends a game that is still
    going with the same chance as the last entry does, so the tail is geometric.
    """

    _exactly: Floats
    _at_least: Floats

    def __repr__(self) -> str:
        return (
            f"<Length: mean {self.mean:.4g} rounds, sd {self.sd:.4g}, median {self.median:.6g}, "
            f"mode {self.mode}>"
        )

    def _repr_html_(self) -> str:
        ends = {"share of games": SHARES_SHOWN, "end within": [*map(self.quantile, SHARES_SHOWN)]}
        facts = frames.fields(self, "mean sd median mode")
        return frames.shown("Length in rounds", facts, frames.frame(ends))

    @overload
    def exactly(self, rounds: int) -> float: ...
    @overload
    def exactly(self, rounds: Iterable[int]) -> Floats: ...
    def exactly(self, rounds: int | Iterable[int]) -> float | Floats:
        """The chance that a game lasts just this many rounds."""
        return _for_each(rounds, self._p_exactly)

    @overload
    def at_least(self, rounds: int) -> float: ...
    @overload
    def at_least(self, rounds: Iterable[int]) -> Floats: ...
    def at_least(self, rounds: int | Iterable[int]) -> float | Floats:
        """The chance that a game lasts this many rounds or more."""
        return _for_each(rounds, self._p_at_least)

    @overload
    def at_most(self, rounds: int) -> float: ...
    @overload
    def at_most(self, rounds: Iterable[int]) -> Floats: ...
    def at_most(self, rounds: int | Iterable[int]) -> float | Floats:
        """The chance that a game is over within this many rounds."""
        return _for_each(rounds, self._p_at_most)

    def to_frame(self) -> "pd.DataFrame":
        """`exactly`, `at_least` and `at_most` by `rounds`, until all but 10⁻¹² of games are over.

        Raises InputError if that is over a million rows.
        """
        last = self.quantile(1 - LEFT_OUT)
        if last > MOST_ROWS:
            raise InputError(
                f"This game's table would have {last:.3g} rows; give the rounds that you want to "
                "`exactly`, `at_least` or `at_most`."
            )
        rounds = np.arange(1, last + 1)
        columns = {
            "rounds": rounds,
            "exactly": self._p_exactly(rounds),
            "at_least": self._p_at_least(rounds),
            "at_most": self._p_at_most(rounds),
        }
        return frames.frame(columns, "rounds")

    def _p_exactly(self, rounds: Ints) -> Floats:
        exactly, _ = self._chances(rounds.clip(min=1))
        return np.where(rounds < 1, 0.0, exactly)

    def _p_at_least(self, rounds: Ints) -> Floats:
        _, at_least = self._chances(rounds.clip(min=1))
        return at_least

    def _p_at_most(self, rounds: Ints) -> Floats:
        """Summed where it can be, so that a tiny chance keeps its digits."""
        summed = np.append(0, self._exactly.cumsum())[rounds.clip(0, self.followed)].clip(max=1)
        return np.where(rounds <= self.followed, summed, 1 - self._p_at_least(rounds + 1))

    def _chances(self, rounds: Ints | Floats) -> tuple[Floats, Floats]:
        """The chance of exactly, and of at least, each of these lengths."""
        within = np.minimum(rounds, len(self._exactly))
        beyond = np.asarray(rounds - within, dtype=float)
        fade = np.exp(beyond * self._log_stay) if self._hazard < 1 else beyond == 0
        index = within.astype(int) - 1
        return self._exactly[index] * fade, self._at_least[index] * fade

    @lazy
    def mean(self) -> float:
        return float(self._at_least[:-1].sum() + self._at_least[-1] / self._hazard)

    @lazy
    def sd(self) -> float:
        # In units of the mean, so that an astronomical length is not squared.
        rounds, tail_mean = np.arange(1, len(self._exactly)), 1 / self._hazard / self.mean
        head = self._exactly[:-1] @ (rounds / self.mean - 1) ** 2
        offset = len(rounds) / self.mean + tail_mean - 1
        tail = self._at_least[-1] * (offset**2 + (1 - self._hazard) * tail_mean**2)
        return math.sqrt(head + tail) * self.mean

    @property
    def median(self) -> int:
        return self.quantile(0.5)

    @property
    def mode(self) -> int:
        return int(self._exactly.argmax()) + 1

    def quantile(self, share: float) -> int:
        """The fewest rounds within which this share of games end.

        Raises InputError unless the share is above 0 and below 1.
        """
        share = as_between("The share", share, 0, 1)
        if share < TINY_SHARE:
            return self._early_quantile(share)
        within = int(np.count_nonzero(self._at_least > (1 - share) * (1 + 1e-12)))
        if within < len(self._at_least) or self._hazard == 1:
            return within
        more = math.log((1 - share) / self._at_least[-1]) / self._log_stay
        return within - 1 + math.ceil(more - 1e-9)

    def _early_quantile(self, share: float) -> int:
        """As `quantile`, from the games that have ended and not from those still going."""
        ended = np.cumsum(self._exactly)
        too_soon = int(np.count_nonzero(ended < share * (1 - 1e-12)))
        if too_soon < self.followed:
            return too_soon + 1
        share_of_the_rest = (share - ended[-1]) / (1 - ended[-1])
        return self.followed + math.ceil(math.log1p(-share_of_the_rest) / self._log_stay - 1e-9)

    @property
    def followed(self) -> int:
        """The rounds that were worked out one by one, before the geometric tail."""
        return len(self._exactly)

    @property
    def _hazard(self) -> float:
        return min(1.0, float(self._exactly[-1] / self._at_least[-1]))

    @property
    def _log_stay(self) -> float:
        return math.log1p(-self._hazard)


def _for_each(rounds: Any, chance: Callable[[Ints], Floats]) -> float | Floats:
    """A float for one number of rounds, and an array for several."""
    if not np.iterable(rounds):
        return float(chance(np.array([_as_rounds(rounds)]))[0])
    form = "a whole number, or several such as range(1, 41)"
    return chance(np.array([_as_rounds(n) for n in as_list("The rounds", rounds, form)], np.int64))


def _as_rounds(rounds: object) -> int:
    return as_whole("The number of rounds", rounds, -(10**18), 10**18)


def as_pace(pace: object) -> float:
    return as_between("The seconds a turn", pace, 0, 1e4)


def as_minutes(minutes: object) -> float:
    return as_between("The minutes", minutes, 0, 1e6)


def chances(length: Length, rounds: Ints | Floats) -> tuple[Floats, Floats]:
    """For charts and tables: the chance of exactly, and of at least, each of these lengths."""
    return length._chances(rounds)


def turns_within(minutes: object, pace: object) -> int:
    """The whole turns that fit in this time, counting every player's."""
    seconds = 60 * as_minutes(minutes)
    return math.floor(round(min(seconds / as_pace(pace), 1e18), 9))


@dataclass(frozen=True, eq=False)
class Endings:
    """The chance that a game ends on each turn, by [round, seat]: `won`, or `stuck` with no winner.

    Beyond the tables, each round is like the last, and fades as the tail of `length` does.
    """

    won: Floats
    stuck: Floats
    length: Length

    def by_seat(self, table: Floats) -> Floats:
        """Its sum over all rounds."""
        return table[:-1].sum(axis=0) + table[-1] / self.length._hazard

    def within(self, table: Floats, turns: int) -> float:
        """Its sum over the first so many turns."""
        rounds, seats = divmod(turns, table.shape[1])
        if rounds < len(table):
            return min(1.0, float(table.ravel()[:turns].sum()))
        beyond, hazard = rounds - len(table) + 1, self.length._hazard
        faded = -math.expm1(beyond * self.length._log_stay) if hazard < 1 else 1.0
        tail = table[-1].sum() * faded / hazard + table[-1, :seats].sum() * (1 - faded)
        return min(1.0, float(table[:-1].sum() + tail))

    def turns_for(self, share: float) -> float:
        """The turns by which this share of games has ended, with a fraction for the last."""
        ended = np.append(0, (self.won + self.stuck).cumsum())
        if share <= ended[-1]:
            return float(np.interp(share, ended, np.arange(len(ended))))
        rounds = math.log((1 - share) / (1 - ended[-1])) / self.length._log_stay
        return self.won.size + rounds * self.won.shape[1]


@dataclass(frozen=True)
class Outlook:
    """The answer for one game.

    Attributes:
        length: The distribution of its length in rounds.
        seat_wins: Each player's chance of winning, in order of play.
        p_stuck: The chance that it ends with every token held, and so with no winner.
        min_rounds: The length of the shortest possible game.
        method: "exact"; "simulated"; or "estimated", where following the game to its end was too
            much work. Then a lone player's mean is exact, and all else assumes a geometric tail.
        games: How many were simulated, or None.
    """

    endings: Endings
    min_rounds: int
    method: str = "exact"
    games: int | None = None

    def __repr__(self) -> str:
        method = f"{self.method}, {self.games:,} games" if self.games else self.method
        seats = ", ".join(f"{wins:.4g}" for wins in self.seat_wins)
        stuck = f"; p_stuck {self.p_stuck:.4g}" if self.p_stuck else ""
        return (
            f"<Outlook ({method}): mean {self.length.mean:.4g} rounds, median "
            f"{self.length.median:.6g}, shortest {self.min_rounds}; seat_wins {seats}{stuck}>"
        )

    def _repr_html_(self) -> str:
        return frames.shown("Outlook", self.facts())

    def facts(self) -> dict[str, object]:
        """What a notebook shows of it, by the names of the fields."""
        length = frames.fields(self.length, "mean sd median")
        facts = {f"length.{name}": figure for name, figure in length.items()}
        facts |= frames.fields(self, "min_rounds mean_turns seat_wins")
        facts["p_stuck"] = self.p_stuck or None
        return facts | frames.fields(self, "method games")

    @property
    def length(self) -> Length:
        return self.endings.length

    @lazy
    def seat_wins(self) -> tuple[float, ...]:
        return tuple(self.endings.by_seat(self.endings.won).clip(max=1).tolist())

    @lazy
    def p_stuck(self) -> float:
        return min(1.0, float(self.endings.by_seat(self.endings.stuck).sum()))

    @lazy
    def last_turns(self) -> tuple[float, ...]:
        """Each player's chance of taking the game's last turn, whether or not it wins."""
        return tuple(self.endings.by_seat(self.endings.won + self.endings.stuck).tolist())

    def p_within(self, minutes: float, pace: float = PACE) -> float:
        """The chance that someone has won within this time, at `pace` seconds a turn.

        Raises InputError unless both are above 0, the minutes below 10⁶ and the pace below 10,000.
        """
        return self.endings.within(self.endings.won, turns_within(minutes, pace))

    @property
    def mean_turns(self) -> float:
        """Turns taken by all the players together; the last round may end early."""
        last_round = sum(seat * ends for seat, ends in enumerate(self.last_turns, start=1))
        return len(self.seat_wins) * (self.length.mean - 1) + last_round

    def minutes(self, pace: float = PACE) -> float:
        """The mean duration, at `pace` seconds a turn.

        Raises InputError unless the pace is above 0 and below 10,000.
        """
        return self.mean_turns * as_pace(pace) / 60

    @property
    def mean_margin(self) -> float:
        """Half the 95% interval of a simulated mean length; zero if it was not simulated."""
        return Z_95 * self.length.sd / math.sqrt(self.games) if self.games else 0.0

    def interval(self, chance: float) -> tuple[float, float]:
        """The 95% Wilson interval of a simulated chance; the chance itself if not simulated."""
        return wilson_interval(chance, self.games)


def wilson_interval(chance: float, games: int | None) -> tuple[float, float]:
    """The 95% interval of a chance seen in so many games; the chance itself with None."""
    if not games:
        return chance, chance
    pull = Z_95**2 / games
    half = math.sqrt(pull * max(0, chance * (1 - chance)) + pull**2 / 4)
    lower, upper = ((chance + pull / 2 + side * half) / (1 + pull) for side in (-1, 1))
    return max(0.0, lower), min(1.0, upper)


def race(hazards: Floats) -> Endings:
    """How a game ends, from the chance that each turn ends it.

    `hazards[round, seat]` has the chance of a win, given that the game gets there; and then, if
    tokens can be held, the chance that all are, given no win. The last round holds for all later.
    """
    played_on = np.cumprod(np.append(1, 1 - hazards.ravel()[:-1])).reshape(hazards.shape)
    rounds = np.count_nonzero(played_on[:, 0, 0] > 1e-300)
    ends, at_least = (played_on * hazards)[:rounds], played_on[:rounds, 0, 0].copy()
    if not ends[-1].any():  # Cut short by underflow, where nothing is left to matter.
        ends[-1, 0, 0] = at_least[-1]
    won, stuck = ends[:, :, 0], ends[:, :, 1:].sum(axis=2)
    return Endings(won, stuck, Length(ends.sum(axis=(1, 2)), at_least))
