"""The exact search: `plain.cost` as a branch and bound.

A set costs its size, plus the costs of the groups that its best guess leaves. Most guesses only
have to be shown to be no better than the best so far. For that it is enough to raise their groups'
bounds until those add up to too much, and few groups have to be solved.
"""

import math

from analytics.arrays import Ints
from analytics.shop._compiling import as_int, inlined, kernel
from analytics.shop.search._bound_kernel import bound_guesses, floor_groups, glance
from analytics.shop.search._claims_kernel import claim, release
from analytics.shop.search._groups_kernel import group_at, split
from analytics.shop.search._meter_kernel import check_depth
from analytics.shop.search._ranking_kernel import ranked, sort, unranked
from analytics.shop.search._symmetry_kernel import descend, is_needed, note_absent
from analytics.shop.search._table_kernel import Known, is_limited, key_of, recall, remember
from analytics.shop.search.workspace import BOUND, IS_SOLVED, NEVER, SIZE, UNLIMITED, Workspace


@kernel
def prove(space: Workspace, secrets: Ints, depth: int, allowed: int, budget: int) -> Known:
    """Solve a set if it costs less than the budget; else show that it costs that much or more.

    The guess is any of the cheapest, and may depend on what other threads did.

    Args:
        space: This thread's arrays.
        secrets: The codes that are left, in order. They must be all that fit the clues so far.
        depth: The level of the stack to work at. Its symmetries must be those of the clues so far.
        allowed: The most guesses that any one secret may still take.
        budget: The cost at which the caller loses interest.

    Raises:
        StoppedError: If the work ran out, or the search was told to stop.
    """
    size = len(secrets)
    if budget > size * allowed:  # Whatever can be done at all costs less.
        budget = NEVER
    key = key_of(space.table, secrets, allowed)
    lower, upper, best, width = _look_up(space, key, secrets, allowed)
    if lower >= budget or lower == upper:
        return Known(lower, upper, best, width)
    check_depth(space.stack, depth)

    # Try the guesses, lowest bound first.
    branches, _ = bound_guesses(space.book, space.rows, space.meter, space.tally, secrets)
    worth_trying = _list_guesses(space, secrets, depth, min(budget, upper))
    waiting = space.stack.guesses[depth][:worth_trying]
    for at in range(len(waiting)):
        bound, _ = unranked(waiting[at])
        to_beat = min(budget, upper)
        if max(lower, bound) >= to_beat:
            break
        guess = claim(space.table, key, size, waiting[at:])
        total, _ = cost_after(space, secrets, depth, allowed, guess, branches, to_beat)
        release(space.table, key, size, guess)
        if total < to_beat:
            upper, best = total, guess

    known = Known(min(budget, upper), upper, best, width)
    remember(space.table, key, size, known)
    return known


@inlined
def cost_after(
    space: Workspace,
    secrets: Ints,
    depth: int,
    allowed: int,
    guess: int,
    branches: int,
    to_beat: int,
) -> tuple[int, int]:
    """A guess's cost if that is under `to_beat`, and else no less; and how many groups it makes.

    It leaves those on the stack. It is inlined since a kernel may call itself, but not its caller.
    """
    size = len(secrets)
    members, groups = space.stack.members[depth], space.stack.groups[depth]

    # Bound its groups cheaply.
    count = split(space.book, space.rows, space.meter, space.tally, guess, secrets, members, groups)
    tells_nothing = groups[SIZE, count - 1] == size
    total = NEVER if tells_nothing else size + floor_groups(groups, count, branches, allowed - 1)
    total += _glance_at_groups(space, depth, count, allowed - 1, to_beat - total)

    # Search them, until the guess is ruled out or they are all solved.
    if total < to_beat:
        descend(space.symmetries, depth, space.book.digits[guess])
        index = _next_unsolved(groups, count, count - 1)
        while total < to_beat and index < count:
            before = groups[BOUND, index]
            target = before + _share(groups, count, index, to_beat - total)
            known = prove(space, group_at(members, groups, index), depth + 1, allowed - 1, target)
            groups[BOUND, index] = known.lower
            groups[IS_SOLVED, index] = known.lower == known.upper
            total += known.lower - before
            index = _next_unsolved(groups, count, index)
    return total, count


@kernel
def _look_up(space: Workspace, key: tuple[int, int], secrets: Ints, allowed: int) -> Known:
    """What the table has, or else a glance. A set costs no less under a limit than with none."""
    known = recall(space.table, key)
    if not known.lower:
        known = glance(space.book, space.rows, space.meter, space.tally, secrets, allowed)
        if is_limited(allowed) and known.lower < known.upper:
            unlimited = recall(space.table, key_of(space.table, secrets, as_int(UNLIMITED)))
            known = Known(max(known.lower, unlimited.lower), known.upper, known.guess, 0)
        remember(space.table, key, len(secrets), known)
    return known


@kernel
def _list_guesses(space: Workspace, secrets: Ints, depth: int, to_beat: int) -> int:
    """Stack the distinct guesses whose bounds are low enough, ranked by them. Gives how many."""
    bounds, items, count = space.tally.bounds, space.stack.guesses[depth], 0
    note_absent(space.book, space.symmetries, secrets)
    for guess in range(len(bounds)):
        if bounds[guess] < to_beat and is_needed(space.book, space.symmetries, depth, guess):
            items[count] = ranked(as_int(bounds[guess]), guess)
            count += 1
    sort(items[:count])
    return count


@kernel
def _glance_at_groups(space: Workspace, depth: int, count: int, allowed: int, needed: int) -> int:
    """Raise the groups' bounds, largest first, until they have gained what is `needed`."""
    members, groups = space.stack.members[depth], space.stack.groups[depth]
    gained = 0
    for index in range(count - 1, -1, -1):
        if gained >= needed or groups[IS_SOLVED, index]:
            break
        group = group_at(members, groups, index)
        known = _look_up(space, key_of(space.table, group, allowed), group, allowed)
        bound = max(groups[BOUND, index], known.lower)
        gained += bound - groups[BOUND, index]
        groups[BOUND, index] = bound
        groups[IS_SOLVED, index] = bound == known.upper
    return gained


@kernel
def _next_unsolved(groups: Ints, count: int, last: int) -> int:
    """The next group after `last` that is not solved, going round; `count` if all are."""
    for step in range(1, count + 1):
        index = (last + step) % count
        if not groups[IS_SOLVED, index]:
            return index
    return count


@kernel
def _share(groups: Ints, count: int, index: int, needed: int) -> int:
    """How much of what is needed this group should add, with the larger ones still to come.

    Each step up in a group's bound takes more work than the last, so asking a little of each is
    quicker than solving some. Shares by the square of the size were the quickest that we measured.
    """
    weights = 0
    for later in range(index, count):
        if not groups[IS_SOLVED, later]:
            weights += groups[SIZE, later] ** 2
    return math.ceil(needed * groups[SIZE, index] ** 2 / weights)
