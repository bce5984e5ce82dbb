"""Counting work inside compiled code, so that a deep search can stop where it is."""

from analytics.shop._compiling import kernel
from analytics.shop.search.workspace import Meter, Stack, StoppedError


@kernel
def spend(meter: Meter, work: int) -> None:
    """Count work that is about to be done. Raises StoppedError if it may not be."""
    meter.work_left[0] -= work
    if meter.work_left[0] < 0 or meter.stop[0]:
        raise StoppedError


@kernel
def check_depth(stack: Stack, depth: int) -> None:
    """Raises StoppedError unless the stack has a level for this position, and one for the next."""
    if depth + 2 >= len(stack.guesses):
        raise StoppedError
