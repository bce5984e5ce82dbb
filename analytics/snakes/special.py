"""What a board can say besides its jumps: special squares, and first throws."""

from itertools import pairwise
from typing import NamedTuple

from analytics.checks import as_list, as_pairs, as_whole, described
from analytics.errors import InputError
from analytics.phrases import quoted

MOST_SPECIAL = 400
MOST_MISSED = 9
# How many turns each kind of square costs. A link, an option and a saved board use these names.
MISSED = {"miss": 1} | {f"miss{turns}": turns for turns in range(2, MOST_MISSED + 1)}
KINDS = (*MISSED, "again", "repeat", "hold")
KINDS_LISTED = f"miss, miss2 to miss{MOST_MISSED}, again, repeat or hold"
FACES = 6  # First throws are made with two dice of this many faces.


class Special(NamedTuple):
    """A square that does something to a token that lands on it. Its `kind` is one of `KINDS`."""

    square: int
    kind: str

    @property
    def missed(self) -> int:
        """The turns that it costs."""
        return MISSED.get(self.kind, 0)

    @property
    def says(self) -> str:
        if self.missed:
            return "miss a turn" if self.missed == 1 else f"miss {self.missed} turns"
        return {"again": "roll again", "repeat": "move again", "hold": "wait for help"}[self.kind]

    def __str__(self) -> str:
        return f"“{self.says}” on {self.square}"


class FirstThrow(NamedTuple):
    """From the start, two dice that show `low` and `high` take a token straight to `square`."""

    low: int
    high: int
    square: int

    @property
    def faces(self) -> tuple[int, int]:
        return self.low, self.high

    def __str__(self) -> str:
        return f"the first throw of {self.low} and {self.high} to {self.square}"


def as_special(given: object) -> tuple[Special, ...]:
    pairs = as_pairs("The special squares", given, 'squares and their kinds, such as {9: "miss"}')
    if len(pairs) > MOST_SPECIAL:
        raise InputError(f"A board may have {MOST_SPECIAL} special squares, not {len(pairs):,}.")
    special = sorted({_as_one_special(square, kind) for square, kind in pairs})
    for before, each in pairwise(special):
        if before.square == each.square:
            raise InputError(
                f"Square {each.square} says both “{before.says}” and “{each.says}”; keep one."
            )
    return tuple(special)


def _as_one_special(square: object, kind: object) -> Special:
    square = as_whole("A special square", square, 0, 10**9)
    if not isinstance(kind, str) or kind not in (*KINDS, "miss1"):
        given = quoted(kind) if isinstance(kind, str) else described(kind)
        raise InputError(f"The kind of square {square} must be {KINDS_LISTED}, not {given}.")
    return Special(square, "miss" if kind == "miss1" else str(kind))


def as_first_throws(given: object) -> tuple[FirstThrow, ...]:
    form = "two faces and a square each, such as [(3, 6, 26)]"
    throws: dict[tuple[int, int], FirstThrow] = {}
    for item in as_list("The first throws", given, form, in_order=False):
        parts = as_list("The first throws", item, form)
        if len(parts) != len(FirstThrow._fields):
            raise InputError(f"The first throws must be {form}, not {quoted(parts)}.")
        low, high = sorted(as_whole("A face in a first throw", n, 1, FACES) for n in parts[:2])
        throw = FirstThrow(low, high, as_whole("A first throw's square", parts[2], 1, 10**9))
        if throws.setdefault(throw.faces, throw) != throw:
            raise InputError(f"A first throw of {low} and {high} has two squares; keep one.")
    return tuple(sorted(throws.values()))
