"""How threads share the search of one set: each puts off a guess that another is trying.

When it comes back to that guess, the table has the answers, or else it joins in further down. A
claim changes only the order of work, so one that is lost or stale does no harm. This is ABDADA
(Weill, 1996).
"""

from analytics.shop._compiling import kernel
from analytics.shop.search._table_kernel import Key
from analytics.shop.search.workspace import Table

WORTH_SHARING = 32  # Secrets. A smaller set is searched too soon.


@kernel
def claim(table: Table, key: Key, size: int, guess: int) -> bool:
    """Note that this thread is trying a guess at a set. False if another already is."""
    if size < WORTH_SHARING or not len(table.claims):
        return True
    mark = key[0] ^ table.keys[guess, 1]
    place = mark & (len(table.claims) - 1)
    is_free = table.claims[place] != mark
    table.claims[place] = mark
    return is_free


@kernel
def release(table: Table, key: Key, size: int, guess: int) -> None:
    if size >= WORTH_SHARING and len(table.claims):
        mark = key[0] ^ table.keys[guess, 1]
        table.claims[mark & (len(table.claims) - 1)] = 0
