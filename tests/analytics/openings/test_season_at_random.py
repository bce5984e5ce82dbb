"""Any season, in any files, with any one correction: it ends true, or is left as it was."""

import random
from collections import Counter
from contextlib import suppress

import pandas as pd
import pytest

from analytics.openings.season import UnsafeChangeError, added, mended
from tests.analytics.openings.test_season import game, games, lines

PLAYERS = [f"player{n}" for n in range(1, 7)]
HOMES = ["B1 Y2 G3", "B3 R2 G3", "Y1 B3 G3", "G1 Y3 B3", "B2 R2 G3"]
VALUES = {
    "first_homeworld": HOMES,
    "second_homeworld": HOMES,
    "wins": [0, 0.5, 1],
    "turns": range(8, 40),
    "time": [f"{hour}:{minute}" for hour in range(18, 24) for minute in range(10, 60)],
}
SEASONS = 60


def a_season(dice):
    fields = [name for name in VALUES if name not in ("turns", "time") or dice.random() < 0.5]
    rows = []
    for week in range(dice.randint(1, 5)):
        for _ in range(dice.randint(1, 5)):
            names = dict(
                zip(("first_player", "second_player"), dice.sample(PLAYERS, 2), strict=True)
            )
            details = {name: dice.choice(VALUES[name]) for name in fields}
            rows.append({"day": 10 + 7 * week, "turns": None} | names | details)
    return rows


def split(dice, count):
    """Each file's rows: the season cut anywhere, or dealt out at random."""
    files = dice.randint(1, min(count, 4))
    numbers = [dice.randrange(files) for _ in range(count)]
    numbers = sorted(numbers) if dice.random() < 0.7 else numbers
    return [[row for row in range(count) if numbers[row] == file] for file in set(numbers)]


def corrected(dice, rows, file):
    """The rows of the file that change, and how."""
    row = dice.choice(file)
    name = dice.choice([*(name for name, value in rows[row].items() if value is not None), "all"])
    if name in ("day", "all"):
        moved = [each for each in file if rows[each]["day"] == rows[row]["day"]]
        day = dice.choice([day for day in range(1, 50) if day != rows[row]["day"]])
        return {each: {"day": day} for each in (moved if name == "all" else [row])}
    values = VALUES.get(name, ["player33"])
    return {row: {name: dice.choice([each for each in values if each != rows[row][name]])}}


def can_be_told(rows, file, changes):
    """A lone game at another time is a rematch; and on another day, without turns, may be one.

    So may one that was the file's earliest and is now its latest, as in an export that moves on.
    And a game that is now just like one of another file is that game.
    """
    [(row, change), *others] = changes.items()
    if any(rows[row] | change == rows[each] for each in range(len(rows)) if each not in file):
        return False
    if others or not change.keys() & {"day", "time"}:
        return True
    if "time" in change:
        return len(file) > 1 and Counter(rows[each]["day"] for each in file)[rows[row]["day"]] > 1
    days = [rows[each]["day"] for each in file if each != row]
    moves_on = not days or (rows[row]["day"] < min(days) and change["day"] >= max(days))
    return rows[row]["turns"] is not None or not moves_on


def dataset(rows):
    return games(*(game(**row) for row in rows))


def outcomes(seed):
    dice = random.Random(seed)
    rows = a_season(dice)
    files = split(dice, len(rows))
    held = dataset(rows[row] for row in files[0])
    for file in files[1:]:
        held = added(held, dataset(rows[row] for row in file), even_so=True).games
    file = dice.choice([*files, list(range(len(rows)))])
    changes = corrected(dice, rows, file)
    true = [row | changes.get(place, {}) for place, row in enumerate(rows)]
    if held.games < len(rows) or not can_be_told(rows, file, changes):
        return {}
    found = {}
    for change in (added, mended):
        found[change.__name__] = "refused"
        with suppress(UnsafeChangeError):
            after = lines(change(held, dataset(true[row] for row in file)).games)
            assert after in (lines(dataset(true)), lines(held)), (change, pd.DataFrame(rows), file)
            found[change.__name__] = "true" if after == lines(dataset(true)) else "unchanged"
    return found


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(3))
def test_a_corrected_file_doubles_and_loses_nothing(batch):
    found = [outcomes(batch * SEASONS + seed) for seed in range(SEASONS)]
    mends = Counter(each["mended"] for each in found if each)
    assert mends["true"] > SEASONS / 3  # Refusing everything would not do.
