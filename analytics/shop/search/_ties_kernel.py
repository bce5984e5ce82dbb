"""Which of a set's cheapest guesses is the best: `plain.best_guess` as a branch and bound.

It tries the guesses in the order for ties. A later one must cost as little, and have a better worst
case. The table keeps what is known of a set's worst case apart from what is known of its cost.
"""

from analytics.arrays import Ints
from analytics.shop._compiling import as_int, kernel
from analytics.shop.search._bound_kernel import at_sight, bound_guesses, floor
from analytics.shop.search._groups_kernel import group_at
from analytics.shop.search._meter_kernel import check_depth
from analytics.shop.search._proof_kernel import cost_after, prove
from analytics.shop.search._ranking_kernel import ranked, sort, unranked
from analytics.shop.search._symmetry_kernel import is_needed, note_absent
from analytics.shop.search._table_kernel import Known, key_for_ties, recall, remember
from analytics.shop.search.workspace import NEVER, NO_GUESS, Workspace

FEW_GUESSES = 3  # Within so few, a glance at each group gives a guess's cost.


@kernel
def break_ties(space: Workspace, secrets: Ints, depth: int, allowed: int, wanted: int) -> Known:
    """The best guess, and bounds on the least worst case of a set's cheapest strategies.

    Args:
        space: This thread's arrays.
        secrets: The codes that are left, in order. Some strategy must find them in time.
        depth: The level of the stack to work at. Its symmetries must be those of the clues so far.
        allowed: The most guesses that any one secret may still take.
        wanted: The worst case past which the caller loses interest. Up to it, the answer is exact.

    Raises:
        StoppedError: If the work ran out, or the search was told to stop.
    """
    size = len(secrets)
    seen = at_sight(space.book, secrets, allowed)
    if seen.upper == 2 * size - 1:  # One of the secrets tells the others apart.
        return Known(min(size, 2), min(size, 2), seen.guess, 0)
    key = key_for_ties(space.table, secrets, allowed)
    known = recall(space.table, key)
    if known.lower == known.upper or known.lower > wanted:
        return known
    cost = prove(space, secrets, depth, allowed, as_int(NEVER)).upper
    check_depth(space.stack, depth)
    members, groups = space.stack.members[depth], space.stack.groups[depth]

    branches, _ = bound_guesses(space.book, space.rows, space.meter, space.tally, secrets)
    least = max(known.lower, _least_worst(size, branches, cost))
    worst, best = NEVER, NO_GUESS
    for item in space.stack.guesses[depth, : _list_in_order(space, secrets, depth, cost)]:
        limit = min(wanted, worst - 1)
        if limit < least:
            break
        _, guess = unranked(item)
        within = limit if limit <= FEW_GUESSES else allowed
        total, count = cost_after(space, secrets, depth, within, guess, branches, cost + 1)
        if total > cost:
            continue

        # Its worst case is that of its hardest group, which is usually the largest.
        longest, index = 0, count - 1
        while index >= 0 and longest <= limit:
            group = group_at(members, groups, index)
            later = break_ties(space, group, depth + 1, allowed - 1, limit - 1)
            longest = max(longest, 1 + later.lower)
            index -= 1
        if longest <= limit:
            worst, best = longest, guess

    known = Known(min(worst, wanted + 1), worst, best, 0)
    remember(space.table, key, size, known)
    return known


@kernel
def _least_worst(size: int, branches: int, cost: int) -> int:
    """A worst case is no less than the mean, and must leave room for every secret."""
    worst = -(-cost // size)
    while floor(size, branches, worst) == NEVER:
        worst += 1
    return worst


@kernel
def _list_in_order(space: Workspace, secrets: Ints, depth: int, cost: int) -> int:
    """Stack the distinct guesses that may cost so little, secrets first. Gives how many."""
    bounds, items = space.tally.bounds, space.stack.guesses[depth]
    note_absent(space.book, space.symmetries, secrets)
    count = passed = 0
    for guess in range(len(bounds)):
        can_win = passed < len(secrets) and secrets[passed] == guess
        passed += can_win
        if bounds[guess] <= cost and is_needed(space.book, space.symmetries, depth, guess):
            items[count] = ranked(as_int(not can_win), guess)
            count += 1
    sort(items[:count])
    return count
