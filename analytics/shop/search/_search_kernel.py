"""The branch and bound. A set costs its size, plus the costs of the groups that a guess leaves."""

from analytics.arrays import Ints
from analytics.shop._tally_kernel import entry, kernel
from analytics.shop.search._bound_kernel import (
    UNSOLVED,
    U,
    bound_guesses,
    fetch,
    floor,
    glance,
    key_of,
    recall,
    remember,
)
from analytics.shop.search._checkpoint_kernel import spend
from analytics.shop.search._symmetry_kernel import is_lowest, narrow
from analytics.shop.search.workspace import (
    LEFT,
    NEVER,
    STOPPED,
    Rows,
    Stack,
    Symmetries,
    Table,
    Tally,
)

START, SIZE, BOUND, STATE = range(4)  # What `Stack.groups` holds for each group.
FLOORED, GLANCED, SOLVED = range(3)
CODE_BITS = 16


@entry
def search(
    rows: Rows,
    tally: Tally,
    table: Table,
    symmetries: Symmetries,
    stack: Stack,
    secrets: Ints,
    depth: int,
    allowed: int,
    budget: int,
    break_ties: bool,
) -> tuple[int, int]:
    """The set's cost and best guess, if it costs less than `budget`; else a bound no lower.

    With `break_ties`, the cost is known to be `budget` − 1, and the guess is the one that attains
    it by the rule for ties. So a tree does not depend on what the threads did.
    """
    key = key_of(table, secrets, allowed)
    known, best = recall(table, key)
    if not known:
        known, best = glance(rows, tally, secrets, allowed)
        remember(table, key, known, best)
    if (best != UNSOLVED and not break_ties) or known >= budget:
        return known, best
    guesses, groups, members = stack.guesses[depth], stack.groups[depth], stack.members[depth]
    for ranked in guesses[
        : _rank(rows, tally, symmetries, secrets, depth, budget, break_ties, guesses)
    ]:
        if stack.stop[0] or tally.work[LEFT] < 0 or depth + 2 >= len(stack.guesses):
            return STOPPED, UNSOLVED
        if max(known, ranked >> CODE_BITS) >= budget:
            break
        guess = ranked & ((1 << CODE_BITS) - 1)
        is_remade = len(rows.holds) < len(rows.spare)  # Rows that do not all fit are made anew.
        spend(tally, 200 * len(secrets) + 4 * is_remade * len(rows.spare))
        count = _split(rows.replies[fetch(rows, guess)], secrets, rows.kinds, members, groups)
        if groups[SIZE, count - 1] == len(secrets):
            continue
        total = _bound_groups(
            rows, tally, table, members, groups, count, allowed - 1, budget - len(secrets)
        )
        total += len(secrets)
        if total < budget:
            narrow(symmetries, depth, rows.secrets[guess])
        for index in range(count):
            if total >= budget:
                break
            if groups[STATE, index] != SOLVED:
                total -= groups[BOUND, index]
                group = members[groups[START, index] : groups[START, index] + groups[SIZE, index]]
                cost = search(
                    rows,
                    tally,
                    table,
                    symmetries,
                    stack,
                    group,
                    depth + 1,
                    allowed - 1,
                    budget - total,
                    break_ties and depth < 0,  # False; as a constant it would compile this twice.
                )[0]
                if cost == STOPPED:
                    return STOPPED, UNSOLVED
                total += cost
        if total < budget:
            budget, best = total, guess
            if break_ties:
                break
    remember(table, key, budget, best)
    return budget, best


@kernel
def _rank(
    rows: Rows,
    tally: Tally,
    symmetries: Symmetries,
    secrets: Ints,
    depth: int,
    budget: int,
    break_ties: bool,
    out: Ints,
) -> int:
    """List the guesses worth trying, each with its rank in its upper bits.

    The rank is the guess's bound; or, to break ties, 0 for a code that can be right and else 1.
    """
    bound_guesses(rows, tally, secrets)
    bounds, count, passed = tally.bounds, 0, 0
    for guess in range(len(bounds)):
        if bounds[guess] < budget and is_lowest(symmetries, depth, rows.secrets[guess]):
            while passed < len(secrets) - 1 and secrets[passed] < guess:
                passed += 1
            rank = int(secrets[passed] != guess) if break_ties else bounds[guess]
            out[count] = (rank << CODE_BITS) | guess
            count += 1
    gap = count
    while gap > 1:  # Shell's sort, since numba's own allocates.
        gap = max(1, gap * 2 // 5)
        for index in range(gap, count):
            moving, place = out[index], index
            while place >= gap and out[place - gap] > moving:
                out[place] = out[place - gap]
                place -= gap
            out[place] = moving
    return count


@kernel
def _split(replies: Ints, secrets: Ints, kinds: int, members: Ints, groups: Ints) -> int:
    """Sort the secrets by reply into `members`, and list the groups but the win, smallest first."""
    ends = groups[BOUND]
    ends[:] = 0
    for secret in secrets:
        ends[replies[U(secret)]] += 1
    count, start = 0, 0
    for reply in range(kinds):
        size, ends[reply] = ends[reply], start
        if size and reply < kinds - 1:
            place = count
            while place and groups[SIZE, place - 1] > size:
                groups[START, place], groups[SIZE, place] = (
                    groups[START, place - 1],
                    groups[SIZE, place - 1],
                )
                place -= 1
            groups[START, place], groups[SIZE, place] = start, size
            count += 1
        start += size
    for secret in secrets:
        reply = replies[U(secret)]
        members[U(ends[reply])] = secret
        ends[reply] += 1
    return count


@kernel
def _bound_groups(
    rows: Rows,
    tally: Tally,
    table: Table,
    members: Ints,
    groups: Ints,
    count: int,
    allowed: int,
    budget: int,
) -> int:
    """The sum of the groups' bounds: floors first, then glances until the budget is spent."""
    total = 0
    for index in range(count):
        groups[BOUND, index] = floor(groups[SIZE, index], rows.kinds - 1, allowed)
        groups[STATE, index] = SOLVED if groups[SIZE, index] <= 2 else FLOORED
        total += groups[BOUND, index]
    for index in range(count - 1, -1, -1):
        if total >= budget or groups[STATE, index] == SOLVED:
            break
        group = members[groups[START, index] : groups[START, index] + groups[SIZE, index]]
        key = key_of(table, group, allowed)
        bound, best = recall(table, key)
        if not bound:
            bound, best = glance(rows, tally, group, allowed)
            remember(table, key, bound, best)
        total += bound - groups[BOUND, index]
        groups[BOUND, index], groups[STATE, index] = bound, GLANCED if best == UNSOLVED else SOLVED
    return min(total, NEVER)
