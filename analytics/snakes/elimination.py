"""Mean times to finish that stay accurate however long they are.

This is the state reduction of Grassmann, Taksar and Heyman. It never subtracts, so a mean of 10¹⁰⁰
turns keeps its digits where an ordinary solve gives noise.
"""

import numpy as np
from scipy import sparse

from analytics.arrays import Floats
from analytics.errors import InputError

MOST_WORK = 2e9
MOST_CELLS = 3e7


def eliminate(steps: sparse.csr_array, exits: Floats, costs: Floats) -> Floats:
    """Solve m = costs + steps · m, where each row of `steps` and its exit sum to one.

    States go from the last to the first. Only the rows that reach the current state are held
    dense, with the cost and the exit in their first two places.
    """
    size = len(costs)
    padded = sparse.hstack([costs[:, None], exits[:, None], steps], format="csr")
    arrivals = steps.T.tocsr()
    active: dict[int, Floats] = {}
    reduced, work, cells = [], 0, 0
    with np.errstate(all="ignore"):
        for state in reversed(range(size)):
            for source in (state, *arrivals.indices[_span(arrivals, state)].tolist()):
                if source <= state and source not in active:
                    active[source] = np.zeros(size + 2)
                    span = _span(padded, source)
                    active[source][padded.indices[span]] = padded.data[span]
            row = active.pop(state)[: state + 2]
            used = np.flatnonzero(row)
            shares = row[used] / row[1:].sum()
            reduced.append((used.astype(np.int32), shares))
            for other in active.values():
                if other[state + 2]:
                    other[used] += other[state + 2] * shares
            work, cells = work + len(active) * (len(used) + 1000), cells + len(used)
            if work > MOST_WORK or cells + len(active) * size > MOST_CELLS:
                raise InputError(
                    "From some squares a token needs over a million turns to finish, and working "
                    "out how many is too much work; try fewer squares, snakes or dice."
                )
        means = np.zeros(size + 2)
        means[0] = 1
        for state, (used, shares) in enumerate(reversed(reduced)):
            means[state + 2] = shares @ means[used]
    if not means.max() < 1e300:
        raise InputError(
            "This board can be won, but from some squares a token averages over 10^300 turns."
        )
    return means[2:]


def _span(matrix: sparse.csr_array, row: int) -> slice:
    return slice(matrix.indptr[row], matrix.indptr[row + 1])
