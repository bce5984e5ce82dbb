"""The 36 cells in a link, as games and wins for each pair in order: `300-192.9_590-286.74_…`.

Under the skill model a last part follows, such as `_skill-Ab3…-50-2`: the `Summary` of the fit in
Base64, and then the mean and the strength of the prior under which it was made.
"""

import base64
import re

import numpy as np

from analytics.errors import InputError
from analytics.openings.counts import CELLS, Counts
from analytics.openings.dataset import Dataset
from analytics.openings.equals import FACTORS, BetweenEquals, Summary
from analytics.openings.posterior import Prior
from analytics.phrases import quoted
from dashboard.server.cache import cached
from dashboard.ui.words import counted

SKILL = "_skill-"
LAST_DIGITS = b"-_"  # Of Base64, which an address need not escape.
PAIR = np.dtype([("log_shapes", "<i2", 2), ("loadings", "i1", FACTORS)])  # Nine bytes: 12 digits.


def write_cells(counts: Counts) -> str:
    pairs = zip(counts.games.ravel(), counts.wins.ravel(), strict=True)
    return "_".join(f"{games:.0f}-{wins:.6f}".rstrip("0").rstrip(".") for games, wins in pairs)


def write_skill(belief: BetweenEquals) -> str:
    """The part that follows the cells."""
    pairs = np.empty(belief.counts.played.sum(), PAIR)
    pairs["log_shapes"], pairs["loadings"] = belief.summary.log_shapes, belief.summary.loadings
    digits = base64.b64encode(pairs.tobytes(), LAST_DIGITS).decode()
    mean, strength = mean_and_strength(belief.prior)
    return f"{SKILL}{digits}-{mean}-{strength}"


def mean_and_strength(prior: Prior) -> tuple[int, int]:
    """As the page's controls have them: in percent, and in games."""
    strength = prior.wins + prior.losses
    return round(100 * prior.wins / strength), round(strength)


def read_cells(text: str) -> Dataset:
    """Raises InputError if any of the text cannot be read."""
    read_skill(text)  # So that a damaged part is refused with the rest, as a link is opened.
    return _read_totals(text.partition(SKILL)[0])


@cached
def read_skill(text: str) -> BetweenEquals | None:
    """None if the text has only totals. Raises InputError if it cannot be read."""
    totals, has_skill, rest = text.partition(SKILL)
    if not has_skill:
        return None
    counts = _read_totals(totals).counts
    length = counts.played.sum() * PAIR.itemsize * 4 // 3
    found = re.fullmatch(rf"([\w-]{{{length}}})-([0-9]{{1,2}})-([0-9]{{1,4}})", rest, re.ASCII)
    if not found:
        raise InputError("Its rates between equal players are cut short or damaged.")
    digits, mean, strength = found.groups()
    pairs = np.frombuffer(base64.b64decode(digits, LAST_DIGITS), PAIR)
    prior = Prior.around(int(mean) / 100, int(strength))
    return BetweenEquals(counts, prior, Summary(pairs["log_shapes"], pairs["loadings"]))


def _read_totals(text: str) -> Dataset:
    parts = text.split("_")
    if len(parts) != len(CELLS):
        raise InputError(f"The table has {counted(len(parts), 'cell')}, not {len(CELLS)}.")
    for part in parts:
        if not re.fullmatch(r"[0-9]{1,7}-[0-9]{1,7}(\.[0-9]{1,6})?", part):
            raise InputError(f"{quoted(part)} is not games and wins, such as 20-3.5.")
    games, wins = zip(*(map(float, part.split("-")) for part in parts), strict=True)
    if any(won > played for won, played in zip(wins, games, strict=True)):
        raise InputError("A cell has more wins than games.")
    return Dataset(CELLS.to_frame(index=False).assign(games=games, wins=wins))
