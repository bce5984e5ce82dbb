"""The exact search: `plain.cost` as a branch and bound.

A set costs its size, plus the costs of the groups that its best guess leaves. Most guesses only
have to be shown to be no better than the best so far. For that it is enough to raise their groups'
bounds until those add up to too much, and few groups have to be solved.
"""

import math

from analytics.arrays import Ints
from analytics.shop._compiling import as_bool, as_int, entry, kernel
from analytics.shop.search._bound_kernel import bound_guesses, floor_groups, glance
from analytics.shop.search._groups_kernel import group_at, split
from analytics.shop.search._meter_kernel import check_depth
from analytics.shop.search._ranking_kernel import ranked, sort, unranked
from analytics.shop.search._symmetry_kernel import descend, is_needed, note_absent
from analytics.shop.search._table_kernel import Known, key_of, recall, remember
from analytics.shop.search.workspace import BOUND, IS_SOLVED, NEVER, SIZE, Workspace


@entry
def prove(
    space: Workspace, secrets: Ints, depth: int, allowed: int, budget: int, break_ties: bool
) -> Known:
    """Solve a set if it costs less than the budget; else show that it costs that much or more.

    Args:
        space: This thread's arrays.
        secrets: The codes that are left, in order. They must be all that fit the clues so far.
        depth: The level of the stack to work at. Its symmetries must be those of the clues so far.
        allowed: The most guesses that any one secret may still take.
        budget: The cost at which the caller loses interest.
        break_ties: Whether the guess must be the one that `plain.best_guess` gives. Otherwise it
            is any of the cheapest, and may depend on what other threads did.

    Raises:
        StoppedError: If the work ran out, or the search was told to stop.
    """
    size = len(secrets)
    if budget > size * allowed:  # Whatever can be done at all costs less.
        budget = NEVER
    key = key_of(space.table, secrets, allowed)
    lower, upper, best, width = _look_up(space, key, secrets, allowed)
    if lower >= budget or (lower == upper and not break_ties):
        return Known(lower, upper, best, width)
    check_depth(space.stack, depth)
    members, groups = space.stack.members[depth], space.stack.groups[depth]

    # Try the guesses, lowest bound first.
    branches, _ = bound_guesses(space.book, space.rows, space.meter, space.tally, secrets)
    worth_trying = _list_guesses(space, secrets, depth, min(budget, upper + break_ties))
    for item in space.stack.guesses[depth, :worth_trying]:
        bound, guess = unranked(item)
        wins_ties = break_ties and _comes_before(guess, best, secrets)
        to_beat = min(budget, upper + wins_ties)
        if max(lower, bound) >= to_beat:
            continue

        # Bound its groups cheaply.
        count = split(space.book, space.meter, space.tally, guess, secrets, members, groups)
        if groups[SIZE, count - 1] == size:
            continue
        total = size + floor_groups(groups, count, branches, allowed - 1)
        total += _glance_at_groups(space, depth, count, allowed - 1, to_beat - total)
        if total >= to_beat:
            continue

        # Search them, until the guess is ruled out or they are all solved.
        descend(space.symmetries, depth, space.book.digits[guess])
        index = _next_unsolved(groups, count, count - 1)
        while total < to_beat and index < count:
            before = groups[BOUND, index]
            target = before + _share(groups, count, index, to_beat - total)
            group = group_at(members, groups, index)
            known = prove(space, group, depth + 1, allowed - 1, target, as_bool(False))
            groups[BOUND, index] = known.lower
            groups[IS_SOLVED, index] = known.lower == known.upper
            total += known.lower - before
            index = _next_unsolved(groups, count, index)
        if total < to_beat:
            upper, best = total, guess

    known = Known(min(budget, upper), upper, best, width)
    remember(space.table, key, size, known)
    return known


@kernel
def _look_up(space: Workspace, key: tuple[int, int], secrets: Ints, allowed: int) -> Known:
    """What the table has, or else a glance."""
    known = recall(space.table, key)
    if not known.lower:
        known = glance(space.book, space.rows, space.meter, space.tally, secrets, allowed)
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
def _comes_before(guess: int, other: int, secrets: Ints) -> bool:
    """The rule for ties: a code that can still be right, then the lowest."""
    can_win = other_can_win = False
    for secret in secrets:
        can_win |= secret == guess
        other_can_win |= secret == other
    return guess < other if can_win == other_can_win else can_win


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
