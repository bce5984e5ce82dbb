"""What a server's process may use: one core for each query or product, and enough open files."""

import os
import sys
from functools import cache

import pyarrow as pa
from threadpoolctl import threadpool_limits

from db import limit_readers

OPEN_FILES = 10_240  # Streamlit holds three for each visit of the last two minutes.


@cache
def apply() -> None:
    """Later calls do nothing."""
    limit_readers()
    threadpool_limits(1, "blas")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For SciPy's own copy, and for the workers.
    pa.set_memory_pool(pa.system_memory_pool())  # Arrow's own would keep what was freed.
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
