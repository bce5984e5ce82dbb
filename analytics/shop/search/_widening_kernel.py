"""The quick search: only the most promising guesses at each position, and more as it widens.

At a *width* of w, the w guesses with the most hopeful group sizes race in heats. In the first,
their groups are searched at a width of 1. The best quarter go on to a heat at four times that
width, and so on, until one is left to be searched at w. So the work grows little faster than w,
where trying w guesses at every depth would take w³. Such heats are known as successive halving.
"""

import numpy as np

from analytics.arrays import Ints
from analytics.shop._compiling import as_bool, as_int, kernel
from analytics.shop._tally_kernel import fill_even_scores
from analytics.shop.search._bound_kernel import at_sight, bound_guesses, floor_groups, has_sizes
from analytics.shop.search._claims_kernel import claim, release
from analytics.shop.search._groups_kernel import count_one, group_at, split
from analytics.shop.search._meter_kernel import check_depth
from analytics.shop.search._ranking_kernel import ranked, sort, unranked
from analytics.shop.search._symmetry_kernel import descend, is_needed, note_absent
from analytics.shop.search._table_kernel import Known, key_of, recall, remember
from analytics.shop.search.workspace import BOUND, NEVER, Workspace

WIDENING = 4  # From one heat to the next.
PRECISION = 256  # Likely costs are ranked to within one part in so many of a guess.


@kernel
def widen(space: Workspace, secrets: Ints, depth: int, allowed: int, width: int) -> Known:
    """A good strategy for a set: never worse than the one that the table has.

    Args:
        space: This thread's arrays.
        secrets: The codes that are left, in order. They must be all that fit the clues so far.
        depth: The level of the stack to work at. Its symmetries must be those of the clues so far.
        allowed: The most guesses that any one secret may still take.
        width: How many guesses to try here.

    Raises:
        StoppedError: If the work ran out, or the search was told to stop.
    """
    size = len(secrets)
    known = at_sight(space.book, secrets, allowed)
    if known.lower == known.upper:
        return known
    key = key_of(space.table, secrets, allowed)
    lower, upper, best, searched = recall(space.table, key)
    if lower == upper or searched >= width:
        return Known(lower, upper, best, searched)
    check_depth(space.stack, depth)
    members, groups = space.stack.members[depth], space.stack.groups[depth]

    # Choose the guesses to race.
    branches, least = bound_guesses(space.book, space.rows, space.meter, space.tally, secrets)
    lower = max(lower, known.lower, least)
    entered = _list_hopefuls(space, secrets, depth, width, upper)
    racing = space.stack.guesses[depth][:entered]
    heat_width = as_int(1)
    while len(racing):
        still_in = 0
        for at in range(len(racing)):
            if lower == upper:
                break
            # Search its groups, largest first, for as long as its bound leaves it a chance.
            guess = claim(space.table, key, size, racing[at:])
            count = split(
                space.book, space.rows, space.meter, space.tally, guess, secrets, members, groups
            )
            descend(space.symmetries, depth, space.book.digits[guess])
            bound = size + floor_groups(groups, count, branches, allowed - 1)
            total, index = size, count - 1
            while index >= 0 and bound < upper:
                group = group_at(members, groups, index)
                found = widen(space, group, depth + 1, allowed - 1, heat_width)
                bound += max(0, found.lower - groups[BOUND, index])
                total += found.upper
                index -= 1
            release(space.table, key, size, guess)
            if index < 0 and total < upper:
                upper, best = total, guess
                remember(space.table, key, size, Known(lower, upper, best, searched))
            if bound < upper:
                racing[still_in] = ranked(total, guess)
                still_in += 1
        # The best go on.
        sort(racing[:still_in])
        heat_width *= WIDENING
        racing = racing[: min(still_in, width // heat_width)]

    known = Known(lower, upper, best, width)
    remember(space.table, key, size, known)
    return known


@kernel
def _list_hopefuls(space: Workspace, secrets: Ints, depth: int, wanted: int, to_beat: int) -> int:
    """Stack the distinct guesses with the lowest likely costs, by the tally. Gives how many."""
    tally, costs, even = space.tally, space.hopes.costs, space.hopes.even
    items, count = space.stack.guesses[depth], 0
    size = len(secrets)
    note_absent(space.book, space.symmetries, secrets)
    fill_even_scores(size, costs, as_bool(False), even)
    too_dear = float(NEVER)
    is_tallied = has_sizes(space.book, size)
    for guess in range(len(tally.bounds)):
        at_best = even[tally.groups[0, guess]] - costs[1]  # One of its groups may be the win.
        if tally.bounds[guess] >= to_beat or at_best >= too_dear:
            continue
        likely = 0.0
        if is_tallied:
            for reply in range(space.book.kinds - 1):
                likely += costs[tally.sizes[reply, guess]]
        else:
            count_one(space.rows, tally, size, guess)
            for reply in range(space.book.kinds - 1):
                likely += costs[np.uint32(tally.ends[reply])]
        tells_nothing = likely == costs[size]
        if likely >= too_dear or tells_nothing:
            continue
        if is_needed(space.book, space.symmetries, depth, guess):
            items[count] = ranked(int(likely * PRECISION), guess)
            count += 1
            if count == 2 * wanted:  # Keep the better half, and raise the bar.
                sort(items[:count])
                count = wanted
                too_dear = unranked(items[count - 1])[0] / PRECISION
    sort(items[:count])
    return min(count, wanted)
