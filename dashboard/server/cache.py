"""Results kept for all visitors."""

from functools import lru_cache

cached = lru_cache(64)
