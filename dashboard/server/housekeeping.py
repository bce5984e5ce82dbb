"""Keeps a server's process small, and each piece of its work on one core."""

import ctypes
import logging
import os
import platform
from functools import cache

import pyarrow as pa
from threadpoolctl import threadpool_limits

from db import limit_readers

PAUSE = 1.0  # Seconds between rounds.
WEIGHING = 0.005  # Seconds of each round, at most.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # From glibc's malloc.h.
LARGE_BLOCK, SPARE_HEAP = 1_000_000, 16_000_000  # Bytes.

log = logging.getLogger("tabletop-odds")
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@cache
def begin() -> None:
    """Later calls do nothing."""
    economise()


def economise() -> None:
    """Set this process's libraries to use one core, and to give back the memory that they free."""
    limit_readers()
    threadpool_limits(1, "blas")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # SciPy has a copy of its own, which it loads later.
    pa.set_memory_pool(pa.system_memory_pool())  # Arrow's own would keep what was freed.
