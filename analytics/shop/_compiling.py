"""How the shop's kernels are compiled.

They allocate nothing, and so do without numba's runtime. A slice then costs no reference count,
which takes a third off a search's time.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba import njit
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])

# A kernel is compiled again for each type of integer that it is given, and for each constant.
as_int: Callable[[Any], Any] = np.int64
as_bool: Callable[[Any], Any] = np.bool_

_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def entry(function: F) -> F:
    """A kernel that Python calls. It releases the GIL, and is kept on disk."""
    compiled = njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = _QuickCache(function)
    return compiled


def kernel(function: F) -> F:
    """A kernel that only other kernels call. It compiles sooner with no way in from Python."""
    return njit(no_cpython_wrapper=True, **_OPTIONS)(function)


def inlined(function: F) -> F:
    """A helper that is copied into each kernel that calls it. Only such a one may give a slice."""
    return njit(inline="always")(function)


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """numba's own cache first imports its whole compiler and SciPy, which only a miss needs.

    That would cost each process that searches half a second and 48 MB.
    """

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, target_context)
