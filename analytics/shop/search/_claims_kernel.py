"""How threads share the search of one set: each puts off a guess that another is trying.

When it comes back to that guess, the table has the answers, or else it joins in further down. A
claim changes only the order of work, so one that is lost or stale does no harm. Game programs know
this as ABDADA.
"""

from analytics.arrays import Ints
from analytics.shop._compiling import kernel
from analytics.shop.search._ranking_kernel import unranked
from analytics.shop.search._table_kernel import Key
from analytics.shop.search.workspace import Table

WORTH_SHARING = 32  # Secrets. The search of a smaller set is over too soon.


@kernel
def claim(table: Table, key: Key, size: int, waiting: Ints) -> int:
    """Move the first guess that no thread is trying, if any, to the front. Gives the front one."""
    if size >= WORTH_SHARING and len(table.claims):
        for at in range(len(waiting)):
            item = waiting[at]
            place, mark = _mark(table, key, unranked(item)[1])
            if table.claims[place] != mark:
                table.claims[place] = mark
                for later in range(at, 0, -1):
                    waiting[later] = waiting[later - 1]
                waiting[0] = item
                break
    return unranked(waiting[0])[1]


@kernel
def release(table: Table, key: Key, size: int, guess: int) -> None:
    if size >= WORTH_SHARING and len(table.claims):
        place, _ = _mark(table, key, guess)
        table.claims[place] = 0


@kernel
def _mark(table: Table, key: Key, guess: int) -> tuple[int, int]:
    """Where a claim on this guess at this set goes, and what it says."""
    mark = key[0] ^ table.keys[guess, 1]
    return mark & (len(table.claims) - 1), mark
