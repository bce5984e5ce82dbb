"""The one way from Python into the searches, which can also write out the tree that they find.

An entry holds a copy of every kernel that it calls, so one loads in a third of the time of three.
"""

from analytics.arrays import Ints
from analytics.shop._compiling import as_int, entry, kernel
from analytics.shop.search._groups_kernel import group_at, reply_to, split
from analytics.shop.search._meter_kernel import check_depth
from analytics.shop.search._proof_kernel import prove
from analytics.shop.search._symmetry_kernel import descend
from analytics.shop.search._table_kernel import Known
from analytics.shop.search._ties_kernel import break_ties
from analytics.shop.search._widening_kernel import widen
from analytics.shop.search.script import DEPTH, GUESS, REPLY, WINS, Script
from analytics.shop.search.workspace import NEVER, NO_GUESS, SIZE, START, Workspace

PROVE, WIDEN, BREAK_TIES = range(3)


@entry
def search(
    space: Workspace,
    secrets: Ints,
    depth: int,
    allowed: int,
    method: int,
    amount: int,
    script: Script,
) -> Known:
    """What one of the searches gives. It has no guess if a part of the tree to write has none.

    Args:
        space: This thread's arrays.
        secrets: The codes that are left, in order. They must be all that fit the clues so far.
        depth: The level of the stack to work at. Its symmetries must be those of the clues so far.
        allowed: The most guesses that any one secret may still take.
        method: PROVE, WIDEN or BREAK_TIES.
        amount: The budget of a proof, or the width of a widening.
        script: Where to write the tree, by that method at every position; or one with no room.

    Raises:
        StoppedError: If the work ran out, or the search was told to stop.
    """
    if method == PROVE:
        known = prove(space, secrets, depth, allowed, amount)
    elif method == WIDEN:
        known = widen(space, secrets, depth, allowed, amount)
    else:
        known = break_ties(space, secrets, depth, allowed, allowed)
    if not len(script.lines) or known.guess == NO_GUESS:
        return known

    check_depth(space.stack, depth)
    members, groups = space.stack.members[depth], space.stack.groups[depth]
    count = split(
        space.book, space.rows, space.meter, space.tally, known.guess, secrets, members, groups
    )
    line = script.lines[script.used[0]]
    line[DEPTH], line[GUESS] = depth, known.guess
    script.used[0] += 1
    if count:
        descend(space.symmetries, depth, space.book.digits[known.guess])
    passed = as_int(0)
    for _ in range(count):  # In order of reply.
        index = _starting_at(groups, passed)
        group = group_at(members, groups, index)
        script.lines[script.used[0], REPLY] = reply_to(space.book, known.guess, as_int(group[0]))
        if search(space, group, depth + 1, allowed - 1, method, amount, script).guess == NO_GUESS:
            return Known(known.lower, NEVER, NO_GUESS, 0)
        passed += groups[SIZE, index]
    line[WINS] = passed < len(secrets)
    return known


@kernel
def _starting_at(groups: Ints, start: int) -> int:
    index = 0
    while groups[START, index] != start:
        index += 1
    return index
