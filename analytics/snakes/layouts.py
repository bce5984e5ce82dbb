"""Places snakes and ladders so that a board looks like one from a shop."""

import math
import random
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from analytics.errors import InputError
from analytics.snakes.board import Board, Jump
from analytics.snakes.tangles import Points, tangles

TRIES = 20
SUSPECTS = 2
OFFERS = 6


@dataclass(frozen=True)
class Slot:
    """Room for one jump: the band of squares that it starts in, and the length that would suit."""

    way: int  # 1 for a ladder, -1 for a snake.
    lowest: int
    highest: int
    length: float


class Layout:
    """Each jump starts in its own band, leaves its row, and has two plain squares to itself.

    `traps` is the number of squares before the last from which no roll finishes. Each gets a snake.
    """

    def __init__(
        self, blank: Board, snakes: int, ladders: int, generator: random.Random, traps: int = 0
    ) -> None:
        self.blank, self.random = blank, generator
        self.snakes, self.ladders = snakes, ladders
        self._special = {special.square for special in blank.special}
        self.first, self.last = max(blank.start, 1) + 1, blank.squares - 1 - traps
        self._centres = np.array([complex(*blank.place(s)) for s in range(blank.squares + 1)])
        if snakes < traps:
            raise InputError(
                f"With these dice and an exact finish, the designer needs {traps} or more snakes."
            )
        top_row = (self.last - 1) // blank.width * blank.width
        second_row = math.ceil(self.first / blank.width) * blank.width + 1
        self.slots = [
            *self._bands(1, ladders, self.first, top_row),
            *(
                Slot(-1, trap, trap, 2.0 * blank.width)
                for trap in range(self.last + 1, blank.squares)
            ),
            *self._bands(-1, snakes - traps, second_row, self.last),
        ]

    def board(self, jumps: list[Jump]) -> Board:
        return replace(self.blank, jumps=tuple(jumps))

    def fresh(self, stretch: float) -> list[Jump]:
        """A jump for every slot, with snakes longer and ladders shorter by e to the `stretch`."""
        for _ in range(TRIES):
            jumps: list[Jump] = []
            used: set[int] = set()
            for slot in self.slots:
                jump = self._place(slot, slot.length * math.exp(-slot.way * stretch), used)
                if jump is None:
                    break
                jumps.append(jump)
                used.update(jump)
            else:
                return jumps
        raise self._crowded()

    def changed(self, jumps: list[Jump]) -> tuple[list[Jump], float]:
        """The same jumps, with one nudged or placed anew, and what that adds to their tangles.

        The most tangled of a few suspects gives way to the least tangled of a few offers.
        """
        lines = self._lines(jumps)
        drawn = self.random.choices(range(len(jumps)), k=SUSPECTS)
        index = drawn[np.argmax(tangles(lines[drawn], lines))]
        slot, old = self.slots[index], jumps[index]
        others = [*jumps[:index], *jumps[index + 1 :]]
        used = {square for jump in others for square in jump}
        offers = [self._varied(slot, old, used) for _ in range(OFFERS)]
        new = [jump for jump in offers if jump and jump != old]
        if not new:
            return jumps, 0.0
        before, *after = tangles(self._lines([old, *new]), np.delete(lines, index, 0))
        best = int(np.argmin(after))
        return [*jumps[:index], new[best], *jumps[index + 1 :]], float(after[best] - before)

    def ugliness(self, jumps: list[Jump]) -> float:
        """How far the jumps are from a pleasant mix of lengths, and how flat they lie."""
        total = 0.0
        for slot, jump in zip(self.slots, jumps, strict=True):
            (x, y), (to_x, to_y) = map(self.blank.place, jump)
            total += math.log(abs(jump.end - jump.start) / slot.length) ** 2
            total += max(0, abs(to_x - x) / abs(to_y - y) - 1.5)
        return total / max(1, len(jumps))

    def _varied(self, slot: Slot, old: Jump, used: set[int]) -> Jump | None:
        nudged = Jump(*(square + self.random.randint(-2, 2) for square in old))
        if self.random.random() < 0.4 and self._fits(slot, nudged, used):
            return nudged
        length = abs(old.end - old.start) * self.random.lognormvariate(0, 0.6)
        return self._place(slot, length, used)

    def _lines(self, jumps: list[Jump]) -> Points:
        squares = np.fromiter(chain.from_iterable(jumps), int)
        return self._centres[squares].reshape(-1, 2)

    def _bands(self, way: int, count: int, lowest: int, highest: int) -> list[Slot]:
        if count > max(0, highest - lowest + 1):
            raise self._crowded()
        width, slots = (highest - lowest + 1) / max(1, count), []
        for band in range(count):
            low = max(lowest, lowest + math.floor((band - 0.3) * width) - 1)
            high = min(highest, lowest + math.ceil((band + 1.3) * width))
            rows = self.random.uniform(1.3, max(1.5, min(5, self.blank.rows * 0.4)))
            slots.append(Slot(way, low, high, rows * self.blank.width))
        return slots[::-way]  # Those with the least room to end in are placed first.

    def _place(self, slot: Slot, length: float, used: set[int]) -> Jump | None:
        """A free start in the band, and the free end nearest to about this length from it."""
        band = range(slot.lowest, slot.highest + 1)
        for start in self.random.sample(band, min(len(band), TRIES)):
            if start in used:
                continue
            reach = length * self.random.uniform(0.85, 1.15)
            aim = min(self.last, max(self.first, start + slot.way * round(reach)))
            for off in range(self.last):
                for jump in (Jump(start, aim + off), Jump(start, aim - off)):
                    if self._fits(slot, jump, used):
                        return jump
        return None

    def _fits(self, slot: Slot, jump: Jump, used: set[int]) -> bool:
        climb = self.blank.place(jump.end)[1] - self.blank.place(jump.start)[1]
        return (
            slot.lowest <= jump.start <= slot.highest
            and self.first <= jump.end <= self.last
            and climb * slot.way > 0
            and used.isdisjoint(jump)
            and self._special.isdisjoint(jump)
        )

    def _crowded(self) -> InputError:
        blank = self.blank
        squares = f"squares {self.first} to {self.last}" if self.first < self.last else "this board"
        return InputError(
            f"That many snakes ({self.snakes}) and ladders ({self.ladders}) do not fit the "
            f"designer's pattern, in which each leaves its row and has both its squares to itself: "
            f"it has {squares}, {blank.width} to a row. Ask for fewer, or for more rows."
        )
